import iconv from 'iconv-lite';
import { baseLanguage } from '../engine/letters.ts';
import { UsageProblem } from '../engine/problem.ts';
import type { Contents } from './contents.ts';
import { refuseBinary } from './formats/foreign.ts';
import { listed } from './notes.ts';

/** What text is saved in for the languages that Windows-1252 cannot write. The likelier comes first. */
const CODE_PAGES: readonly (readonly [string, ...string[]])[] = [
  ['cs hr hu pl ro sk sl', 'Windows-1250'],
  ['be bg mk uk', 'Windows-1251'],
  ['ru', 'Windows-1251', 'KOI8-R'],
  ['el', 'Windows-1253'],
  ['az tr', 'Windows-1254'],
  ['he yi', 'Windows-1255'],
  ['ar fa ur', 'Windows-1256'],
  ['et lt lv', 'Windows-1257'],
  ['ja', 'CP932'],
];
const UNICODE = ['utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
/** Another alphabet read as a Western one, or UTF-8 read as a code page. */
const GARBLED = /[À-ÿ]{4}|[ÂÃÐÑ][^ -~\s\p{L}]|[a-z][³¹¿±¶¼][a-z]|\uFFFD|[ƒ‚][^ -~\s]/u;

export type Clues = {
  readonly language?: string;
  /** The player's word, which overrules the file's. */
  readonly encoding?: string;
  /** What the file says of itself. */
  readonly declared?: string;
  /** The text, if the bytes are valid UTF-8. */
  readonly utf8?: string;
  /** The share of control characters among the first bytes. */
  readonly controls: number;
};

/** For all but clean UTF-8, which needs no library. */
export async function decode(bytes: Uint8Array, contents: Contents, clues: Clues): Promise<string> {
  const { encoding, declared, utf8, controls } = clues;
  if (encoding !== undefined && !iconv.encodingExists(encoding)) {
    throw new UsageProblem(
      `There is no encoding ${listed([encoding])}. Try utf-8, utf-16le, windows-1252, koi8-r or shift_jis.`,
    );
  }
  if (encoding !== undefined && !/^u[tc]/i.test(encoding)) contents.encoding = encoding;
  const known = encoding ?? declared;
  if (known !== undefined && iconv.encodingExists(known)) return iconv.decode(bytes, known);

  const language = baseLanguage(clues.language);
  const [, usual = 'Windows-1252', ...others] =
    CODE_PAGES.find(([tags]) => tags.split(' ').includes(language)) ?? [];
  const { chardet } = await import('jschardet');
  const found = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, usual, ...others],
    noMatchEncoding: usual,
  });
  // A list may begin as a known kind of file does, as BMW begins like a bitmap, and may have a stray control.
  const hasSignature = found.mimeType !== 'application/octet-stream' && controls > 0;
  if (!found.encoding && (hasSignature || controls > 0.1)) refuseBinary(contents, found.mimeType ?? '');

  // In UTF-16 every line break has a NUL beside it, so here a NUL is only a stray.
  if (utf8 !== undefined && /[^\0]\n[^\0]/.test(utf8.slice(0, 1000))) return utf8;
  if (found.encoding?.toLowerCase().startsWith('utf')) {
    if (found.confidence < 1)
      contents.notes.add(`Guessed that the file is in ${found.encoding.slice(0, 6).toUpperCase()}`, 1);
    return iconv.decode(bytes, found.encoding.replace(/-sig$/i, ''));
  }
  if (utf8 !== undefined) return utf8;
  const codePage = found.encoding ?? usual;
  const text = iconv.decode(bytes, codePage);
  const name = codePage === 'CP932' ? 'Shift_JIS' : codePage;
  contents.encoding = name.toLowerCase();
  const start = text.slice(0, Math.max(text.search(/[^\0-~]/), 0));
  contents.notes.add(
    `Guessed that the text is in ${name}; if letters look wrong, give --encoding or save the file as UTF-8`,
    start.split('\n', 1e6).length,
    GARBLED.test(text),
  );
  return text;
}
