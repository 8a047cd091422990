import { alphabetFor, hasLetter } from '../../engine/letters.ts';
import { Problem } from '../../engine/problem.ts';
import { printable } from '../../engine/text.ts';

export const MAX_ENTRY_LENGTH = 80;

/** One typed word or phrase, exactly as a file's entry would be. */
export function entryWord(text: string, language?: string): string {
  const word = alphabetFor(language).capitals(printable(text).trim().replace(/\s+/g, ' '));
  if (word.length > MAX_ENTRY_LENGTH) {
    throw new Problem(`That is too long to play. Use at most ${MAX_ENTRY_LENGTH} characters.`);
  }
  if (!hasLetter(word)) throw new Problem('That has no letters to guess. Type a word or a phrase.');
  return word;
}
