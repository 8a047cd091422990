import type { Shelf } from './shelf.ts';

export type Vocabulary = {
  /** In capitals. Phrases, duplicates and any script are welcome. */
  readonly words: readonly string[];
  readonly language?: string;
  /** Nobody has checked these words, so none of them is ever offered whole. */
  readonly unvetted: boolean;
  /** Filled on demand. A word is on one shelf at most, so they never outgrow the list. */
  readonly shelves: Map<string, Shelf>;
  /** The results of the latest long searches. */
  readonly decisions: Map<string, string>;
};

export function createVocabulary(
  words: readonly string[],
  language?: string,
  { unvetted = false }: { readonly unvetted?: boolean } = {},
): Vocabulary {
  return { words, language, unvetted, shelves: new Map(), decisions: new Map() };
}
