import type { Shelf } from './shelf.ts';

/** Nobody has vetted the dictionary, so none of its words is ever shown or offered whole. */
export type Source = 'built-in' | 'file' | 'dictionary';

export type Vocabulary = {
  /** In capitals. Phrases, duplicates and any script are welcome. */
  readonly words: readonly string[];
  readonly language?: string;
  readonly source: Source;
  /** Filled on demand. A word is on one shelf at most, so they never outgrow the list. */
  readonly shelves: Map<string, Shelf>;
  /** The results of the latest long searches. */
  readonly decisions: Map<string, string>;
};

export function createVocabulary(
  words: readonly string[],
  language?: string,
  {
    unvetted = false,
    source = unvetted ? 'dictionary' : 'built-in',
  }: { readonly unvetted?: boolean; readonly source?: Source } = {},
): Vocabulary {
  return { words, language, source, shelves: new Map(), decisions: new Map() };
}
