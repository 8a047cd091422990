import { number, plural } from './format.ts';

type Columns = { wordColumn: number; clueColumn: number };
/** An example's line is 0 where its format has no lines. */
type Example = { cell: string; forms: readonly string[]; line: number };
type Examples = { examples: readonly Example[]; others: number };

function entries({ examples, others }: Examples): string {
  const count = examples.length + others;
  return count === 1 ? '1 entry' : `${number(count)} entries`;
}

/** Quotes the first few entries that are in doubt, each with how it was read, and counts the rest. */
function quoted({ examples, others }: Examples): string {
  const each = examples.map(({ cell, forms, line }) => {
    const reading = forms.join() === cell ? 'whole' : `as ${forms.map((form) => `"${form}"`).join(' or ')}`;
    return line ? `"${cell}" (line ${line}) was read ${reading}` : `"${cell}" was read ${reading}`;
  });
  return [...each, ...(others > 0 ? [`and ${number(others)} more`] : [])].join(', ');
}

/** What the reader did with a file. A note has no full stop, since a count or a cure may follow it. */
const notes = {
  encoding: ({ encoding }: { encoding: string }): string => `Guessed that the text is in ${encoding}`,
  hunspell: 'Read as a Hunspell dictionary, without its word count and flags',
  language: "Did not know the file's language",
  settings: 'Skipped the settings at the top',
  comment: 'Skipped a comment',
  fence: 'Skipped a code fence',
  quotes: 'Read the quoted text as cells',
  formatting: 'Removed formatting',
  hiddenSheet: 'Skipped a hidden sheet',
  hiddenRow: 'Read a row that is hidden',
  picture: 'Skipped a card that hides parts of a picture',
  notText: 'Skipped an item that is not a word',
  keys: 'Read the keys of the object as words and its values as clues',
  arrays: 'Took the words from the arrays in the object',
  everyList: 'Read every list in the program',

  title: 'Skipped the title',
  heading: 'Skipped a heading',
  marker: 'Removed a list number or bullet',
  unlisted: 'Skipped a line that is not an item of the list',
  fillIn: 'Skipped a line to fill in',
  total: 'Skipped a total',
  sentence: 'Skipped a sentence among the words',
  besideTable: 'Skipped a paragraph beside a table',
  prose: 'Read lines of several words as phrases',
  split: 'Split a line into separate words',
  phrase: 'Read the only line as one phrase; for separate words, put each on its own line',
  alternate: 'Read every second line as the clue to the line above it',
  runTogether: 'Split the line at its semicolons into words with clues',
  listsAsClues: 'Read the lists as clues',
  restOfClue: 'Joined a line to the clue above it',
  cellLines: 'Joined the lines of a cell',

  aboveTable: 'Skipped a line above the table',
  header: 'Skipped what looks like a header',
  loneHeader: 'Skipped what looks like a header',
  otherHeader: 'Skipped another row of headers',
  topics: 'Skipped a row that seems to describe the words',
  pair: ({ wordColumn, clueColumn }: Columns): string =>
    `Read column ${wordColumn} as words and column ${clueColumn} as their clues`,
  column: ({ wordColumn }: { wordColumn: number }): string => `Read column ${wordColumn} of a table as words`,
  everyColumn: 'Read every column as words',
  sideBySide: 'Read the lists that stand side by side',
  otherColumns: 'Left out the other columns',
  longRow: 'Read the rest of a long row as part of its clue',
  unevenRow: 'Read a row with more cells than the header',
  noWord: 'Skipped a row with no word',
  secondForm: 'Took a word from the next column, since its own cell is empty',
  lacksColumn: 'Left out the tables that lack the chosen column of words',
  spare: 'Left out a part that seems to hold no words',
  unlike: 'Read a part that is unlike the others and may hold no words',

  remark: 'Removed a remark beside a word',
  forms: 'Read the forms of a word as words of their own',
  address: 'Skipped an address or a file name',
  longClue: ({ most }: { most: number }): string => `Shortened a clue of more than ${most} characters`,
  tooLong: ({ most }: { most: number }): string => `Skipped an entry of more than ${most} characters`,
  noLetter: 'Skipped an entry with no letters',
  damaged: 'Skipped an entry with a character that could not be read',
  notation: (facts: Examples): string => `${entries(facts)} may hold more than a word: ${quoted(facts)}`,
  cutOnGuess: (facts: Examples): string =>
    `${entries(facts)} may have been cut or joined wrongly: ${quoted(facts)}`,
  unlikeRest: (facts: Examples): string => `${entries(facts)} may not fit with the rest: ${quoted(facts)}`,
  duplicates: ({ entries }: { entries: number }): string =>
    entries === 1
      ? '1 entry is a duplicate of an earlier word'
      : `${entries} entries are duplicates of an earlier word`,
};

/** What to do if the note of the same name is a wrong guess. It follows that note, by `withCure`. */
const cures = {
  encoding: 'if letters look wrong, give --language or --encoding, or save it as UTF-8',
  comment: 'if it is a word, put it in quotes',
  hiddenRow: 'delete it to leave it out',
  everyList: 'choose among them with --section',
  heading: 'if it is a word, write it like the others',
  unlisted: 'if it is one, give it a number or a bullet',
  sentence: 'choose a part with --section, or begin it with #',
  besideTable: 'if it holds words, put them in the table',
  prose: 'put one word on each line, or choose with --section',
  split: 'if it is prose or a phrase, put one word on each line',
  listsAsClues: 'if they are the words, put each under a heading, for --section',
  restOfClue: 'if it is a word, give it a clue',
  header: 'its names are unknown, so check --word-column and --clue-column',
  loneHeader: 'if it is a word, put a row that says Word above it',
  topics: 'if it holds words, use --word-column',
  pair: 'choose others with --word-column and --clue-column',
  column: 'choose another with --word-column',
  everyColumn: 'to play one, choose it with --word-column',
  sideBySide: 'to play one, choose it with --word-column',
  unevenRow: 'quote each cell that has a separator',
  noWord: 'if it is in another column, move it or use --word-column',
  secondForm: 'if it is no word, delete its row',
  spare: 'choose it with --section',
  unlike: 'choose with --section',
  address: 'choose the words with --word-column',
  tooLong: 'put one word on each line, or use --word-column',
  damaged: 'give --encoding, or type it again',
  notation: 'write only the word, and put any remark in its clue',
  cutOnGuess: 'write each answer in full, with | between answers',
  unlikeRest: 'write one entry on each line, as "word - clue", and begin any other line with #',
};

export const wordFiles = {
  notes,
  cures,
  atLine: (note: string, line: number): string => `Line ${line}: ${note}`,
  withCount: (note: string, count: number): string => `${note} (${count} in all)`,
  withLines: (note: string, count: number, lines: readonly number[], hasMore: boolean): string =>
    `${note} (${count} in all: lines ${lines.join(', ')}${hasMore ? ' and more' : ''})`,
  withCure: (note: string, cure: string): string => `${note}; ${cure}`,

  words: (words: number): string => plural(words, 'word'),
  wordsWithClues: (words: number): string => `${plural(words, 'word')}, with clues`,
  wordsWithSomeClues: (words: number, clues: number): string =>
    `${plural(words, 'word')}, ${number(clues)} with clues`,
  sections: (names: readonly string[]): string => `Sections, for --section: ${names.join(', ')}`,

  /** The encodings that the set-up page offers, by the languages that they are for. */
  encodings: {
    'windows-1252': 'Western European',
    macintosh: 'Western European, old Mac',
    'windows-1250': 'Central European',
    'windows-1251': 'Cyrillic',
    'koi8-r': 'Cyrillic, KOI8',
    'windows-1253': 'Greek',
    'windows-1254': 'Turkish',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    'windows-1257': 'Baltic',
    shift_jis: 'Japanese',
    gb18030: 'Chinese, simplified',
    big5: 'Chinese, traditional',
    'euc-kr': 'Korean',
  },
};
