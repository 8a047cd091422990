import { UsageProblem } from '../../engine/problem.ts';
import type { Table } from '../contents.ts';
import { listed, type Notes } from '../notes.ts';
import { isSameName, topOf } from './header.ts';
import { schoolTermIn } from './names.ts';
import { profilesOf, sectionColumn, usualWidth } from './profile.ts';
import { type Columns, type Evidence, suggestColumns } from './suggest.ts';

/** A column is a header's name or a number from 1, and the clues may be `none`. */
export type ColumnChoice = {
  readonly wordColumn?: string;
  readonly clueColumn?: string;
  readonly language?: string;
};

/** How one table is read. `lacks` holds the player's columns that it does not have. */
export type Layout = Evidence & Columns & { readonly lacks: readonly string[] };

export function layoutOf(table: Table, { wordColumn, clueColumn, language }: ColumnChoice): Layout {
  const asked = [wordColumn, clueColumn === 'none' ? undefined : clueColumn];
  const top = topOf(
    table,
    asked.flatMap((name) => (name === undefined || /^\d+$/.test(name) ? [] : name)),
    language,
  );
  const widest = Math.max(top.names.length, ...top.rows.map(({ cells }) => cells.length), 1);
  const [word, clue] = asked.map((name) => columnNamed(name, top.names, widest));
  if (word !== undefined && word === clue) {
    throw new UsageProblem(
      'The words and the clues cannot be the same column. Choose another, or none, for the clues.',
    );
  }
  const usual = top.names.length || (table.kind === 'cards' ? widest : usualWidth(top.rows, table.joiner));
  const width = Math.max(usual, (word ?? 0) + 1, (clue ?? 0) + 1);
  const section = width > 1 && table.kind !== 'pairs' ? sectionColumn(top) : undefined;
  const term = schoolTermIn(top.names);
  const evidence = {
    ...top,
    table,
    width,
    profiles: profilesOf(top.rows, width),
    section: section === word ? undefined : section,
    term: term === word ? undefined : term,
  };
  const columns: Columns =
    table.kind === 'list' && !word && clue !== 0
      ? { pairs: [{ word: 0, clue: 1 }], certainty: 'named' }
      : suggestColumns(evidence, { word, clue }, language);
  const pairs =
    clueColumn === 'none' ? columns.pairs.map((pair) => ({ ...pair, clue: undefined })) : columns.pairs;
  const lacks = asked.flatMap((name, place) =>
    name !== undefined && [word, clue][place] === undefined ? name : [],
  );
  return { ...evidence, ...columns, pairs, lacks };
}

/** A number past the last column may be a name, such as 2024. */
function columnNamed(name: string | undefined, names: readonly string[], width: number): number | undefined {
  if (name === undefined || name.trim() === '') return undefined;
  const number = /^\d+$/.test(name) ? Number(name) : 0;
  const column =
    number >= 1 && number <= width ? number - 1 : names.findIndex((cell) => isSameName(cell, name));
  return column < 0 ? undefined : column;
}

/** One name for each column, '' where it has none; and nothing for a plain list. */
export function columnNames({ names, width, table }: Layout): string[] {
  if (names.length === 0 && (table.kind === 'list' || table.kind === 'words' || width === 1)) return [];
  return Array.from({ length: width }, (_, column) => names[column] ?? '');
}

export function refuseColumn(name: string, layouts: readonly Layout[], file: string): never {
  const names = [...new Set(layouts.flatMap(columnNames))].filter((known) => known !== '');
  const width = Math.max(1, ...layouts.map((layout) => layout.width));
  const numbers = width > 1 ? `a number from 1 to ${width}` : 'the number 1';
  const choices =
    names.length > 0
      ? `Its columns are ${listed(names)}; or use ${numbers}.`
      : `It has no header: use ${numbers}.`;
  throw new UsageProblem(`${file} has no column ${listed([name])}. ${choices}`);
}

/** Says what was guessed about a table's header and columns. */
export function noteGuesses(layout: Layout, isExport: boolean, notes: Notes): void {
  const { table, header, evidence, rows, names, pairs, certainty, width } = layout;
  const [{ word, clue } = { word: 0 }] = pairs;
  const line = table.lines[(header ?? rows[0])?.index ?? 0];
  const note = (message: string, cure: string): void => {
    if (certainty === 'doubtful') notes.doubt(`${message}; ${cure}`, line);
    else notes.add(message, line);
  };
  if (evidence === 'unknown' && width === 1) {
    notes.doubt('Skipped what looks like a header; if it is a word, put a row that says Word above it', line);
  } else if (evidence === 'unknown' && certainty === 'likely') {
    notes.doubt(
      'Skipped what looks like a header, with unknown names; check --word-column and --clue-column',
      line,
    );
  } else if (header && evidence !== 'plain') notes.add('Skipped what looks like a header', line);

  if (pairs.length > 1) {
    const every = pairs.some((pair) => pair.clue !== undefined)
      ? 'Read the lists that stand side by side'
      : 'Read every column as words';
    note(
      rows.length > 1 || header ? every : 'Split the line into separate words',
      'to play one, choose it with --word-column',
    );
  } else if (
    certainty === 'named' ||
    (table.kind === 'cards' && names.length > 0 && certainty === 'likely')
  ) {
    return;
  } else if (clue !== undefined) {
    note(
      `Read column ${word + 1} as words and column ${clue + 1} as their clues`,
      'choose others with --word-column and --clue-column',
    );
  } else if (certainty === 'doubtful' || (!header && (width > 1 || (table.kind === 'grid' && !isExport)))) {
    note(`Read column ${word + 1} of a table as words`, 'choose another with --word-column');
  }
}
