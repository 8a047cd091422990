import { bestEntry } from './best-entry.ts';
import { candidatesFor, wordsIn } from './candidates.ts';
import type { Position } from './position.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Hint = {
  /** This many words fit. For a phrase outside the vocabulary, they fit its clearest word. */
  readonly fits: number;
  /** This is the best letter or, under the solve rule, perhaps a whole word. */
  readonly entry: string;
};

/** Takes a view of a round in play. */
export function* hintFor(position: Position, vocabulary: Vocabulary): Thinking<Hint> {
  const candidates = yield* candidatesFor(position, vocabulary);
  return { fits: wordsIn(candidates).length, entry: yield* bestEntry(position, candidates, vocabulary) };
}
