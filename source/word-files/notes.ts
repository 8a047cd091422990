import type { Entry } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';

/** Shown before a game, so it never quotes a word or a clue. A doubtful one says that the reading may be wrong. */
export type Note = { readonly line?: number; readonly message: string; readonly doubtful?: true };

const COLUMN_FLAGS = '--word-column and --clue-column';
const ONE_TO_A_LINE = 'put one word on each line';

/** What was done, with a `%` for each detail; and the cure, for when it is in doubt. */
const WORDING = {
  encoding: ['Guessed that the text is in %', 'if letters look wrong, give --encoding or save it as UTF-8'],
  hunspell: ['Read as a Hunspell dictionary, without its word count and flags'],
  language: ["Did not know the file's language"],
  settings: ['Skipped the settings at the top'],
  comment: ['Skipped a comment'],
  fence: ['Skipped a code fence'],
  quotes: ['Read the quoted text as cells'],
  formatting: ['Removed formatting'],
  hiddenSheet: ['Skipped a hidden sheet'],
  hiddenRow: ['Read a row that is hidden', 'delete it to leave it out'],
  picture: ['Skipped a card that hides parts of a picture'],
  notText: ['Skipped an item that is not a word'],
  keys: ['Read the keys of the object as words and its values as clues'],
  arrays: ['Took the words from the arrays in the object'],
  everyList: ['Read every list in the program', 'choose among them with --section'],

  title: ['Skipped the title'],
  heading: ['Skipped a heading', 'if it is a word, write it like the others'],
  marker: ['Removed a list number or bullet'],
  unlisted: ['Skipped a line that is not an item of the list', 'if it is one, give it a number or a bullet'],
  fillIn: ['Skipped a line to fill in'],
  total: ['Skipped a total'],
  sentence: ['Skipped a sentence among the words', 'choose a part with --section, or begin it with #'],
  besideTable: ['Skipped a paragraph beside a table', 'if it holds words, put them in the table'],
  letter: ['Read the file as a letter with a list in it', 'if words are wrong, keep only the list'],
  prose: ['Read lines of several words as phrases', `${ONE_TO_A_LINE}, or choose with --section`],
  split: ['Split a line into separate words', `if it is prose or a phrase, ${ONE_TO_A_LINE}`],
  phrase: ['Read the only line as one phrase; for separate words, put each on its own line'],
  alternate: ['Read every second line as the clue to the line above it'],
  runTogether: ['Split the line at its semicolons into words with clues'],
  listsAsClues: ['Read the lists as clues', 'if they are the words, put each under a heading, for --section'],
  restOfClue: ['Joined a line to the clue above it', 'if it is a word, give it a clue'],
  cellLines: ['Joined the lines of a cell'],

  aboveTable: ['Skipped a line above the table'],
  header: ['Skipped what looks like a header', `its names are unknown, so check ${COLUMN_FLAGS}`],
  loneHeader: ['Skipped what looks like a header', 'if it is a word, put a row that says Word above it'],
  otherHeader: ['Skipped another row of headers'],
  topics: ['Skipped a row that seems to describe the words', 'if it holds words, use --word-column'],
  pair: ['Read column % as words and column % as their clues', `choose others with ${COLUMN_FLAGS}`],
  column: ['Read column % of a table as words', 'choose another with --word-column'],
  everyColumn: ['Read every column as words', 'to play one, choose it with --word-column'],
  sideBySide: ['Read the lists that stand side by side', 'to play one, choose it with --word-column'],
  otherColumns: ['Left out the other columns'],
  longRow: ['Read the rest of a long row as part of its clue'],
  unevenRow: ['Read a row with more cells than the header', 'quote each cell that has a separator'],
  noWord: ['Skipped a row with no word', 'if it is in another column, move it or use --word-column'],
  lacksColumn: ['Left out the tables that lack the chosen column of words'],
  spare: ['Left out a part that seems to hold no words', 'choose it with --section'],
  unlike: ['Read a part that is unlike the others and may hold no words', 'choose with --section'],

  remark: ['Removed a remark beside a word'],
  forms: ['Read the forms of a word as words of their own'],
  address: ['Skipped an address or a file name', 'choose the words with --word-column'],
  longClue: ['Shortened a clue of more than % characters'],
  'too-long': ['Skipped an entry of more than 80 characters', `${ONE_TO_A_LINE}, or use --word-column`],
  'no-letter': ['Skipped an entry with no letters'],
  damaged: ['Skipped an entry with a character that could not be read', 'give --encoding, or type it again'],
  label: ['Found the same word on many lines', 'if it is a label such as Example, delete those lines'],
  unparted: ['Found entries that seem to hold more than a word', 'part words and clues by " - " or a tab'],
} satisfies Record<string, readonly [string, string?]>;

export type NoteCode = keyof typeof WORDING;

type Remark = { readonly details?: readonly (string | number)[]; readonly isDoubt?: boolean };
type Tally = Remark & { readonly code: NoteCode; count: number; readonly lines: number[] };

const LINES_NAMED = 3;
const NAMES_LISTED = 60;

/** Gathers what was skipped or guessed, with all notes of one kind summed up in one. */
export class Notes {
  /** A document has no lines that its reader could count. */
  namesLines = true;
  #tallies = new Map<string, Tally>();

  add(code: NoteCode, line = 0, remark?: Remark): void {
    const key = remark ? `${code} ${remark.details} ${remark.isDoubt}` : code;
    const tally = this.#tallies.get(key) ?? { code, ...remark, count: 0, lines: [] };
    this.#tallies.set(key, tally);
    tally.count++;
    const hasRoom = this.namesLines && tally.lines.length <= LINES_NAMED;
    if (hasRoom && line > 0 && !tally.lines.includes(line)) tally.lines.push(line);
  }

  doubt(code: NoteCode, line = 0, isDoubt = true): void {
    this.add(code, line, isDoubt ? { isDoubt } : undefined);
  }

  copy(): Notes {
    const copy = new Notes();
    copy.namesLines = this.namesLines;
    copy.#tallies = structuredClone(this.#tallies);
    return copy;
  }

  /** In the order of the file. */
  list(): Note[] {
    return Array.from(this.#tallies.values(), noteOf).sort(
      (one, other) => (one.line ?? 0) - (other.line ?? 0),
    );
  }
}

function noteOf({ code, details = [], isDoubt, count, lines }: Tally): Note {
  const [wording, cure] = WORDING[code];
  const [line] = lines;
  const more = lines.length > LINES_NAMED ? ' and more' : '';
  const places = lines.length > 1 ? `: lines ${lines.slice(0, LINES_NAMED).join(', ')}${more}` : '';
  const message =
    details.reduce<string>((text, detail) => text.replace('%', `${detail}`), wording) +
    (count > 1 ? ` (${count} in all${places})` : '') +
    (isDoubt ? `; ${cure}` : '');
  return { ...(line !== undefined && { line }), message, ...(isDoubt && { doubtful: true }) };
}

/** Apart from the reader's own notes, so that only the `words` command pays for the search. */
export function duplicatesNote(entries: readonly Entry[]): Note | undefined {
  const different = new Set<string>();
  // With another clue, it is another card.
  for (const { word, clue } of entries) different.add(clue ? `${word}\n${clue}` : word);
  const repeats = entries.length - different.size;
  if (repeats === 0) return undefined;
  const subject = repeats === 1 ? '1 entry is a duplicate' : `${repeats} entries are duplicates`;
  return { message: `${subject} of an earlier word` };
}

/** Names in quotes, for a refusal. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_LISTED).map((name) => `"${printable(name)}"`);
  return shown.join(', ') + (names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : '');
}
