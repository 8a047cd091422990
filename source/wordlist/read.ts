import { printable } from '../engine/text.ts';
import { isBareList } from './reader/bare-list.ts';
import { decode } from './reader/bytes/decode.ts';
import { cleanText } from './reader/clean.ts';
import { Reading, type WordList } from './reader/reading.ts';

export { entryWord } from './reader/entry.ts';
export type { Note } from './reader/notes.ts';
export type { WordList } from './reader/reading.ts';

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
    if (head.includes('<kvtml')) return (await import('./reader/formats/kvtml.ts')).readKvtml(text, reading);
    (await import('./reader/formats/foreign.ts')).refuseDocument(head, reading);
  }
  if (JSON_START.test(head) || (reading.extension === 'json' && /^ *[[{]/m.test(head))) {
    return (await import('./reader/formats/json.ts')).readJson(text, reading);
  }
  if (reading.extension === 'dic' ? /^\s*\d+\s/.test(head) : COUNT_THEN_FLAGS.test(head)) {
    return (await import('./reader/formats/hunspell.ts')).readHunspell(text, reading);
  }
  return (await import('./reader/text/read-text.ts')).readText(text, reading);
}
