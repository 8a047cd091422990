import type { HouseRules } from '../engine/rules.ts';
import type { Move, View } from '../engine/view.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

export type GuessReview = {
  readonly move: Move;
  readonly fitsBefore: number;
  readonly fitsAfter: number;
  readonly chance?: number;
  readonly better?: { readonly letter: string; readonly chance: number };
  readonly quality: 'best' | 'sound' | 'weak' | 'wasted';
};

export type Review =
  | { readonly known: false }
  | { readonly known: true; readonly guesses: GuessReview[]; readonly par?: number };

export function* reviewOf(_view: View, _vocabulary: Vocabulary): Thinking<Review> {
  yield;
  return { known: false };
}

export function* parOf(word: string, _vocabulary: Vocabulary, _rules: HouseRules): Thinking<number> {
  yield;
  return word.length + 2;
}
