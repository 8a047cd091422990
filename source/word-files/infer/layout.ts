import { printable } from '../../engine/text.ts';
import type { NoteFacts } from '../../messages/notes.ts';
import type { Row } from '../blocks.ts';
import { type Named, schoolTermIn } from '../names.ts';
import type { Notes } from '../notes.ts';
import { namesToOffer, refuseChoice } from '../refusal.ts';
import { filled, shareOf } from '../sample.ts';
import { isPartName } from '../text-patterns.ts';
import { columnsOf } from './columns.ts';
import { isSameName, topOf } from './header.ts';
import type { FoundList } from './outline.ts';
import { profilesOf } from './profile.ts';
import type { Columns, Evidence, Pair } from './side-by-side.ts';

/** The player chooses a column by a header's name or a number from 1, and may choose `none` for the clues. */
export type WordChoice = {
  readonly sections?: readonly string[];
  readonly wordColumn?: string;
  readonly clueColumn?: string;
  readonly encoding?: string;
  readonly language?: string;
};

/** `sections` are the columns that name each row's section, from the outermost. */
export type Layout = Evidence & Columns & { readonly sections: readonly number[]; readonly has: Named };

export function layoutOf(list: FoundList, { wordColumn, clueColumn, language }: WordChoice): Layout {
  const asked = [wordColumn ?? '', clueColumn === 'none' ? '' : (clueColumn ?? '')];
  const top = topOf(list, asked);
  const widest = Math.max(top.names.length, ...top.rows.map(({ cells }) => cells.length), 1);
  const [word, clue] = asked.map((name) => columnNamed(name, top.names, widest));
  if (word !== undefined && word === clue) refuseChoice({ code: 'sameColumnTwice' });
  const usual = list.delimiter && (top.names.length || (hasTwoColumns(top.rows, list.delimiter) && 2));
  const width = Math.max(usual || widest, (word ?? 0) + 1, (clue ?? 0) + 1);
  const evidence = { ...top, list, width, profiles: profilesOf(top.rows, top.names, width) };
  const columns = columnsOf(evidence, { word, clue }, language);
  const pairs = columns.pairs.map((pair) => (clueColumn === 'none' ? { ...pair, clue: undefined } : pair));
  return { ...evidence, ...columns, pairs, sections: sectionColumns(evidence, pairs), has: { word, clue } };
}

/** A number past the last column may be a name, such as 2024. */
function columnNamed(name: string, names: readonly string[], width: number): number | undefined {
  const number = /^\d+$/.test(name) ? Number(name) : 0;
  const column =
    number >= 1 && number <= width ? number - 1 : names.findIndex((cell) => isSameName(cell, name));
  return column < 0 ? undefined : column;
}

/** If most rows of a table with no header are a word and a clue, the rest of a longer row is its clue. */
function hasTwoColumns(rows: readonly Row[], delimiter: string): boolean {
  const wide = rows.map(({ cells }) => cells).filter((cells) => cells.length > 1);
  // In `maple,a tall, red tree`, the space tells the comma of a clue from the comma between cells.
  const isTight = delimiter === ',' && shareOf(wide, (cells) => cells[1]?.startsWith(' ')) < 0.2;
  const isPair = (cells: string[]): boolean =>
    cells.slice(2).every((cell) => isTight && cell.startsWith(' '));
  return shareOf(wide, isPair) >= 0.4;
}

/** A school term's column comes first, and then that of the weeks, or else of the lessons or topics. */
function sectionColumns({ names, rows, profiles, list }: Evidence, pairs: readonly Pair[]): number[] {
  const isFree = (column: number): boolean =>
    list.source !== 'typed' && !pairs.some(({ word }) => word === column);
  const term = schoolTermIn(names);
  const all = profiles.flatMap(({ role, column }) => (role === 'section' && column !== term ? column : []));
  const isWeek = (column: number): boolean =>
    /^w/i.test(names[column] ?? '') || isPartName(rows[0]?.cells[column] ?? '');
  return [term ?? [], all.find(isWeek) ?? all[0] ?? []].flat().filter(isFree);
}

export function columnNames({ names, width }: Layout): string[] {
  return names.length === 0 && width === 1 ? [] : Array.from({ length: width }, (_, at) => names[at] ?? '');
}

export function refuseColumn(name: string, layouts: readonly Layout[]): never {
  const names = filled([...new Set(layouts.flatMap(columnNames))]);
  const facts = { name: printable(name), columns: Math.max(1, ...layouts.map(({ width }) => width)) };
  if (names.length === 0) refuseChoice({ code: 'noColumnNames', ...facts });
  refuseChoice({ code: 'noSuchColumn', ...facts, ...namesToOffer(names) });
}

export function noteGuesses(layout: Layout, notes: Notes): void {
  const { list, header, evidence, rows, pairs, certainty, width } = layout;
  const { word = 0, clue, articles = [], readings = [] } = pairs[0] ?? {};
  const line = (header ?? rows[0])?.line;
  if (header && evidence !== 'plain')
    notes.add(width > 1 ? 'header' : 'loneHeader', line, evidence === 'unknown' && certainty === 'likely');
  const used = [word, clue, ...articles, ...readings, ...layout.sections];
  if (pairs.length === 1 && !list.header && layout.profiles.some(({ column }) => !used.includes(column)))
    notes.add('otherColumns', line);
  const guess = guessedColumns(layout);
  if (guess) notes.add(guess, line, certainty === 'doubtful');
}

function guessedColumns(layout: Layout): NoteFacts | undefined {
  const { list, header, rows, names, pairs, certainty, width } = layout;
  if (pairs.length > 1 && pairs.some(({ clue }) => clue !== undefined)) return { code: 'sideBySide' };
  if (pairs.length > 1) return { code: rows.length > 1 || header ? 'everyColumn' : 'split' };
  const { word = 0, clue } = pairs[0] ?? {};
  const isDoubt = certainty === 'doubtful';
  if (certainty === 'named' || (list.source === 'cards' && names.length > 0 && !isDoubt)) return undefined;
  if (clue !== undefined) return { code: 'pair', wordColumn: word + 1, clueColumn: clue + 1 };
  return isDoubt || (!header && width > 1) ? { code: 'column', wordColumn: word + 1 } : undefined;
}
