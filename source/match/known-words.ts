import { Problem } from '../engine/problem.ts';
import type { Entry } from '../engine/setup.ts';
import type { Source } from '../solver/vocabulary.ts';
import {
  builtInLanguageFor,
  builtInList,
  builtInWords,
  dictionaryWords,
  STARTER,
} from '../storage/built-in.ts';
import { readWordFile } from '../storage/word-file.ts';
import type { Plan } from './plan.ts';

export type KnownWords = { readonly words: readonly string[]; readonly source: Source };

/** Knowing a list any shorter than this would be as good as peeking. */
const SMALLEST_FAIR_LIST = 500;

/** The words that the solver may know in this game. */
export async function knownWordsFor(root: URL, plan: Plan): Promise<KnownWords> {
  const wordsOf = (entries: readonly Entry[]): string[] => entries.map(({ word }) => word);
  if (plan.origin.file !== undefined) {
    const words = wordsOf(await entriesOfFile(plan));
    if (isLongEnough(words)) return { words, source: 'file' };
  } else if (usesBuiltInWords(root, plan)) {
    const packs = plan.origin.pack === STARTER ? ['all', STARTER] : ['all'];
    const language = builtInLanguageFor(root, plan.game.setup.language ?? 'en');
    const entries = packs.flatMap((pack) => builtInList(root, pack, language));
    return { words: wordsOf(entries), source: 'built-in' };
  }
  return { words: dictionaryWords(root, plan.game.setup.language), source: 'dictionary' };
}

/** A resumed game reads its file again, and makes do with its own words if the file has gone. */
export async function entriesOfFile({ fileEntries, origin, game }: Plan): Promise<readonly Entry[]> {
  if (fileEntries || origin.file === undefined) return fileEntries ?? game.setup.entries;
  try {
    return (await readWordFile(origin.file, { ...origin.choice, language: game.setup.language })).entries;
  } catch (error) {
    if (error instanceof Problem) return game.setup.entries;
    throw error;
  }
}

function usesBuiltInWords(root: URL, { origin, game }: Plan): boolean {
  if (origin.kind !== 'practice') return origin.kind !== 'challenge';
  const builtIn = new Set(builtInWords(root).map(({ word }) => word));
  return game.setup.entries.every(({ word }) => builtIn.has(word));
}

function isLongEnough(words: readonly string[]): boolean {
  const different = new Set<string>();
  return words.some((word) => different.add(word).size >= SMALLEST_FAIR_LIST);
}
