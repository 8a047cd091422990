import type { Table } from '../contents.ts';
import { hasContent, hasText, isCapitalised, SAMPLE_LINES, shareOf, wordCount } from '../sample.ts';
import { isPartName } from '../text/headings.ts';
import {
  columnInLanguage,
  isBaseFormName,
  isClueName,
  isLanguageName,
  isOtherName,
  isWordName,
  namedColumns,
  nameOf,
  plainlyNamedColumns,
} from './names.ts';

/** `index` is the row's place in its table. The cells are as typed, spaces and all. */
export type Row = { readonly index: number; readonly line: number; readonly cells: readonly string[] };

/** The top of a table, from which its columns are judged. */
export type Top = {
  /** Empty if there is no header. */
  readonly names: readonly string[];
  readonly header?: Row;
  /** How sure it is that `header` is one: `unknown` if only its look says so. */
  readonly evidence?: 'plain' | 'likely' | 'unknown';
  /** The row over the header, which may hold the titles of tables that stand side by side. */
  readonly above?: Row;
  /** The index of the first row that is not a title, a detail or the header. */
  readonly start: number;
  readonly rows: readonly Row[];
};

/** Titles and export details may take this many rows above a header. */
const DEEPEST_HEADER = 12;
/** Columns beyond these play no part in working out the layout. */
const WIDEST_JUDGED = 100;
const DETAIL = /:$|^(?:name|date|class|teacher|title|author|source|report|(?:export|generat|creat)\w*\b.*)$/i;
const LANGUAGE_CODES = /^(?:en,(?:es|fr|de|it|pt|nl|pl|ru|ja|zh)|(?:es|fr|de|it|pt|nl|pl|ru|ja|zh),en)$/i;

/** `asked` holds the names of columns that the player chose, which make a header of the row that has them. */
export function topOf(table: Table, asked: readonly string[], language: string | undefined): Top {
  const all = sampleRows(table);
  if (table.header || ['list', 'words', 'cards'].includes(table.kind)) {
    return { names: table.header ?? [], start: 0, rows: all };
  }
  const details = countDetailRows(all);
  const rows = all.slice(details);
  const found = headerOf(rows, table, asked, language);
  if (!found) return { names: [], start: details > 0 ? (rows[0]?.index ?? 0) : 0, rows };
  const [header, evidence] = found;
  const names = header.cells.map((cell) => cell.trim());
  const below = rows.filter(
    ({ index, cells }) => index > header.index && cells.join() !== header.cells.join(),
  );
  return {
    names,
    header,
    evidence,
    above: all[all.indexOf(header) - 1],
    start: header.index + 1,
    rows: below,
  };
}

function sampleRows({ rows, lines }: Table): Row[] {
  const sample: Row[] = [];
  for (let index = 0; index < rows.length && sample.length < SAMPLE_LINES; index++) {
    const row = rows[index] ?? '';
    if (!hasText(row) && !/^\t*\d{4}-\d\d-\d\d\t/.test(row)) continue;
    const cells = row.split('\t', WIDEST_JUDGED).map((cell) => cell.slice(0, 1000));
    sample.push({ index, line: lines[index] ?? index, cells });
  }
  return sample;
}

function headerOf(
  rows: readonly Row[],
  { kind, headerLine }: Table,
  asked: readonly string[],
  language: string | undefined,
): [Row, Top['evidence']] | undefined {
  const top = rows.slice(0, DEEPEST_HEADER);
  const plain = top.find(({ cells }) =>
    Object.values(plainlyNamedColumns(cells)).every((column) => column !== undefined),
  );
  if (plain) return [plain, 'plain'];
  const isWide = shareOf(rows, (row) => filled(row).length > 1) >= 0.5;
  const body = rows.filter((row) => !isWide || filled(row).length > 1);
  // Titles such as "Week 1" may stand over the names of their columns.
  const isUnderTitles =
    body[0] && body[1] && filled(body[0]).every(isPartName) && body[1].cells.some(isWordName);
  const [first, ...below] = isUnderTitles ? body.slice(1) : body;
  if (!first) return undefined;
  if (first.cells.some((cell) => asked.some((name) => isSameName(cell, name)))) return [first, 'plain'];
  const hasLanguage =
    columnInLanguage(
      first.cells.map((cell) => (cell.length > 3 ? cell : '')),
      language,
    ) !== undefined;
  if (kind === 'items') return undefined;
  if (kind === 'pairs')
    return first.cells.every(isLanguageName) && !below[0]?.cells.some(isLanguageName)
      ? [first, 'likely']
      : undefined;
  const [lone] = rows;
  if (
    lone &&
    lone !== first &&
    filled(lone).every(isWordName) &&
    !first.cells.some(isWordName) &&
    lone.cells.length > 1
  ) {
    return [lone, 'likely'];
  }
  if (readsAsNames(first, below[0], hasLanguage)) return [first, 'likely'];
  const named =
    kind === 'sheet' &&
    top.find((row) => filled(row).some((cell) => isCapitalised(cell) && isWordName(cell)));
  if (named && named.index <= first.index + 2 && filled(first).length === 1) return [named, 'likely'];
  const marked = top.find(({ line }) => line === headerLine);
  if (marked) return [marked, 'likely'];
  return standsOut(first, below, kind === 'sheet') ? [first, 'unknown'] : undefined;
}

export function isSameName(cell: string, name: string): boolean {
  return cell.trim().normalize().toUpperCase() === name.trim().normalize().toUpperCase();
}

/** How many rows of details such as "Exported by, Ana" stand above the table, with a gap below them. */
function countDetailRows(rows: readonly Row[]): number {
  const count = rows.findIndex((row, place) => (rows[place + 1]?.line ?? 0) > row.line + 1) + 1;
  const isDetail = ({ cells: [label = ''] }: Row): boolean =>
    DETAIL.test(label.trim()) && /^[A-Z]/.test(label);
  return count <= DEEPEST_HEADER && shareOf(rows.slice(0, count), isDetail) >= 0.5 ? count : 0;
}

function readsAsNames(row: Row, next: Row | undefined, hasLanguage: boolean): boolean {
  const cells = filled(row);
  const { word, clue } = namedColumns(row.cells);
  if (next && cells.filter(isPartName).length >= Math.min(cells.length, 2) && !next.cells.some(isPartName))
    return true;
  const headsParts = (cell: string, column: number): boolean =>
    isOtherName(cell) && !/\d/.test(cell) && !isPartName(cell) && isPartName(next?.cells[column] ?? '');
  if (row.cells.some(headsParts)) return true;
  if (next && (hasLanguage || cells.filter(isLanguageName).length > 1))
    return !next.cells.some(isLanguageName);
  // "term, a part of the school year" is a word with its clue.
  if (cells.some((cell) => wordCount(cell) > 3 || /^(?:an?|the|to) /i.test(cell))) return false;
  if (word !== undefined && clue !== undefined) return true;
  if (!next) return false;
  if (LANGUAGE_CODES.test(cells.join())) return true;
  // "palabra, word" is a word with its translation, and "word, 120" one with its count.
  const isTranslation = (isName: (cell: string) => boolean): boolean =>
    cells.length === 2 && cells.every(isName) && new Set(cells.map(nameOf)).size === 2;
  if (isTranslation(isWordName) || isTranslation(isClueName) || cells.some(isNumber)) return false;
  if (cells.length === 1) return word !== undefined;

  const isKnown = (cell: string): boolean =>
    isOtherName(cell) || isLanguageName(cell) || isBaseFormName(cell);
  if (word === undefined && clue === undefined) {
    const isAboveNumber = row.cells.some((cell, column) => isOtherName(cell) && isNumber(next.cells[column]));
    return (
      isAboveNumber ||
      (cells.length > 2 && shareOf(cells, isKnown) >= 0.5 && !next.cells.some(isLanguageName))
    );
  }
  // A name among unknown ones may be a word that happens to come first, unless the row is set like a header.
  if (cells.some((cell) => isKnown(cell) || cell.includes('_')) || cells.every(isCapitalised)) return true;
  const isAboveClues = cells.length === 2 || next.cells.some((cell) => wordCount(cell) > 2);
  return (
    isAboveClues &&
    cells.every((cell) => wordCount(cell) < 3) &&
    cells.some((cell) => /^(?:word|clue)s?$/i.test(cell))
  );
}

/** Whether a row of unknown names differs from all the rows below it, as a header does. */
function standsOut(row: Row, below: readonly Row[], isSheet: boolean): boolean {
  const cells = filled(row);
  const isShort = cells.every(
    (cell) => wordCount(cell) <= 3 && !/^(?:An?|The|To) /.test(cell) && !isNumber(cell),
  );
  if (below.length < 2 || (cells.length === 1 ? !isSheet : !isShort)) return false;
  const isAbove = (isUnlike: (cell: string) => boolean): boolean =>
    row.cells.some((_, column) => below.every((other) => isUnlike(other.cells[column] ?? '')));
  if (cells.length > 1 && isAbove(isNumber)) return true;
  if (
    cells.length > 2 &&
    cells.every((cell) => wordCount(cell) === 1) &&
    isAbove((cell) => wordCount(cell) > 3)
  )
    return true;
  if (!cells.every(isCapitalised)) return false;
  if (!cells.some(isPartName) && isAbove(isPartName)) return true;
  // Columns may be left empty, for practice.
  if (cells.length > 2 && below.every((other) => filled(other).length === 1)) return true;
  return shareOf(below.flatMap(filled).filter(hasText), (cell) => /^\p{Ll}/u.test(cell)) > 0.85;
}

function isNumber(cell = ''): boolean {
  return /\d/.test(cell) && !hasText(cell);
}

function filled({ cells }: Row): string[] {
  return cells.filter(hasContent).map((cell) => cell.trim());
}
