import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Problem } from '../engine/problem.ts';
import { printable } from '../engine/text.ts';
import type { WordChoice, WordList, WordOptions } from '../word-files/read.ts';
import { expandHome } from './paths.ts';
import { causeOf, codeOf } from './system-error.ts';

export type WordFile = WordList & { readonly path: string; readonly choice: WordChoice };

/** A file that has been read and parsed, from which words can be chosen again and again. */
export type OpenFile = { readonly path: string; readonly words: (options: WordOptions) => WordList };

type OpenOptions = {
  readonly language?: string;
  readonly encoding?: string;
  /** Only for the command line: once the game is running, a silent pipe would freeze it. */
  readonly allowPipe?: boolean;
};

const MAX_MEGABYTES = 32;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

export async function openWordFile(typed: string, { language, allowPipe }: OpenOptions): Promise<OpenFile> {
  const path = resolve(expandHome(typed));
  const name = printable(typed);
  const bytes = bytesOf(path, name, allowPipe);
  const { readWords } = await import('../word-files/read.ts');
  const list = await readWords(bytes, { name, language });
  return { path, words: () => list };
}

/** Quick, and needs no disk. A section or a column that the file lacks is a `UsageProblem`. */
export function wordsIn(file: OpenFile, options: WordOptions): WordFile {
  const { sections, wordColumn, clueColumn, encoding } = options;
  return { ...file.words(options), path: file.path, choice: { sections, wordColumn, clueColumn, encoding } };
}

export async function readWordFile(typed: string, options: OpenOptions & WordOptions): Promise<WordFile> {
  return wordsIn(await openWordFile(typed, options), options);
}

function bytesOf(path: string, name: string, allowPipe = false): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Problem(`${name} is a folder. Choose a word file inside it.`);
    if (!stats.isFile() && !allowPipe)
      throw new Problem(`${name} is not an ordinary file. Choose a saved one.`);
    const bytes = stats.size > MAX_BYTES ? undefined : readUpToLimit(path);
    if (!bytes) throw new Problem(`${name} is larger than ${MAX_MEGABYTES} MB. Use a shorter list.`);
    return bytes;
  } catch (error) {
    if (error instanceof Problem) throw error;
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') {
      throw new Problem(`Cannot find ${name}: there is no such file. Check the name and the folder.`);
    }
    throw new Problem(`Cannot read ${name}: ${causeOf(error)}. Check the file, or choose another.`);
  }
}

/** A pipe or a device has no size to ask for, so the limit is kept while reading. */
function readUpToLimit(path: string): Uint8Array | undefined {
  const descriptor = openSync(path, 'r');
  try {
    // Pages that are never written to take no memory.
    const buffer = Buffer.allocUnsafeSlow(MAX_BYTES + 1);
    for (let length = 0; length <= MAX_BYTES; ) {
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) return buffer.subarray(0, length);
      length += count;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}
