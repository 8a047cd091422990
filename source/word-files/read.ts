import { printable } from '../engine/text.ts';
import { chooseBareWords, chooseWords, type WordList, type WordOptions } from './choose.ts';
import { cleanText, inPieces } from './clean.ts';
import { Contents } from './contents.ts';
import { isBareList } from './entries.ts';

import { MAY_BE_MARKUP, removeMarkup } from './markup.ts';

export type { WordChoice, WordList, WordOptions } from './choose.ts';
export { entryWord } from './entry.ts';
export type { Note } from './notes.ts';

export type ParseOptions = {
  /** The path as typed. */
  readonly name: string;
  readonly language?: string;
  readonly encoding?: string;
  /** The `.aff` file beside a Hunspell dictionary. */
  readonly affixes?: Uint8Array;
};

const HEAD_LENGTH = 4096;
const ZIP = 'PK\x03\x04';
const XML_ENCODING = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i;
const AFFIX_ENCODING = /^(?:\xEF\xBB\xBF)?SET[ \t]+(?:microsoft-)?(TIS620|\S+)/m;
const MARKUP_OR_DOCUMENT = /^\s*(?:<[?!a-z]|\{\\rtf|%PDF-|%!PS)/i;
const JSON_START = /^\s*(?:```\w*\s*)?(?:\[\s*["{[\]]|\{\s*["}])/;
const CODE_EXTENSION = /^(?:pyw?|[cm]?[jt]sx?)$/;
const CODE_START =
  /^\s*(?:```\w*\s*)?(?:(?:export )?(?:const |let |var )?[\w.]+(?::[^=\n]+)? ?= ?[[({]\s*(?:['"`{[(]|#|\/\/)|\[\s*')/;
const COUNT_THEN_FLAGS = /^\d+[ \t]*\n[^/]*[a-z]\/[A-Z\d]/;

/**
 * Parses a file once, and gives the function that chooses words from it. Either may throw a `Problem`.
 * It is async only so that a format's code is loaded when a file needs it, which keeps start-up short.
 */
export async function parseWords(
  bytes: Uint8Array,
  options: ParseOptions,
): Promise<(options: WordOptions) => WordList> {
  const contents = new Contents(printable(options.name));
  if (bytes.length === 0) contents.refuse('is empty. Put one word or phrase on each line.');
  if (latin1(bytes.subarray(0, ZIP.length)) === ZIP) {
    await (await import('./formats/archive.ts')).readArchive(bytes, contents);
  } else if (/^(?:apkg|colpkg)$/.test(contents.extension)) {
    (await import('./formats/foreign.ts')).refuseBinary(contents, '');
  } else {
    const text = await textOf(bytes, contents, options);
    if (!contents.isExport && isBareList(text)) return chooseBareWords.bind(undefined, text, contents);
    await readFormat(cleanText(text), contents);
    // An export has no escapes to hide markup in, so one look at all of it will do.
    if (contents.isExport && !MAY_BE_MARKUP.test(text)) return chooseWords.bind(undefined, contents);
  }
  await removeMarkup(contents);
  return chooseWords.bind(undefined, contents);
}

async function textOf(
  bytes: Uint8Array,
  contents: Contents,
  { language, encoding, affixes }: ParseOptions,
): Promise<string> {
  const head = bytes.subarray(0, HEAD_LENGTH);
  const utf8 = asUtf8(bytes);
  if (utf8 !== undefined && encoding === undefined && !head.some(isControl)) return utf8;
  const declared = affixes ? AFFIX_ENCODING.exec(latin1(affixes))?.[1] : XML_ENCODING.exec(latin1(head))?.[1];
  // NUL is padding in text that is otherwise sound.
  const controls =
    head.filter((byte) => isControl(byte) && (byte !== 0 || utf8 === undefined)).length / head.length;
  const { decode } = await import('./decode.ts');
  const text = await decode(bytes, contents, { language, encoding, declared, utf8, controls });
  // Programs such as `find -print0` end their lines with NUL.
  return /[\r\n]/.test(text.trimEnd()) ? text : inPieces(text, (piece) => piece.replaceAll('\0', '\n'));
}

async function readFormat(text: string, contents: Contents): Promise<void> {
  const { extension } = contents;
  const head = text.slice(0, HEAD_LENGTH);
  if (MARKUP_OR_DOCUMENT.test(head)) {
    if (head.includes('<kvtml')) return (await import('./formats/kvtml.ts')).readKvtml(text, contents);
    (await import('./formats/foreign.ts')).refuseDocument(head, contents);
  }
  // Bare items need no YAML parser, and so are not held to its limit.
  if (/^ya?ml$/.test(extension) && /^(?!- [A-Za-z]+$|---$|$)/m.test(text)) {
    if ((await import('./formats/yaml.ts')).readYaml(text, contents)) return;
  }
  if (CODE_EXTENSION.test(extension) || (extension !== 'json' && CODE_START.test(head))) {
    if ((await import('./formats/code.ts')).readCode(text, contents)) return;
    if (CODE_EXTENSION.test(extension))
      contents.refuse(
        'is a program with no list of words in it. Write one, like words = ["maple", "river"].',
      );
  }
  if (JSON_START.test(head) || (extension === 'json' && /^ *[[{]/m.test(head))) {
    return (await import('./formats/json.ts')).readJson(text, contents);
  }
  if (extension === 'dic' ? /^\s*\d+\s|\S\/\S/.test(head) : COUNT_THEN_FLAGS.test(head)) {
    return (await import('./formats/hunspell.ts')).readHunspell(text, contents);
  }
  return (await import('./formats/text.ts')).readTextFile(text, contents);
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function latin1(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

/** Tabs, line breaks and the escape that starts a colour code all belong in text. */
function isControl(byte: number): boolean {
  return byte < 0x09 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b);
}
