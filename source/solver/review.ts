import type { Move, View } from '../engine/view.ts';
import { spellingOf, wholeCandidates } from './candidates.ts';
import { type Grade, gradeOf } from './grade.ts';
import { parOf } from './par.ts';
import { openingOf, positionAfter } from './position.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

export type GuessReview = Grade & {
  readonly move: Move;
  readonly fitsBefore: number;
  readonly fitsAfter: number;
};

export type Review =
  | { readonly known: false }
  | {
      readonly known: true;
      readonly guesses: GuessReview[];
      /** Guess Master only. Above the guess limit, even the solver would have lost. */
      readonly par?: number;
    };

/** Replays a finished round. For a word outside the vocabulary there are no honest numbers to give. */
export function* reviewOf(view: View, vocabulary: Vocabulary): Thinking<Review> {
  if (!view.ending) throw new RangeError('A round cannot be reviewed before it is over');
  const { word } = view.ending;
  let position = openingOf(word, view);
  let candidates = yield* wholeCandidates(position, vocabulary);
  if (!candidates.spellings.includes(spellingOf(word, view.language))) return { known: false };

  const hadClue = view.clue !== undefined && (view.rules.clues || view.helped);
  const guesses: GuessReview[] = [];
  for (const move of view.moves) {
    const grade = yield* gradeOf(move, { position, candidates, hadClue }, vocabulary);
    const fitsBefore = candidates.spellings.length;
    position = positionAfter(position, move, word);
    candidates = yield* wholeCandidates(position, vocabulary);
    guesses.push({ move, fitsBefore, fitsAfter: candidates.spellings.length, ...grade });
    yield;
  }
  if (view.mode === 'duel') return { known: true, guesses };
  return { known: true, guesses, par: yield* parOf(word, vocabulary, view.rules, view.language) };
}
