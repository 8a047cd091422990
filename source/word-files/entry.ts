import { type Alphabet, alphabetFor, hasLetter } from '../engine/letters.ts';
import { Problem, type ProblemFacts } from '../messages/problem.ts';
import { cleanText, singleSpaced } from './clean.ts';

export const MAX_ENTRY_LENGTH = 80;

/** Composing accents never shortens a text by more than this factor. */
const MOST_UNITS_PER_CHARACTER = 4;

export type Flaw = 'tooLong' | 'noLetter' | 'damaged';

const PROBLEMS: Record<Flaw, ProblemFacts> = {
  tooLong: { code: 'entryTooLong', most: MAX_ENTRY_LENGTH },
  noLetter: { code: 'entryHasNoLetter' },
  damaged: { code: 'entryDamaged' },
};

/** A typed word or phrase meets the same rules as a file's entry. */
export function entryWord(text: string, language?: string): string {
  const word = wordOf(singleSpaced(cleanText(text)), alphabetFor(language));
  const flaw = flawOf(word);
  if (flaw) throw new Problem(PROBLEMS[flaw]);
  return word;
}

/** Text that cannot be an entry is left alone: composing a long run of accents takes quadratic time. */
export function wordOf(text: string, alphabet: Alphabet): string {
  return isFarTooLong(text) ? text : alphabet.capitals(text);
}

export function flawOf(word: string): Flaw | undefined {
  const mayBeLong = word.length > MAX_ENTRY_LENGTH;
  if (mayBeLong && (isFarTooLong(word) || [...word].length > MAX_ENTRY_LENGTH)) return 'tooLong';
  if (word.includes('\uFFFD')) return 'damaged';
  // The first letter spares nearly every word of a long list from being cut into graphemes.
  return /^[A-Z]/.test(word) || /^[\p{Lu}\p{Lo}]/u.test(word) || hasLetter(word) ? undefined : 'noLetter';
}

export function isFarTooLong(text: string): boolean {
  return text.length > MAX_ENTRY_LENGTH * MOST_UNITS_PER_CHARACTER;
}
