import { number } from '../format.ts';
import { causeText } from './storage.ts';

/** The file's name as it was typed. */
type File = { file: string };
type AtLine = File & { line: number };
type Limit = File & { most: number };
/** The first of the names that the file has, and how many others there are. */
type Names = { names: readonly string[]; others: number };

const AS_CSV = 'Save or export it as .xlsx or CSV, and use that file.';
const AS_TEXT = 'Save or export it as .docx or plain text (.txt), and use that file.';
const COPY_OUT = 'Copy its words into a plain text file, one on each line.';
const UNPACK = 'Unpack it, and use the word file inside.';
const SAVE_KVTML = 'Save it again from Parley or KHangMan, or put its words in a plain text file.';
const ONE_PER_LINE = 'Put one word or phrase on each line.';
const AS_ARRAY = 'Write the words as an array, like ["maple", "river"].';

/** What a file can have too many of. */
const COUNTED = {
  lines: 'lines',
  rows: 'rows',
  words: 'words',
  values: 'values',
  cellsInLine: 'cells in one line',
  charactersInLine: 'characters in one line',
  bareWords: 'bare words',
  keys: 'keys',
  paragraphs: 'paragraphs',
  entries: 'entries',
  tables: 'tables',
  characters: 'characters',
};

function quoted({ names, others }: Names): string {
  return names.map((name) => `"${name}"`).join(', ') + (others > 0 ? ` and ${others} more` : '');
}

function columnNumbers(columns: number): string {
  return columns > 1 ? `a number from 1 to ${columns}` : 'the number 1';
}

export const wordFileProblems = {
  fileNotFound: ({ file }: File): string =>
    `Cannot find ${file}: there is no such file. Check the name and the folder.`,
  fileUnreadable: ({ file, cause }: File & { cause: string }): string =>
    `Cannot read ${file}: ${causeText(cause)}. Check the file, or choose another.`,
  fileIsFolder: ({ file }: File): string => `${file} is a folder. Choose a word file inside it.`,
  fileNotOrdinary: ({ file }: File): string => `${file} is not an ordinary file. Choose a saved one.`,
  fileEmpty: ({ file }: File): string => `${file} is empty. ${ONE_PER_LINE}`,
  fileHasNoWords: ({ file }: File): string => `${file} has no words. ${ONE_PER_LINE}`,
  fileHasNoShortWords: ({ file, most }: Limit): string =>
    `${file} has no words of ${most} characters or fewer. ${ONE_PER_LINE}`,

  fileTooLarge: ({ file, megabytes }: File & { megabytes: number }): string =>
    `${file} is larger than ${megabytes} MB. Use a shorter list.`,
  deckTooLarge: ({ file, megabytes }: File & { megabytes: number }): string =>
    `${file} is larger than ${megabytes} MB. In Anki, export it without media.`,
  fileHasTooMany: ({ file, most, things }: Limit & { things: keyof typeof COUNTED }): string =>
    `${file} has more than ${number(most)} ${COUNTED[things]}. Use a shorter list.`,
  yamlTooLong: ({ file, most }: Limit): string =>
    `${file} is YAML of more than ${most / 1000} kB. Save it as JSON or CSV, or use a shorter list.`,
  fileTooDeep: ({ file, most }: Limit): string =>
    `${file} is nested more than ${most} levels deep. Put its words in a plain list.`,
  archiveTooLarge: ({ file, most }: Limit): string =>
    `${file} unpacks to more than ${most / 2 ** 20} MB. Use a shorter list.`,
  noMemoryForDeck: ({ file }: File): string =>
    `${file} is an Anki deck, and there is not enough memory to open it. Export it as "Notes in Plain Text".`,

  unknownEncoding: ({ file, encoding }: File & { encoding: string }): string =>
    `${file} cannot be read in an encoding "${encoding}". Try utf-8, utf-16le, windows-1252, koi8-r or shift_jis.`,
  sameColumnTwice: ({ file }: File): string =>
    `${file} cannot have its words and clues in the same column. Choose another, or none.`,
  noSuchColumn: (facts: File & Names & { name: string; columns: number }): string =>
    `${facts.file} has no column "${facts.name}". Its columns are ${quoted(facts)}; or use ${columnNumbers(facts.columns)}.`,
  noColumnNames: ({ file, name, columns }: File & { name: string; columns: number }): string =>
    `${file} has no column "${name}". It has no header: use ${columnNumbers(columns)}.`,
  noSuchSection: (facts: File & Names & { name: string }): string =>
    `${facts.file} has no section "${facts.name}". Its sections are ${quoted(facts)}.`,
  noSections: ({ file, name }: File & { name: string }): string =>
    `${file} has no section "${name}". It has no sections.`,

  invalidJson: ({ file, line }: AtLine): string =>
    `${file} is not valid JSON near line ${line}: check its quotes, commas and brackets. ${AS_ARRAY}`,
  invalidYaml: ({ file, line }: AtLine): string =>
    `${file} is not valid YAML near line ${line}: check its indentation, and quote any text with a colon.`,
  badYamlAlias: ({ file }: File): string =>
    `${file} is YAML with an alias that is unknown or used too often. Write its words out.`,
  dataHasNoList: ({ file }: File): string => `${file} is not a list of words. ${AS_ARRAY}`,
  programHasNoList: ({ file }: File): string =>
    `${file} is a program with no list of words in it. Write one, like words = ["maple", "river"].`,
  unclosedBracket: ({ file, line }: AtLine): string =>
    `${file} has a bracket on line ${line} that is never closed: check its quotes and brackets.`,
  kvtmlHasEntities: ({ file }: File): string =>
    `${file} is a KVTML file with entities of its own. ${SAVE_KVTML}`,
  kvtmlDamaged: ({ file, line }: AtLine): string =>
    `${file} is a KVTML file that is damaged near line ${line}. ${SAVE_KVTML}`,
  documentDamaged: ({ file }: File): string =>
    `${file} is damaged. Open it and save it again, or save it as plain text or CSV.`,

  isOldExcel: ({ file }: File): string =>
    `${file} is an Excel workbook that is old, damaged or locked with a password. ${AS_CSV}`,
  isOldWord: ({ file }: File): string =>
    `${file} is a Word document that is old, damaged or locked with a password. ${AS_TEXT}`,
  isSlides: ({ file }: File): string => `${file} is a slide presentation. ${COPY_OUT}`,
  isUnreadableOds: ({ file }: File): string =>
    `${file} is an OpenDocument spreadsheet that is flat, damaged or locked with a password. ${AS_CSV}`,
  isUnreadableOdt: ({ file }: File): string =>
    `${file} is an OpenDocument text that is flat, damaged or locked with a password. ${AS_TEXT}`,
  isAppleNumbers: ({ file }: File): string => `${file} is a Numbers spreadsheet. ${AS_CSV}`,
  isApplePages: ({ file }: File): string => `${file} is a Pages document. ${AS_TEXT}`,
  isPartOfDeck: ({ file }: File): string =>
    `${file} is not a whole Anki deck. In Anki, export it as .apkg or "Notes in Plain Text".`,
  isEbook: ({ file }: File): string => `${file} is an e-book. ${COPY_OUT}`,
  isPicture: ({ file }: File): string =>
    `${file} is a picture. Type its words into a plain text file, one on each line.`,
  isPdf: ({ file }: File): string => `${file} is a PDF file. ${COPY_OUT}`,
  isZip: ({ file }: File): string => `${file} is a ZIP archive. ${UNPACK}`,
  isGzip: ({ file }: File): string => `${file} is a compressed (gzip) file. ${UNPACK}`,
  isArchive: ({ file }: File): string => `${file} is a compressed archive. ${UNPACK}`,
  isDatabase: ({ file }: File): string => `${file} is a database. ${AS_CSV}`,
  isRtf: ({ file }: File): string =>
    `${file} is a rich text (RTF) file. ${AS_TEXT} In TextEdit, choose Format > Make Plain Text.`,
  isPostScript: ({ file }: File): string => `${file} is a PostScript file. ${COPY_OUT}`,
  isWebPage: ({ file }: File): string => `${file} is a web page (HTML). ${COPY_OUT}`,
  isOtherXml: ({ file }: File): string => `${file} is an XML file, but not one of KHangMan's. ${COPY_OUT}`,
  isNotText: ({ file }: File): string =>
    `${file} is not a text file. Save its words as plain text (.txt) or CSV, or name its --encoding.`,
};
