import type { Messages } from '../messages/catalog.ts';

/** A word that means something when it is typed. Its key is the English word. */
export type TypedWord = keyof Messages['plain']['words'];

/** Typed words are compared without capitals, accents or curled apostrophes, which some keyboards make hard. */
export function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .replaceAll('’', "'")
    .toLowerCase();
}

/** Finds the word that was typed, in the viewer's language or in English. */
export function typedWord(text: string, { plain: { words } }: Messages): TypedWord | undefined {
  const typed = folded(text);
  return (Object.keys(words) as TypedWord[]).find((word) => word === typed || folded(words[word]) === typed);
}

/** Where yes costs nothing, an empty line or anything that begins like it will do. */
export function isAssent(text: string, { plain: { words } }: Messages): boolean {
  const typed = folded(text);
  return typed === '' || typed === 'ok' || typed[0] === 'y' || typed[0] === folded(words.yes)[0];
}
