import { readdirSync, readFileSync } from 'node:fs';
import { alphabetFor } from '../engine/letters.ts';
import type { Entry } from '../engine/setup.ts';

/** Words that belong to no theme. They are in the whole list, but not offered as a pack. */
const UNTHEMED = 'general';
const SEPARATOR = ' - ';

/** For young children. It is no part of the whole list, so that seeded games do not change. */
export const STARTER = 'starter';

/** `root` is the package's folder. */
export function themeNames(root: URL): string[] {
  return wordFiles(root).filter((name) => name !== UNTHEMED);
}

export function packNames(root: URL): string[] {
  return [...themeNames(root), STARTER];
}

/** One pack, or else the whole list. */
export function builtInWords(root: URL, pack = 'all'): Entry[] {
  // Split here, so that no start waits for format detection; a test holds it to the reader's reading.
  return (pack === 'all' ? wordFiles(root) : [pack])
    .flatMap((name) => linesOf(new URL(`words/${name === STARTER ? '' : 'packs/'}${name}.txt`, root)))
    .map((line) => {
      const end = line.indexOf(SEPARATOR);
      return { word: line.slice(0, end).toUpperCase(), clue: line.slice(end + SEPARATOR.length) };
    });
}

/** Built-in words in a language's capitals, so that a Turkish i still finds the I of MILK. */
export function builtInList(root: URL, pack: string | undefined, language: string | undefined): Entry[] {
  const entries = builtInWords(root, pack);
  if (!language) return entries;
  return entries.map(({ word, clue }) => ({
    word: alphabetFor(language).capitals(word.toLowerCase()),
    clue,
  }));
}

/** One word for each day, from the first. */
export function dailyWords(root: URL): string[] {
  return linesOf(new URL('words/daily.txt', root)).map((word) => word.toUpperCase());
}

/** For the solver alone: nobody has vetted these words, so they are never shown. */
export function dictionaryWords(root: URL): string[] {
  return readFileSync(new URL('dist/dictionary.txt', root), 'utf8').split('\n');
}

function wordFiles(root: URL): string[] {
  return readdirSync(new URL('words/packs', root))
    .filter((name) => name.endsWith('.txt'))
    .map((name) => name.slice(0, -'.txt'.length))
    .sort();
}

function linesOf(file: URL): string[] {
  return readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}
