// Flags and forms take the same values, and refuse them in the same words.
import { knownLanguage } from '../engine/letters.ts';
import { MOST_SEATS } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';
import type { HostedGameName } from '../match/snapshot.ts';
import { LOCALES, localeFor } from '../messages/locales.ts';
import { UsageProblem } from '../messages/problem.ts';
import { LEVELS, type Level } from '../solver/levels.ts';
import { packNames } from '../storage/built-in.ts';

export const HOSTED_GAMES = ['duel', 'race', 'practice', 'test'] as const;
export const HIGHEST_PORT = 65_535;
const LONGEST_CLASS = 20;

export function roundsFrom(text: string): number {
  if (isBetween(text, 1)) return countIn(text);
  throw new UsageProblem({ code: 'notRounds', text: printable(text) });
}

export function newWordsFrom(text: string): number {
  if (isBetween(text, 0)) return countIn(text);
  throw new UsageProblem({ code: 'notNewWords', text: printable(text) });
}

export function portFrom(text: string, flag: string): number {
  if (isBetween(text, 0, HIGHEST_PORT)) return countIn(text);
  throw new UsageProblem({ code: 'notAPort', text: printable(text), flag });
}

export function seatsFrom(text: string): number {
  if (isBetween(text, 2, MOST_SEATS)) return countIn(text);
  throw new UsageProblem({ code: 'notSeats', text: printable(text), most: MOST_SEATS });
}

export function languageFrom(text: string): string {
  const language = knownLanguage(text);
  if (language) return language;
  throw new UsageProblem({ code: 'notALanguage', text: printable(text) });
}

export function localeFrom(text: string): string {
  const locale = localeFor(text);
  if (locale) return locale.tag;
  throw new UsageProblem({ code: 'notALocale', text: printable(text), names: LOCALES.map(({ tag }) => tag) });
}

/** A class is written in brackets after each pupil's name, so it is short and has no brackets of its own. */
export function classFrom(text: string): string {
  const name = printable(text).normalize().replace(/\s+/g, ' ').trim();
  if (name && [...name].length <= LONGEST_CLASS && !/[()]/.test(name)) return name;
  throw new UsageProblem({ code: 'notAClass', text: name, most: LONGEST_CLASS });
}

export function packFrom(text: string, root: URL): string {
  return oneOf([...packNames(root), 'all'], text, 'notAPack');
}

export function levelFrom(text: string): Level {
  return oneOf(LEVELS, text, 'notALevel');
}

export function hostedGameFrom(text: string): HostedGameName {
  return oneOf(HOSTED_GAMES, text, 'notAHostedGame');
}

function isBetween(text: string, least: number, most = Number.POSITIVE_INFINITY): boolean {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
}

function countIn(digits: string): number {
  return Math.min(Number(digits), Number.MAX_SAFE_INTEGER);
}

function oneOf<Name extends string>(
  names: readonly Name[],
  text: string,
  code: 'notAPack' | 'notALevel' | 'notAHostedGame',
): Name {
  const name = names.find((known) => known === text.toLowerCase());
  if (name) return name;
  throw new UsageProblem({ code, text: printable(text), names });
}
