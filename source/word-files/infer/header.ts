import type { Row } from '../blocks.ts';
import { cleanText, singleSpaced } from '../clean.ts';
import {
  isOtherName,
  isWordName,
  languageOf,
  namedColumns,
  nameOf,
  namesWordAndClue,
  roleOf,
} from '../names.ts';
import { commonest, filled, shareOf } from '../sample.ts';
import { hasText, isCapitalised, isPartName, wordCount } from '../text-patterns.ts';
import type { FoundList } from './outline.ts';
import { cellsIn, isLabel } from './profile.ts';

/** This says how sure it is that a row is a header. It is `unknown` if only the row's look says so. */
type Evidence = 'plain' | 'likely' | 'unknown';

export type Top = {
  readonly names: readonly string[];
  readonly header?: Row;
  readonly evidence?: Evidence;
  /** Of the rows over the header, the last may hold the titles of tables that stand side by side. */
  readonly above: readonly Row[];
  readonly rows: readonly Row[];
};

/** Titles and export details may take this many rows above a header. */
const DEEPEST_HEADER = 12;
const DETAIL = /:$|^(?:name|date|class|teacher|title|author|source|report|(?:export|generat|creat)\w*\b.*)$/i;

const tidy = (name: string): string => singleSpaced(cleanText(name.slice(0, 200)));

/** `asked` holds the names of columns that the player chose, which make a header of the row that has them. */
export function topOf(list: FoundList, asked: readonly string[]): Top {
  const all = list.sample.filter(({ cells }) => cells.some((cell) => hasText(cell) || isPartName(cell)));
  if (list.source === 'cards') return { names: list.header?.map(tidy) ?? [], above: [], rows: all };
  const details = countDetailRows(all);
  const [upper, evidence] = headerOf(all.slice(details), list, asked) ?? [];
  if (!upper) return { names: [], above: all.slice(0, details), rows: all.slice(details) };
  const [lower, below] = all.slice(all.indexOf(upper) + 1);
  const header = lower && isSecondHeader(lower, below) ? lower : upper;
  const place = all.indexOf(header);
  const length = Math.max(upper.cells.length, header.cells.length);
  const names = Array.from(
    { length },
    (_, at) => tidy(header.cells[at] ?? '') || tidy(upper.cells[at] ?? ''),
  );
  const rows = all.slice(place + 1).filter((row) => !repeats(row, header));
  return { names, header, evidence, above: all.slice(0, place), rows };
}

export function repeats({ cells }: Row, header: Row): boolean {
  return cells[0] === header.cells[0] && cells.join() === header.cells.join();
}

export function isSameName(cell: string, name: string): boolean {
  const [one, other] = [cell, name].map((text) => text.trim().normalize().toUpperCase());
  return one !== '' && one === other;
}

function headerOf(
  rows: readonly Row[],
  list: FoundList,
  asked: readonly string[],
): [Row, Evidence] | undefined {
  const top = rows.slice(0, list.source === 'typed' ? 1 : DEEPEST_HEADER);
  const plain = top.find(({ cells }) => namesWordAndClue(cells));
  if (plain) return [plain, 'plain'];
  // A lone cell over a wide table is its title, unless it says Word.
  const isWide = shareOf(rows, ({ cells }) => filled(cells).length > 1) >= 0.5;
  const isTitle = ({ cells }: Row): boolean => isWide && filled(cells).length < 2 && !cells.some(isWordName);
  const [first, ...below] = rows.filter((row) => !isTitle(row));
  if (!first) return undefined;
  if (first.cells.some((cell) => asked.some((name) => hasText(name) && isSameName(cell, name))))
    return [first, 'plain'];
  const evidence = list.source === 'array' ? undefined : evidenceFor(first, below, list.source);
  return evidence && [first, evidence];
}

/** A header has names that are known, or is unlike the columns under it. */
function evidenceFor(row: Row, below: readonly Row[], source: FoundList['source']): Evidence | undefined {
  const names = filled(row.cells);
  const next = below.find((one, place) => place > 0 || !isSecondHeader(one, below[1]))?.cells ?? [];
  const isAcross = (test: (cell: string) => unknown): boolean =>
    next.length > 0 && names.filter(test).length >= Math.min(names.length, 2) && !next.some(test);
  if (names.length > 1 && isAcross(languageOf)) return 'likely';
  if (source === 'typed') return undefined;
  const isBold = names.length > 1 && row.bold === 'whole' && below.some(({ bold }) => bold !== 'whole');
  if (isBold || isAcross(isPartName)) return 'likely';
  // "term, a part of the school year" is a word with its clue, and "word, 120" one with its count.
  if (names.some((name) => /sentence|number/.test(kindOf(name)) && name !== '#')) return undefined;
  const contrasts = contrastsWith(row, below);
  if (hasKnownNames(row, below.length > 0, contrasts.length > 0)) return 'likely';
  const isWhollyUnlike = contrasts.length === names.length && names.every(isCapitalised);
  const standsOut = isWhollyUnlike || contrasts.some((kind) => /number|part|label|script/.test(kind));
  const canTell = below.length > 1 && (names.length > 1 || source === 'sheet');
  return canTell && standsOut ? 'unknown' : undefined;
}

function contrastsWith(row: Row, below: readonly Row[]): string[] {
  return row.cells.slice(0, 100).flatMap((name, column) => {
    const kinds = cellsIn(below, column).map(kindOf);
    const usual = commonest(kinds);
    const isUnlike = name.trim() && usual !== kindOf(name) && shareOf(kinds, (kind) => kind === usual) > 0.85;
    return isUnlike ? (usual ?? []) : [];
  });
}

function hasKnownNames({ cells }: Row, hasRows: boolean, hasContrast: boolean): boolean {
  const names = filled(cells);
  const { word, clue } = namedColumns(cells);
  if (word !== undefined && clue !== undefined) return true;
  if (names.length < 2) return hasRows && word !== undefined;
  const known = names.filter((name) => roleOf(name) || isOtherName(name));
  // "palabra, word" is a word with its translation.
  const areKnown = new Set(known.map(roleOf)).size > 1 || new Set(known.map(nameOf)).size === 1;
  const isSetOff = hasContrast || names.every(isCapitalised) || names.some((name) => name.includes('_'));
  const isPlain =
    known.length > 1 ? known.length * 3 > names.length * 2 : /^(?:word|clue)s?$/i.test(known[0] ?? '');
  return (hasRows || known.length > 2) && areKnown && (isSetOff || isPlain);
}

function kindOf(cell: string): string {
  if (isPartName(cell)) return 'part';
  if (!hasText(cell)) return cell.trim() ? 'number' : 'empty';
  if (isLabel(cell)) return 'label';
  if (wordCount(cell) > 3 || /^ *(?:an?|the|to) /i.test(cell)) return 'sentence';
  if (/^ *[\u0370-\uD7FF]/.test(cell)) return 'script';
  return isCapitalised(cell.trim()) ? 'capitalised' : 'small';
}

/** A second header is like "Singular, Plural" under "Masculine", or "Word, Sentence" under "Week 1, Week 2". */
function isSecondHeader(row?: Row, below?: Row): boolean {
  if (!row || !below) return false;
  const names = filled(row.cells);
  const areKnown = names.every(roleOf) && !names.some(isPartName) && !filled(below.cells).every(roleOf);
  const isBolder = row.bold === 'whole' && below.bold !== 'whole';
  return names.length > 1 && (isBolder || (areKnown && names.every(isCapitalised)));
}

/** Rows of details such as "Exported by, Ana" may stand above the table, with a gap below them. */
function countDetailRows(rows: readonly Row[]): number {
  const count = rows.findIndex((row, place) => (rows[place + 1]?.line ?? 0) > row.line + 1) + 1;
  const isDetail = ({ cells: [label = '', value] }: Row): boolean =>
    value !== undefined && DETAIL.test(label.trim()) && isCapitalised(label);
  return count <= DEEPEST_HEADER && shareOf(rows.slice(0, count), isDetail) >= 0.5 ? count : 0;
}
