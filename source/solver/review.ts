import type { Move, View } from '../engine/view.ts';
import { isCandidate, wholeCandidates, wordsIn } from './candidates.ts';
import { type Figures, figuresOf } from './figures.ts';
import { type Grade, gradeOf } from './grade.ts';
import { parOf } from './par.ts';
import { openingOf, positionAfter } from './position.ts';
import type { Thinking } from './thinking.ts';
import type { Source, Vocabulary } from './vocabulary.ts';

export type GuessReview = Grade & {
  readonly move: Move;
  readonly fitsBefore: number;
  readonly fitsAfter: number;
  /** These words fitted before the guess. They are listed if they are few and safe to show. */
  readonly wordsLeft?: string[];
};

export type Review =
  | { readonly known: false }
  | {
      readonly known: true;
      /** Every count and chance is taken among these words. */
      readonly whose: Source;
      readonly guesses: GuessReview[];
      readonly hadClue: boolean;
      readonly figures: Figures[];
      /** Only Guess Master has a par. Above the guess limit, even the solver would have lost. */
      readonly par?: number;
    };

const MOST_WORDS_TO_LIST = 8;

/** Replays a finished round. For a word outside the vocabulary there are no honest numbers to give. */
export function* reviewOf(view: View, vocabulary: Vocabulary): Thinking<Review> {
  if (!view.ending) throw new RangeError('A round cannot be reviewed before it is over');
  const { word } = view.ending;
  let position = openingOf(word, view);
  let candidates = yield* wholeCandidates(position, vocabulary);
  if (!isCandidate(word, candidates, view.language)) return { known: false };

  const hadClue = view.clue !== undefined && (view.rules.clues || view.helped);
  const guesses: GuessReview[] = [];
  for (const move of view.moves) {
    const grade = yield* gradeOf(move, { position, candidates, hadClue }, vocabulary);
    const before = wordsIn(candidates);
    const isListed = before.length <= MOST_WORDS_TO_LIST && vocabulary.source !== 'dictionary';
    position = positionAfter(position, move, word);
    candidates = yield* wholeCandidates(position, vocabulary);
    const counts = { fitsBefore: before.length, fitsAfter: wordsIn(candidates).length };
    guesses.push({ move, ...counts, wordsLeft: isListed ? before.sort() : undefined, ...grade });
    yield;
  }
  const review = {
    known: true,
    whose: vocabulary.source,
    guesses,
    hadClue,
    figures: figuresOf(guesses, hadClue),
  } as const;
  if (view.mode === 'duel') return review;
  return { ...review, par: yield* parOf(word, vocabulary, view.rules) };
}
