import type { View } from '../engine/view.ts';
import { computerEntry } from '../solver/computer.ts';
import { type Hint, hintFor } from '../solver/hint.ts';
import { canSolve, type Level } from '../solver/levels.ts';
import { type Review, reviewOf } from '../solver/review.ts';
import type { Thinking } from '../solver/thinking.ts';
import { createVocabulary, type Source } from '../solver/vocabulary.ts';

/** The solver, set up for one game. An aborted question is never answered. */
export type Adviser = {
  computerEntry(view: View, level: Level, signal?: AbortSignal): Promise<string>;
  /** Gives nothing for a script that has no alphabet. */
  hint(view: View, signal?: AbortSignal): Promise<Hint | undefined>;
  review(view: View, signal?: AbortSignal): Promise<Review>;
};

export type KnownWords = { readonly words: readonly string[]; readonly source: Source };

export function createAdviser(
  { words, source }: KnownWords,
  language: string | undefined,
  seed: string,
): Adviser {
  const vocabulary = createVocabulary(words, language, { source });
  return {
    computerEntry: (view, level, signal) => inSlices(computerEntry(view, vocabulary, level, seed), signal),
    hint: async (view, signal) =>
      canSolve(view.script) ? inSlices(hintFor(view, vocabulary), signal) : undefined,
    review: (view, signal) => inSlices(reviewOf(view, vocabulary), signal),
  };
}

/** Keys, resizes and signals are answered between the slices. */
function inSlices<Result>(thinking: Thinking<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve) => {
    const think = (): void => {
      if (signal?.aborted) return;
      const step = thinking.next();
      if (step.done) resolve(step.value);
      else setImmediate(think);
    };
    setImmediate(think);
  });
}
