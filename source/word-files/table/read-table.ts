import type { Reading } from '../reading.ts';
import { sampleOf } from '../text/sample.ts';
import { type Columns, columnsOf } from './columns.ts';
import { countDetailRows, type Header, headerOf } from './header.ts';
import type { Row } from './row.ts';
import { rowAdder } from './row-adder.ts';

export type Table = {
  /** One row a line, with the outline already stripped. */
  readonly lines: readonly string[];
  cellsOf(line: string): string[];
  /** Puts a clue together again where it was typed with the separator in it and no quotes. */
  readonly joiner?: string;
  /** A typed list has a header only if it is unmistakable. */
  readonly mayGuessHeader: boolean;
  /** Every cell is known to be a word. */
  readonly isList?: boolean;
};

/** Columns beyond these play no part in working out the layout. */
const WIDEST_JUDGED = 100;

export function readTable(table: Table, reading: Reading): void {
  const { lines, cellsOf } = table;
  const sampled = sampleOf(lines).map(({ index }) => ({
    index,
    cells: cellsOf(lines[index] ?? '').slice(0, WIDEST_JUDGED),
  }));
  const detailRows = countDetailRows(sampled);
  const found = headerOf(sampled.slice(detailRows), lines);
  const header = found?.isGuess && !table.mayGuessHeader ? undefined : found;
  const topIndex = header?.index ?? (detailRows > 0 ? (sampled[detailRows]?.index ?? 0) : 0);
  const rows = sampled.filter(({ index }) => index >= topIndex && index !== header?.index);
  const width = header?.cells.length ?? usualWidth(rows);
  const columns: Columns = table.isList ? { words: 'all' } : columnsOf(rows, width, header);
  noteGuesses(columns, header, rows, reading);

  const addRow = rowAdder(columns, width, table.joiner, reading);
  lines.forEach((line, index) => {
    if (line.trim() === '' || index === header?.index) return;
    if (index < topIndex) reading.notes.add('Skipped a line above the table', index + 1);
    else if (header && !header.isGuess && line === lines[header.index]) {
      reading.notes.add('Skipped a repeat of the header', index + 1);
    } else addRow(cellsOf(line), index + 1);
  });
}

/** The median, so that a heading or a stray comma does not count. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  return widths.sort((one, other) => one - other)[widths.length >> 1] ?? 1;
}

function noteGuesses(
  { words, clue }: Columns,
  header: Header | undefined,
  rows: Row[],
  { notes, isTable }: Reading,
): void {
  const line = (header?.index ?? rows[0]?.index ?? 0) + 1;
  if (header?.isGuess) notes.add('Skipped what looks like a header', line);
  if (words === 'all') {
    notes.add(rows.length > 1 ? 'Read every column as words' : 'Split the line into separate words', line);
    return;
  }
  if (clue === undefined && !header && (!isTable || rows.some(({ cells }) => cells.length > 1))) {
    notes.add(`Read column ${words + 1} of a table as words`, line);
  }
  if (clue !== undefined && (header?.word === undefined || header.clue === undefined)) {
    notes.add(`Read column ${words + 1} as words and column ${clue + 1} as their clues`, line);
  }
}
