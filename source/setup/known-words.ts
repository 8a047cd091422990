import type { Played } from '../engine/played.ts';
import type { Entry } from '../engine/setup.ts';
import type { KnownWords } from '../match/adviser.ts';
import type { Plan } from '../match/plan.ts';
import { builtInLanguageFor, builtInList, dictionaryWords, STARTER } from '../storage/built-in.ts';
import { listOf, wordsRequested } from './list.ts';

/** Knowing a list any shorter than this would be as good as peeking. */
const SMALLEST_FAIR_LIST = 500;

/** The words that the solver may know in this game. */
export async function knownWordsFor(root: URL, plan: Plan<Played>): Promise<KnownWords> {
  const { file, pack, kind } = plan.origin;
  const { entries, language } = plan.game.setup;
  const wordsOf = (list: readonly Entry[]): string[] => list.map(({ word }) => word);
  if (file !== undefined) {
    const words = wordsOf(
      (await listOf(root, plan, { command: 'solo', ...wordsRequested(plan, root) })).entries,
    );
    if (isLongEnough(words)) return { words, source: 'file' };
  } else if (kind !== 'challenge') {
    const own = builtInLanguageFor(root, language ?? 'en');
    const packs = pack === STARTER ? ['all', STARTER] : ['all'];
    const words = wordsOf(packs.flatMap((name) => builtInList(root, name, own)));
    // A word that was lost may have come from anywhere.
    if (kind !== 'practice' || entries.every(({ word }) => words.includes(word)))
      return { words, source: 'built-in' };
  }
  return { words: dictionaryWords(root, language), source: 'dictionary' };
}

function isLongEnough(words: readonly string[]): boolean {
  const different = new Set<string>();
  return words.some((word) => different.add(word).size >= SMALLEST_FAIR_LIST);
}
