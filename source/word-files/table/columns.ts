import { isNumberedPart } from '../text/headings.ts';
import { hasText, shareOf } from '../text/sample.ts';
import { isLanguageName, isOtherName, isWordName, nameOf } from './column-names.ts';
import type { Header } from './header.ts';
import { filledCells, type Row, wordCount } from './row.ts';

/** `words` is `all` where every cell is a word of its own. */
export type Columns = { readonly words: number | 'all'; readonly clue?: number };

type Profile = {
  readonly column: number;
  readonly wordsPerCell: number;
  readonly variety: number;
};

/** A column of words can hold "ice cream" and the like; one of clues runs longer on average. */
const MOST_WORDS_PER_WORD_CELL = 2.25;
const NOT_A_WORD = /^\s*(?:\(?[a-z][.)]|https?:\S+|[\d-]{10}T[\d:.+Z-]+|\d[\d.]*e[+-]?\d+)\s*$/i;

/** Takes what the header names, and judges the rest by what the columns hold. */
export function columnsOf(rows: readonly Row[], width: number, header: Header | undefined): Columns {
  const profiles = profilesOf(rows, width);
  if (header && filledCells(header).every((cell) => isNumberedPart(cell.trim()))) return { words: 'all' };
  const wordNames = header?.cells.filter(isWordName).map(nameOf) ?? [];
  if (header?.clue === undefined && wordNames.length > new Set(wordNames).size) return { words: 'all' };

  // Of just two columns, one is the clue whatever its name.
  const isLeftOut = (column: number): boolean => width > 2 && isOtherName(header?.cells[column] ?? '');
  const open = profiles.filter(
    ({ column }) => column !== header?.word && column !== header?.clue && !isLeftOut(column),
  );
  if (header?.word !== undefined) return { words: header.word, clue: header.clue ?? longest(open)?.column };
  if (header?.clue !== undefined) {
    return { words: likeliestWords(open)?.column ?? (header.clue === 0 ? 1 : 0), clue: header.clue };
  }

  const languages = open.filter(({ column }) => isLanguageName(header?.cells[column] ?? ''));
  const [first, second] = languages.length > 1 ? languages : open;
  if (!first || !second) return { words: first?.column ?? profiles[0]?.column ?? 0 };
  if (open.length === 2 || languages.length > 1) {
    const isReversed = rows.length > 1 && first.wordsPerCell >= 3.5 && second.wordsPerCell <= 1.5;
    return isReversed
      ? { words: second.column, clue: first.column }
      : { words: first.column, clue: second.column };
  }
  if (open.every(holdsWords) || (rows.length === 1 && !header)) return { words: 'all' };
  const words = likeliestWords(open) ?? first;
  return { words: words.column, clue: longest(open.filter((profile) => profile !== words))?.column };
}

/** Leaves out columns that are empty or hold numbers, dates and the like. */
function profilesOf(rows: readonly Row[], width: number): Profile[] {
  return Array.from({ length: width }, (_, column) => {
    const cells = rows.map((row) => row.cells[column]?.trim() ?? '').filter((cell) => cell !== '');
    if (shareOf(cells, (cell) => hasText(cell) && !NOT_A_WORD.test(cell)) < 0.4) return [];
    const wordsPerCell = cells.reduce((sum, cell) => sum + weightOf(cell), 0) / cells.length;
    return { column, wordsPerCell, variety: new Set(cells).size / rows.length };
  }).flat();
}

/** "A tree" is a clue, though it is no longer than "ice cream". */
function weightOf(cell: string): number {
  return wordCount(cell) + (/^an? /i.test(cell) ? 1 : 0);
}

function holdsWords({ wordsPerCell }: Profile): boolean {
  return wordsPerCell <= MOST_WORDS_PER_WORD_CELL;
}

/** A column that keeps repeating itself holds topics or parts of speech. */
function likeliestWords(profiles: readonly Profile[]): Profile | undefined {
  const candidates = profiles.filter(holdsWords);
  return candidates.find(({ variety }) => variety > 0.7) ?? candidates[0] ?? profiles[0];
}

function longest(profiles: readonly Profile[]): Profile | undefined {
  return profiles.toSorted((one, other) => other.wordsPerCell - one.wordsPerCell)[0];
}
