import type { RoomView } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { COLOUR, playerColour } from '../theme.ts';
import type { Item } from './roster.tsx';

/** Lists everyone in the room. The latest to come are the last to go out of sight. */
export function itemsOf({ people, you }: RoomView, messages: Messages): Item[] {
  return people.map(({ name, isAway, lastHere }, seat) => ({
    lead: isAway ? '○' : '●',
    name: displayName(name, messages),
    color: isAway ? COLOUR.quiet : playerColour(seat),
    note: lastHere ? '*' : undefined,
    noteColor: COLOUR.note,
    isMarked: name === you?.name,
    rank: seat,
  }));
}

/** Explains the signs that are in use. */
export function legendOf({ people }: RoomView, { roomScreens }: Messages): string {
  const signs = [
    people.some(({ isAway }) => isAway) && `○ ${roomScreens.people.away}`,
    people.some(({ lastHere }) => lastHere) && `* ${roomScreens.people.playedBefore}`,
  ];
  return signs.filter(Boolean).join(' · ');
}

export function headcountOf({ people, isLocked }: RoomView, { roomScreens }: Messages): string {
  const here = roomScreens.people.here(people.filter(({ isAway }) => !isAway).length);
  return isLocked ? `${here} · ${roomScreens.people.locked}` : here;
}
