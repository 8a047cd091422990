import { refuse } from '../limits.ts';

const AS_CSV = 'Save or export it as .xlsx or CSV, and use that file.';
const AS_TEXT = 'Save or export it as .docx or plain text (.txt), and use that file.';
const COPY_OUT = 'Copy its words into a plain text file, one on each line.';
const UNPACK = 'Unpack it, and use the word file inside.';

const WORKBOOK = `an Excel workbook that is old, damaged or locked with a password. ${AS_CSV}`;
const PDF = `a PDF file. ${COPY_OUT}`;
const PICTURE = 'a picture. Type its words into a plain text file, one on each line.';

type Kinds = readonly (readonly [RegExp, string])[];

const BY_EXTENSION: Kinds = [
  [/^xl[st][xmb]?$/, WORKBOOK],
  [/^do[ct][xm]?$/, `a Word document that is old, damaged or locked with a password. ${AS_TEXT}`],
  [/^(?:pptx?|odp|key)$/, `a slide presentation. ${COPY_OUT}`],
  [/^f?ods$/, `an OpenDocument spreadsheet that is flat, damaged or locked with a password. ${AS_CSV}`],
  [/^f?odt$/, `an OpenDocument text that is flat, damaged or locked with a password. ${AS_TEXT}`],
  [/^numbers$/, `a Numbers spreadsheet. ${AS_CSV}`],
  [/^pages$/, `a Pages document. ${AS_TEXT}`],
  [
    /^(?:apkg|colpkg|anki2?\d?)$/,
    'not a whole Anki deck. In Anki, export it as .apkg or "Notes in Plain Text".',
  ],
  [/^epub$/, `an e-book. ${COPY_OUT}`],
];

const BY_MEDIA_TYPE: Kinds = [
  [/^image\//, PICTURE],
  [/\/pdf$/, PDF],
  [/\/zip$/, `a ZIP archive. ${UNPACK}`],
  [/gzip$/, `a compressed (gzip) file. ${UNPACK}`],
  [/bzip|xz|7z|rar|zstd|tar$/, `a compressed archive. ${UNPACK}`],
  [/sqlite/, `a database. ${AS_CSV}`],
];

const DOCUMENTS: Kinds = [
  [/^\s*\{\\rtf/, `a rich text (RTF) file. ${AS_TEXT} In TextEdit, choose Format > Make Plain Text.`],
  [/^\s*%PDF-/, PDF],
  [/^\s*%!PS/, `a PostScript file. ${COPY_OUT}`],
  [/<(?:!doctype html|html|head|body|table|ul|ol)[\s>]/i, `a web page (HTML). ${COPY_OUT}`],
  [/progid="Excel|<Workbook/, WORKBOOK],
  [/^\s*<(?:\?xml|!doctype|[\w:]+[^<>]*>\s*<\w)/i, `an XML file, but not one of KHangMan's. ${COPY_OUT}`],
];

export function refuseBinary(extension: string, mediaType = ''): never {
  const kind = kindOf(extension, BY_EXTENSION) ?? kindOf(mediaType, BY_MEDIA_TYPE);
  refuse(
    `is ${kind ?? 'not a text file. Save its words as plain text (.txt) or CSV, or name its --encoding.'}`,
  );
}

/** Returns only if the text does not begin as a known kind of document does. */
export function refuseDocument(head: string, extension: string): void {
  const kind = kindOf(head, DOCUMENTS);
  if (kind) refuse(`is ${kindOf(extension, BY_EXTENSION) ?? kind}`);
}

function kindOf(text: string, kinds: Kinds): string | undefined {
  return kinds.find(([pattern]) => pattern.test(text))?.[1];
}
