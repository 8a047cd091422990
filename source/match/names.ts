import { REMOVED } from '../engine/game.ts';
import { graphemesOf, lazyPattern, printable } from '../engine/text.ts';
import { Problem } from '../messages/problem.ts';
import { ERASED, playerKey } from '../progress/players.ts';

export const COMPUTER = 'Computer';
export const LONGEST_NAME = 24;
/** One character can carry any number of accents. */
const MOST_CODE_UNITS = 100;

const unseen = lazyPattern('[\\p{Default_Ignorable_Code_Point}\\s\\u2800]', 'gu');

export function tidyName(typed: string): string {
  return printable(typed).replace(/\s+/g, ' ').trim().normalize();
}

/** Letter case and what cannot be seen make no difference. */
export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

/** Checks a name that a guest has typed. */
export function checkNewName(name: string): void {
  if (nameKey(name) === '') throw new Problem({ code: 'nameEmpty' });
  if ([COMPUTER, REMOVED, ERASED].some((kept) => isSameName(name, kept)))
    throw new Problem({ code: 'nameReserved' });
  if (name.length > MOST_CODE_UNITS || graphemesOf(name).length > LONGEST_NAME)
    throw new Problem({ code: 'nameTooLong', limit: LONGEST_NAME });
}

/** It is built on the record's own key, so that two players never share a record. Small letters bring ẞ to SS. */
export function nameKey(name: string): string {
  return playerKey(name).normalize('NFKC').replace(unseen(), '').toLowerCase().toUpperCase();
}
