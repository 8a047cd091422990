import iconv from 'iconv-lite';
import type { Reading } from '../reading.ts';
import type { WideEncoding } from './wide-encoding.ts';

/** What Windows saves text in for the languages that Windows-1252 cannot write. */
const CODE_PAGES: readonly (readonly [string, readonly string[]])[] = [
  ['Windows-1250', ['cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl']],
  ['Windows-1251', ['be', 'bg', 'mk', 'ru', 'uk']],
  ['Windows-1253', ['el']],
  ['Windows-1254', ['az', 'tr']],
];
const XML_DECLARATION = /^<\?xml[^>]*encoding=["']((?:iso|windows|koi)[\w-]+)/i;
const NOT_ASCII = /[\u0080-\uFFFF]/;
const LINE_BREAK = /\r\r\n|\r\n?|\n/;

export function decodeWide(bytes: Uint8Array, { name, isGuess }: WideEncoding, reading: Reading): string {
  if (isGuess) reading.notes.add('Guessed that the file is in UTF-16', 1);
  return iconv.decode(bytes, name);
}

/** For text that is not valid UTF-8 as a whole. */
export function decodeLegacy(bytes: Uint8Array, reading: Reading): string {
  const asUtf8 = new TextDecoder().decode(bytes);
  const declared = XML_DECLARATION.exec(asUtf8.slice(0, 200))?.[1];
  if (declared && iconv.encodingExists(declared)) return iconv.decode(bytes, declared);

  const language = reading.language?.split('-')[0] ?? '';
  const codePage = CODE_PAGES.find(([, languages]) => languages.includes(language))?.[0] ?? 'Windows-1252';
  const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const legacy = iconv.decode(bytes.subarray(hasByteOrderMark ? 3 : 0), codePage);
  const utf8Lines = asUtf8.split(LINE_BREAK);
  reading.notes.add(
    `Guessed that the text is in ${codePage}; if letters look wrong, save the file as UTF-8`,
    utf8Lines.findIndex(isDamaged) + 1,
  );
  if (!isPartlyUtf8(utf8Lines)) return legacy;
  const legacyLines = legacy.split(LINE_BREAK);
  return utf8Lines.map((line, index) => (isDamaged(line) ? legacyLines[index] : line)).join('\n');
}

/** As when two files were joined. The odd line of a code page is valid UTF-8 by chance, hence the share. */
function isPartlyUtf8(lines: readonly string[]): boolean {
  const accented = lines.filter((line) => NOT_ASCII.test(line));
  return accented.filter(isDamaged).length < accented.length * 0.9;
}

function isDamaged(line: string): boolean {
  return line.includes('\uFFFD');
}
