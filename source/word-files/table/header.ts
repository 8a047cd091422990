import { isNumberedPart } from '../text/headings.ts';
import { hasText } from '../text/sample.ts';
import {
  isClueName,
  isLanguageName,
  isOtherName,
  isWordName,
  type Named,
  namedColumns,
  nameOf,
  plainlyNamedColumns,
} from './column-names.ts';
import { filledCells, type Row, wordCount } from './row.ts';

export type Header = Row & Named & { readonly isGuess: boolean };

/** Titles and export details may take this many rows above a header. */
const DEEPEST_HEADER = 12;
const DETAIL = /:$|^(?:name|date|class|teacher|title|author|source|report|(?:export|generat|creat)\w*\b.*)$/i;

/** A row of names for both words and clues, or else a first row that is likely to be names. */
export function headerOf(rows: readonly Row[], lines: readonly string[]): Header | undefined {
  for (const row of rows.slice(0, DEEPEST_HEADER)) {
    const { word, clue } = plainlyNamedColumns(row.cells);
    if (word !== undefined && clue !== undefined) return { ...row, word, clue, isGuess: false };
  }
  const isWide = rows.filter((row) => filledCells(row).length > 1).length * 2 >= rows.length;
  const [first, next] = rows.filter((row) => !isWide || filledCells(row).length > 1);
  const top = rows[0];
  if (top && top !== first && filledCells(top).every(isWordName) && top.cells.length > 1) {
    return { ...top, ...namedColumns(top.cells), isGuess: true };
  }
  if (!first) return undefined;
  const named = namedColumns(first.cells);
  const isRuledOff = /^[\t :]*-{3}[-\t :]*$/.test(lines[first.index + 1] ?? '');
  return isRuledOff || readsAsNames(first, named, next) ? { ...first, ...named, isGuess: true } : undefined;
}

/** How many rows of details such as "Exported by, Ana" stand above the table, with a gap below them. */
export function countDetailRows(rows: readonly Row[]): number {
  const count = rows.findIndex((row, place) => (rows[place + 1]?.index ?? 0) > row.index + 1) + 1;
  if (count > DEEPEST_HEADER) return 0;
  const block = rows.slice(0, count);
  const details = block.filter(
    ({ cells }) => DETAIL.test(cells[0]?.trim() ?? '') && /^[A-Z]/.test(cells[0] ?? ''),
  );
  return details.length * 2 >= count ? count : 0;
}

function readsAsNames(row: Row, { word, clue }: Named, next: Row | undefined): boolean {
  const cells = filledCells(row).map((cell) => cell.trim());
  // "term, a part of the school year" is a word with its clue.
  if (cells.some((cell) => wordCount(cell) > 3 || /^(?:an?|the|to) /i.test(cell))) return false;
  if (word !== undefined && clue !== undefined) return true;
  if (!next) return false;
  if (cells.every(isNumberedPart)) return true;
  if (cells.filter(isLanguageName).length > 1) return !next.cells.some(isLanguageName);
  // "palabra, word" is a word with its translation, and "word, 120" one with its count.
  const isTranslation = (isName: (cell: string) => boolean): boolean =>
    cells.length === 2 && cells.every(isName) && new Set(cells.map(nameOf)).size === 2;
  if (isTranslation(isWordName) || isTranslation(isClueName)) return false;
  if (cells.some((cell) => /\d/.test(cell) && !hasText(cell))) return false;
  if (word === undefined && clue === undefined)
    return cells.length > 1 && cells.some(isOtherName) && isAboveNumber(row, next);
  if (cells.length === 1) return word !== undefined;
  // A name among unknown ones may be a word that happens to come first, unless the row is set like a header.
  const isKnown = (cell: string): boolean => isOtherName(cell) || isLanguageName(cell);
  if (cells.some(isKnown) || cells.every((cell) => /^\p{Lu}/u.test(cell))) return true;
  const isAboveClues = cells.length === 2 || next.cells.some((cell) => wordCount(cell) > 2);
  return (
    isAboveClues &&
    cells.every((cell) => wordCount(cell) < 3) &&
    cells.some((cell) => /^(?:word|clue)s?$/i.test(cell))
  );
}

function isAboveNumber({ cells }: Row, next: Row): boolean {
  return cells.some((cell, column) => isOtherName(cell) && /^\s*[\d.]+\s*$/.test(next.cells[column] ?? ''));
}
