import { knownLanguage } from '../engine/letters.ts';
import { MOST_SEATS } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';
import { UsageProblem } from '../messages/problem.ts';
import { packNames } from '../storage/built-in.ts';

// Flags and menus take the same values, and refuse them in the same words.

export function quoted(text: string): string {
  return `"${printable(text)}"`;
}

export function countFrom(text: string, things: string, least: number): number {
  const count = /^\d+$/.test(text) ? Math.min(Number(text), Number.MAX_SAFE_INTEGER) : -1;
  if (count >= least) return count;
  throw new UsageProblem(
    `${quoted(text)} is not a number of ${things}. Give a whole number, ${least} or more.`,
  );
}

export function portFrom(text: string, flag: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new UsageProblem(`${quoted(text)} is not a port. Give ${flag} a number from 0 to 65535.`);
}

export function seatCountFrom(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 2 && Number(text) <= MOST_SEATS) return Number(text);
  throw new UsageProblem(
    `${quoted(text)} is not a number of players. Give --seats a number from 2 to ${MOST_SEATS}.`,
  );
}

export function languageFrom(text: string): string {
  const language = knownLanguage(text);
  if (language) return language;
  throw new UsageProblem(`${quoted(text)} is not a known language tag. Give one such as es, sv or tr.`);
}

export function packFrom(text: string, root: URL): string {
  return oneOf([...packNames(root), 'all'], text, 'a pack');
}

export function oneOf<Name extends string>(names: readonly Name[], text: string, what: string): Name {
  const name = names.find((known) => known === text.toLowerCase());
  if (name) return name;
  throw new UsageProblem(`${quoted(text)} is not ${what}. Choose from: ${names.join(', ')}.`);
}
