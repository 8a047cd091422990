import { knownLanguage } from '../engine/letters.ts';
import { UsageProblem } from '../engine/problem.ts';
import { printable } from '../engine/text.ts';
import { packNames } from '../storage/built-in.ts';

// Flags and menus take the same values, and refuse them in the same words.

export function quoted(text: string): string {
  return `"${printable(text)}"`;
}

export function roundsFrom(text: string): number {
  const rounds = /^\d+$/.test(text) ? Math.min(Number(text), Number.MAX_SAFE_INTEGER) : 0;
  if (rounds > 0) return rounds;
  throw new UsageProblem(`${quoted(text)} is not a number of rounds. Give a whole number, 1 or more.`);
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

/** Leaves a value out when nothing was given for it. */
export function ifGiven<Value>(text: string | undefined, parse: (text: string) => Value): Value | undefined {
  return text ? parse(text) : undefined;
}
