import type { View } from '../engine/view.ts';
import { hintFor } from './hint.ts';
import type { Level } from './levels.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

export function* computerEntry(
  view: View,
  vocabulary: Vocabulary,
  _level: Level,
  _seed: string,
): Thinking<string> {
  return (yield* hintFor(view, vocabulary)).entry;
}
