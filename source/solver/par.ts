import { judge } from '../engine/judge.ts';
import { alphabetOf, type Lettering, lettersOf } from '../engine/letters.ts';
import type { HouseRules } from '../engine/rules.ts';
import { canSolveWord } from './alphabets.ts';
import { hintFor } from './hint.ts';
import { hiddenCount, openingOf, positionAfter } from './position.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * The number of the guess on which following the hints finds the word, playing on past the limit.
 * Infinite for a word that is in neither the vocabulary nor an alphabet.
 */
export function* parOf(
  word: string,
  vocabulary: Vocabulary,
  rules: HouseRules,
  { language, oldLetters }: Lettering = vocabulary,
): Thinking<number> {
  let position = openingOf(word, { mode: 'solo', players: ['Solver'], rules, language, oldLetters });
  const secret = lettersOf(word, alphabetOf(position));
  for (;;) {
    const { fits, entry } = yield* hintFor(position, vocabulary);
    if (fits === 0 && !canSolveWord(word, language, oldLetters)) return Number.POSITIVE_INFINITY;
    const guessNumber = position.guessesUsed + 1;
    const move = judge(entry, { word, secret, guessed: position.guessed }, position);
    position = positionAfter(position, move, word);
    if (hiddenCount(position.tiles) === 0) return guessNumber;
    yield;
  }
}
