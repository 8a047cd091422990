import { judge } from '../engine/judge.ts';
import { alphabetFor, lettersOf } from '../engine/letters.ts';
import type { HouseRules } from '../engine/rules.ts';
import { canSolveWord } from './alphabets.ts';
import { hintFor } from './hint.ts';
import { hiddenCount, openingOf, positionAfter } from './position.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * Par is the number of the guess on which following the hints finds the word, playing on past the limit.
 * It is infinite for a word that is in neither the vocabulary nor an alphabet.
 */
export function* parOf(word: string, vocabulary: Vocabulary, rules: HouseRules): Thinking<number> {
  const { language } = vocabulary;
  let position = openingOf(word, { mode: 'solo', players: ['Solver'], rules, language });
  const secret = lettersOf(word, alphabetFor(language));
  for (;;) {
    const { fits, entry } = yield* hintFor(position, vocabulary);
    if (fits === 0 && !canSolveWord(word, language)) return Number.POSITIVE_INFINITY;
    const guessNumber = position.guessesUsed + 1;
    const move = judge(entry, { entry: { word }, secret, guessed: position.guessed }, position);
    position = positionAfter(position, move, word);
    if (hiddenCount(position.tiles) === 0) return guessNumber;
    yield;
  }
}
