import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Problem } from '../engine/problem.ts';
import { printable } from '../engine/text.ts';
import type { WordList } from '../word-files/read.ts';
import { expandHome } from './paths.ts';
import { causeOf, codeOf } from './system-error.ts';

export type WordFile = WordList & { readonly path: string };

type Options = {
  readonly language?: string;
  /** Only for the command line: once the game is running, a silent pipe would freeze it. */
  readonly allowPipe?: boolean;
};

const MAX_MEGABYTES = 32;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

export async function readWordFile(typed: string, { language, allowPipe }: Options): Promise<WordFile> {
  const path = resolve(expandHome(typed));
  const name = printable(typed);
  const bytes = bytesOf(path, name, allowPipe);
  const { readWords } = await import('../word-files/read.ts');
  return { ...(await readWords(bytes, { name, language })), path };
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
