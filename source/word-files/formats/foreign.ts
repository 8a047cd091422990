import type { Reading } from '../reading.ts';

const AS_CSV = 'Save or export it as CSV (UTF-8), and use that file.';
const AS_TEXT = 'Save or export it as plain text (.txt), and use that file.';
const COPY_OUT = 'Copy its words into a plain text file, one on each line.';

const WORKBOOK = `an Excel workbook. ${AS_CSV}`;
const WORD = `a Word document. ${AS_TEXT}`;
const SLIDES = `a slide presentation. ${COPY_OUT}`;
const SPREADSHEET = `an OpenDocument spreadsheet. ${AS_CSV}`;
const OPEN_TEXT = `an OpenDocument text document. ${AS_TEXT}`;
const ANKI = 'an Anki deck. In Anki, export it as "Notes in Plain Text", and use that file.';
const PDF = `a PDF file. ${COPY_OUT}`;
const RTF = `a rich text (RTF) file. ${AS_TEXT} In TextEdit, choose Format > Make Plain Text.`;
const ARCHIVE = 'a compressed archive. Unpack it, and use the word file inside.';
const PICTURE = 'a picture. Type its words into a plain text file, one on each line.';

type Kinds = readonly (readonly [RegExp, string])[];

const BY_EXTENSION: Kinds = [
  [/^xl[st][xmb]?$/, WORKBOOK],
  [/^do[ct][xm]?$/, WORD],
  [/^(?:pptx?|odp|key)$/, SLIDES],
  [/^f?ods$/, SPREADSHEET],
  [/^f?odt$/, OPEN_TEXT],
  [/^numbers$/, `a Numbers spreadsheet. ${AS_CSV}`],
  [/^pages$/, `a Pages document. ${AS_TEXT}`],
  [/^(?:apkg|colpkg|anki2\d?)$/, ANKI],
  [/^epub$/, `an e-book. ${COPY_OUT}`],
  [/^pdf$/, PDF],
  [/^(?:png|jpe?g|gif|webp|heic|bmp|tiff?)$/, PICTURE],
];

/** The names of the parts of a ZIP or an old Office file tell what it is when its own name does not. */
const BY_PART: Kinds = [
  [/xl\/(?:workbook|worksheets|_rels)|W\0o\0r\0k\0b\0o\0o\0k/, WORKBOOK],
  [/word\/(?:document|_rels)|W\0o\0r\0d\0D\0o\0c/, WORD],
  [/ppt\/(?:slides|presentation)/, SLIDES],
  [/opendocument\.spreadsheet/, SPREADSHEET],
  [/opendocument\.text/, OPEN_TEXT],
  [/collection\.anki/, ANKI],
];

const CONTAINERS: readonly (readonly [string, string])[] = [
  ['PK\x03\x04', 'a ZIP archive. Unpack it, and use the word file inside.'],
  ['\xD0\xCF\x11\xE0', 'a Word or Excel file. Save it as plain text (.txt) or CSV, and use that file.'],
  ['SQLite format 3\0', `a database. ${AS_CSV}`],
  ['%PDF-', PDF],
  ['{\\rtf', RTF],
  ['\x1F\x8B', 'a compressed (gzip) file. Unpack it, and use the word file inside.'],
  ['\xFD7zXZ', ARCHIVE],
  ['7z\xBC\xAF', ARCHIVE],
  ['Rar!\x1A', ARCHIVE],
  ['\x28\xB5\x2F\xFD', ARCHIVE],
  ['\x89PNG', PICTURE],
  ['\xFF\xD8\xFF', PICTURE],
  ['GIF89a', PICTURE],
];

const DOCUMENTS: Kinds = [
  [/^\s*\{\\rtf/, RTF],
  [/^\s*%PDF-/, PDF],
  [/^\s*%!PS/, `a PostScript file. ${COPY_OUT}`],
  [/<(?:!doctype html|html|head|body|table|ul|ol)[\s>]/i, `a web page (HTML). ${COPY_OUT}`],
  [/progid="Excel|<Workbook/, WORKBOOK],
  [/^\s*<(?:\?xml|!doctype|[\w:]+[^<>]*>\s*<\w)/i, `an XML file, but not one of KHangMan's. ${COPY_OUT}`],
];

/** Returns only if the bytes do not begin as a known kind of file does. */
export function refuseBySignature(bytes: Uint8Array, reading: Reading): void {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  const container = CONTAINERS.find(([signature]) => head.startsWith(signature))?.[1];
  if (!container) return;
  const parts = new TextDecoder('latin1').decode(bytes);
  reading.refuse(`is ${kindOf(parts, BY_PART) ?? kindOf(reading.extension, BY_EXTENSION) ?? container}`);
}

export function refuseBinary(reading: Reading): never {
  const kind = kindOf(reading.extension, BY_EXTENSION);
  reading.refuse(
    `is ${kind ?? 'not a text file. Save its words as plain text (.txt) or CSV, and use that file.'}`,
  );
}

/** Returns only if the text does not begin as a known kind of document does. */
export function refuseDocument(head: string, reading: Reading): void {
  const kind = kindOf(head, DOCUMENTS);
  if (kind) reading.refuse(`is ${kindOf(reading.extension, BY_EXTENSION) ?? kind}`);
}

function kindOf(text: string, kinds: Kinds): string | undefined {
  return kinds.find(([pattern]) => pattern.test(text))?.[1];
}
