import { Problem } from '../engine/problem.ts';
import type { Entry } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';
import { entryWord } from './reader/entry.ts';

export { entryWord, MAX_ENTRY_LENGTH } from './reader/entry.ts';

export type Note = { readonly line?: number; readonly message: string };
export type WordList = {
  readonly entries: readonly Entry[];
  readonly notes: readonly Note[];
  readonly language?: string;
};

export async function readWords(
  bytes: Uint8Array,
  options: { name: string; language?: string },
): Promise<WordList> {
  const lines = new TextDecoder().decode(bytes).split(/[\r\n]+/);
  const entries = lines
    .filter((line) => line.trim() !== '' && !line.startsWith('#'))
    .map((line): Entry => {
      const [text = '', ...rest] = line.split(' - ');
      const word = entryWord(text, options.language);
      return rest.length > 0 ? { word, clue: rest.join(' - ') } : { word };
    });
  if (entries.length === 0)
    throw new Problem(`${printable(options.name)} has no words. Put one word on each line.`);
  return { entries, notes: [], language: options.language };
}
