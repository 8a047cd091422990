import { alphabetFor } from '../engine/letters.ts';
import type { Entry } from '../engine/setup.ts';
import { builtInWords } from '../storage/built-in.ts';

/** Built-in words in a language's capitals, so that a Turkish i still finds the I of MILK. */
export function builtInList(root: URL, pack: string | undefined, language: string | undefined): Entry[] {
  const entries = builtInWords(root, pack);
  if (!language) return entries;
  return entries.map(({ word, clue }) => ({
    word: alphabetFor(language).capitals(word.toLowerCase()),
    clue,
  }));
}
