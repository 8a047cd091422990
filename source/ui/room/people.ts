import type { RoomView } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { COLOUR, playerColour } from '../theme.ts';
import type { Item } from './roster.tsx';

/** A name that has a record is followed by when it was last here, in as much detail as there is space for. */
export const DETAILS = ['phrase', 'date', 'sign'] as const;

export type Detail = (typeof DETAILS)[number];

/** Lists everyone in the room. The latest to come are the last to go out of sight. */
export function itemsOf({ people, you }: RoomView, detail: Detail, messages: Messages): Item[] {
  const noteFor = (date: string): string =>
    ({ phrase: messages.roomScreens.people.lastHere(date), date, sign: '*' })[detail];
  return people.map(({ name, isAway, lastHere }, seat) => ({
    lead: isAway ? '○' : '●',
    name: displayName(name, messages),
    color: isAway ? COLOUR.quiet : playerColour(seat),
    note: lastHere && noteFor(lastHere),
    noteColor: COLOUR.note,
    isMarked: name === you?.name,
    rank: seat,
  }));
}

/** Explains the signs that are in use. */
export function legendOf({ people }: RoomView, detail: Detail, { roomScreens }: Messages): string {
  const { away, datesLegend, playedBefore } = roomScreens.people;
  const signs = [
    people.some(({ isAway }) => isAway) && `○ ${away}`,
    people.some(({ lastHere }) => lastHere) &&
      { phrase: '', date: datesLegend, sign: `* ${playedBefore}` }[detail],
  ];
  return signs.filter(Boolean).join(' · ');
}

export function headcountOf({ people, isLocked }: RoomView, { roomScreens }: Messages): string {
  const here = roomScreens.people.here(people.filter(({ isAway }) => !isAway).length);
  return isLocked ? `${here} · ${roomScreens.people.locked}` : here;
}
