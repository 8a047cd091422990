import { randomInt } from 'node:crypto';
import { builtInWords } from '../storage/built-in.ts';

const WORDS_IN_A_CODE = 3;

/** The words are short, so that the code is quick to type and its QR code is small. */
export function codeWords(root: URL): string[] {
  const words = builtInWords(root).map(({ word }) => word.toLowerCase());
  return [...new Set(words.filter((word) => /^[a-z]{3,5}$/.test(word)))];
}

export function newJoinCode(root: URL): string {
  const words = codeWords(root);
  return Array.from({ length: WORDS_IN_A_CODE }, () => words[randomInt(words.length)]).join('-');
}
