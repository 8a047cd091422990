import { discardedSeats, isContest, type Played } from '../engine/played.ts';
import type { Origin } from './origin.ts';

/** In the others' records, this replaces the name of a player who erased their own. */
export const ERASED = '(erased)';

/** A name has the same key in any letter case. Capitals bring ß and SS together, and the Turkish i with I. */
export function playerKey(name: string): string {
  return name.trim().normalize().toUpperCase().replaceAll('İ', 'I');
}

/** The computer, if it plays, has the last seat. */
export function peopleAmong(
  players: readonly string[],
  { computer }: Pick<Origin, 'computer'>,
): readonly string[] {
  return computer ? players.slice(0, -1) : players;
}

/** Gives the seats of the people whose record a game is in. */
export function recordedSeats(game: Played, { computer, erased = [] }: Origin): number[] {
  const { players } = game.setup;
  const computerSeat = isContest(game) ? game.setup.computerSeat : computer && players.length - 1;
  const unrecorded = [computerSeat, ...erased, ...discardedSeats(game)];
  return [...players.keys()].filter((seat) => !unrecorded.includes(seat));
}

/** A Sam in 4B and a Sam in 4C are two people. In the room, each is Sam. */
export function recordName(name: string, className: string | undefined): string {
  return className === undefined ? name : `${nameInClass(name, className)} (${className})`;
}

export function nameInClass(name: string, className: string | undefined): string {
  const ending = `(${className})`;
  const hasEnding = className !== undefined && playerKey(name.slice(-ending.length)) === playerKey(ending);
  return (hasEnding && name.slice(0, -ending.length).trim()) || name;
}

/** Gives the name in the record for each seat. The host's own players and the computer are in no class. */
export function recordNames(game: Played, origin: Origin): readonly string[] {
  const { players } = game.setup;
  if (origin.class === undefined) return players;
  const guests = recordedSeats(game, origin).filter((seat) => !origin.hostSeats?.includes(seat));
  return players.map((name, seat) => (guests.includes(seat) ? recordName(name, origin.class) : name));
}

let register: Intl.Collator | undefined;

/** Sorts as a class list does: Émile is among the Es, and Team 2 is before Team 10. */
export function byName(one: string, other: string): number {
  register ??= new Intl.Collator('en', { numeric: true });
  return register.compare(one, other);
}
