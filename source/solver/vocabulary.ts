export type Vocabulary = {
  readonly words: readonly string[];
  readonly language?: string;
  readonly unvetted: boolean;
};

export function createVocabulary(
  words: readonly string[],
  language?: string,
  { unvetted = false }: { readonly unvetted?: boolean } = {},
): Vocabulary {
  return { words, language, unvetted };
}
