import type { RoomView } from '../../match/snapshot.ts';
import { COLOUR, playerColour } from '../theme.ts';
import type { Item } from './roster.tsx';

/** Everyone in the room. The latest to come are the last to go out of sight. */
export function itemsOf({ people, you }: RoomView): Item[] {
  return people.map(({ name, isAway, hasRecord }, seat) => ({
    lead: isAway ? '○' : '●',
    name,
    color: isAway ? COLOUR.quiet : playerColour(seat),
    note: hasRecord ? '*' : undefined,
    noteColor: COLOUR.note,
    isMarked: name === you?.name,
    rank: seat,
  }));
}

/** Explains the signs that are in use. */
export function legendOf({ people }: RoomView): string {
  const signs = [
    people.some(({ isAway }) => isAway) && '○ away',
    people.some(({ hasRecord }) => hasRecord) && '* played here before',
  ];
  return signs.filter(Boolean).join(' · ');
}

export function headcountOf({ people, isLocked }: RoomView): string {
  return `${people.filter(({ isAway }) => !isAway).length} here${isLocked ? ' · locked' : ''}`;
}
