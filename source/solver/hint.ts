import type { View } from '../engine/view.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Hint = { readonly fits: number; readonly entry: string };

export function* hintFor(view: View, _vocabulary: Vocabulary): Thinking<Hint> {
  yield;
  return {
    fits: 0,
    entry: [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'].find((letter) => !view.guessed.includes(letter)) ?? 'E',
  };
}
