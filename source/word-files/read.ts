import { printable } from '../engine/text.ts';
import { isBareList } from './bare-list.ts';
import { decode } from './bytes/decode.ts';
import { cleanText } from './clean.ts';
import { Reading, type WordList } from './reading.ts';

export { entryWord } from './entry.ts';
export type { Note } from './notes.ts';
export type { WordList } from './reading.ts';

/** What the player chose. A column is a header's name or a number from 1, and the clues may be `none`. */
export type WordChoice = {
  readonly sections?: readonly string[];
  readonly wordColumn?: string;
  readonly clueColumn?: string;
  readonly encoding?: string;
};

export type WordOptions = WordChoice & { readonly language?: string; readonly keepsCase?: boolean };

const MARKUP_OR_DOCUMENT = /^\s*(?:<[?!a-z]|\{\\rtf|%PDF-|%!PS)/i;
const JSON_START = /^\s*(?:```\w*\s*)?(?:\[\s*["{[\]]|\{\s*["}])/;
const COUNT_THEN_FLAGS = /^\d+[ \t]*\n[^/]*[a-z]\/[A-Z\d]/;
const HEAD_LENGTH = 2000;

/**
 * Reads a word file, or throws a `Problem`. `name` is the path as typed.
 * It is async only so that a format's code is loaded when a file needs it, which keeps start-up short.
 */
export async function readWords(
  bytes: Uint8Array,
  options: { name: string; language?: string },
): Promise<WordList> {
  const reading = new Reading(printable(options.name), options.language);
  const text = await decode(bytes, reading);
  if (!reading.isTable && isBareList(text)) reading.addBareList(text);
  else await readFormat(cleanText(text), reading);
  return reading.finish();
}

async function readFormat(text: string, reading: Reading): Promise<void> {
  const head = text.slice(0, HEAD_LENGTH);
  if (MARKUP_OR_DOCUMENT.test(head.trimStart())) {
    if (head.includes('<kvtml')) return (await import('./formats/kvtml.ts')).readKvtml(text, reading);
    (await import('./formats/foreign.ts')).refuseDocument(head, reading);
  }
  if (JSON_START.test(head) || (reading.extension === 'json' && /^ *[[{]/m.test(head))) {
    return (await import('./formats/json.ts')).readJson(text, reading);
  }
  if (reading.extension === 'dic' ? /^\s*\d+\s/.test(head) : COUNT_THEN_FLAGS.test(head)) {
    return (await import('./formats/hunspell.ts')).readHunspell(text, reading);
  }
  return (await import('./text/read-text.ts')).readText(text, reading);
}
