import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { printable } from '../engine/text.ts';
import { Problem } from '../messages/problem.ts';
import type { WordChoice, WordList, WordOptions } from '../word-files/read.ts';
import { absolutePath } from './paths.ts';
import { causeOf, codeOf } from './system-error.ts';

export type WordFile = WordList & { readonly path: string; readonly choice: WordChoice };

/** A file that has been read and parsed, from which words can be chosen again and again. */
export type OpenFile = { readonly path: string; readonly words: (options: WordOptions) => WordList };

type OpenOptions = {
  readonly language?: string;
  readonly encoding?: string;
  /** Only the command line allows one: once the game is running, a silent pipe would freeze it. */
  readonly allowPipe?: boolean;
};

const MEGABYTE = 1024 * 1024;
const MAX_MEGABYTES = 32;
/** A deck is mostly sounds and pictures, which are never unpacked. */
const MAX_DECK_MEGABYTES = 200;

export async function openWordFile(typed: string, options: OpenOptions): Promise<OpenFile> {
  const path = absolutePath(typed);
  const name = printable(typed);
  const bytes = bytesOf(path, name, options.allowPipe);
  const { parseWords } = await import('../word-files/read.ts');
  return { path, words: await parseWords(bytes, { ...options, name, affixes: affixesBeside(path) }) };
}

/** This is quick, and needs no disk. A section or a column that the file lacks is a `UsageProblem`. */
export function wordsIn(file: OpenFile, options: WordOptions): WordFile {
  const { wordColumn, clueColumn, encoding, language } = options;
  const list = file.words(options);
  // Sections are named as the file writes them, since they go on to titles and to the set-up page.
  const sections = list.chosenSections;
  return { ...list, path: file.path, choice: { sections, wordColumn, clueColumn, encoding, language } };
}

export async function readWordFile(typed: string, options: OpenOptions & WordOptions): Promise<WordFile> {
  return wordsIn(await openWordFile(typed, options), options);
}

/** A Hunspell dictionary's encoding is named in another file, without which it is guessed like any other. */
function affixesBeside(path: string): Uint8Array | undefined {
  if (!/\.dic$/i.test(path)) return undefined;
  const beside = path.replace(/dic$/, 'aff').replace(/DIC$/, 'AFF');
  try {
    return bytesOf(beside, beside);
  } catch {
    return undefined;
  }
}

function bytesOf(path: string, file: string, allowPipe = false): Uint8Array {
  try {
    return bytesWithinLimit(path, file, allowPipe);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const isMissing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
    throw new Problem(
      isMissing ? { code: 'fileNotFound', file } : { code: 'fileUnreadable', file, cause: causeOf(error) },
    );
  }
}

function bytesWithinLimit(path: string, file: string, allowPipe: boolean): Uint8Array {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Problem({ code: 'fileIsFolder', file });
  if (!stats.isFile() && !allowPipe) throw new Problem({ code: 'fileNotOrdinary', file });
  const isDeck = /\.(?:apkg|colpkg)$/i.test(path);
  const megabytes = isDeck ? MAX_DECK_MEGABYTES : MAX_MEGABYTES;
  const limit = megabytes * MEGABYTE;
  const hasSize = stats.isFile() && stats.size > 0;
  if (hasSize && stats.size <= limit) return readFileSync(path);
  const bytes = hasSize ? undefined : readUpTo(limit, path);
  if (!bytes) throw new Problem({ code: isDeck ? 'deckTooLarge' : 'fileTooLarge', file, megabytes });
  return bytes;
}

/** A pipe or a device has no size to ask for, so the limit is kept while reading. */
function readUpTo(limit: number, path: string): Uint8Array | undefined {
  const descriptor = openSync(path, 'r');
  try {
    // Pages that are never written to take no memory.
    const buffer = Buffer.allocUnsafeSlow(limit + 1);
    for (let length = 0; length <= limit; ) {
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) return buffer.subarray(0, length);
      length += count;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}
