import type { Reading } from '../reading.ts';
import { DECLARED_SEPARATOR } from '../text/layout.ts';
import { stripOutline } from '../text/outline.ts';
import { sampleOf } from '../text/sample.ts';
import { isWordName } from './column-names.ts';
import { readTable } from './read-table.ts';

const ANKI_COLUMN = /^#(?:guid|notetype|deck|tags) column:(\d+)/;
const ANKI_HEADER_LINES = 10;
/** `maple, river` alone in a text file is a short list, not a table of one row. */
const TWO_WORDS = /^[^\t]+\t (?!an? |the )[^\t ]+(?: [^\t ]+)?$/;

/** CSV, TSV and their kin. Rows are rewritten with tabs, so that later steps know of one separator and no quotes. */
export async function readDelimited(source: string[], delimiter: string, reading: Reading): Promise<void> {
  if (DECLARED_SEPARATOR.test(source[0] ?? '') && !source[0]?.startsWith('#')) {
    reading.notes.add('Skipped the line that names the separator', 1);
    source[0] = '';
  }
  const parsed = source.some((line) => line.includes('"'))
    ? (await import('./quoted.ts')).unquoted(source, delimiter, reading.notes)
    : undefined;
  const lines = withoutAnkiColumns(parsed ?? source.map((line) => withTabs(line, delimiter)), source);
  nameNumberColumn(lines);
  stripOutline(lines, reading.notes, (text) => text.includes('\t'));
  const isList = delimiter !== '\t' && reading.extension !== 'csv' && isLonePair(lines);
  const joiner = delimiter === '\t' ? ' ' : delimiter;
  readTable({ lines, cellsOf: (line) => line.split('\t'), joiner, mayGuessHeader: true, isList }, reading);
}

function withTabs(line: string, delimiter: string): string {
  return delimiter === '\t' ? line : line.replaceAll('\t', ' ').replaceAll(delimiter, '\t');
}

/** Anki's export names its bookkeeping columns in comments at the top. */
function withoutAnkiColumns(lines: string[], source: readonly string[]): string[] {
  const directives = source.slice(0, ANKI_HEADER_LINES).map((line) => ANKI_COLUMN.exec(line)?.[1]);
  const columns = directives.filter((column) => column !== undefined).map((column) => Number(column) - 1);
  if (columns.length === 0) return lines;
  return lines.map((line, index) => {
    if (source[index]?.startsWith('#')) return line;
    return line
      .split('\t')
      .map((cell, column) => (columns.includes(column) ? '' : cell))
      .join('\t');
  });
}

/** A header that begins with a column named `#` is not a comment. */
function nameNumberColumn(lines: string[]): void {
  const index = lines.findIndex((line) => /^\t? *# *\t/.test(line));
  const line = lines[index];
  if (line?.split('\t', 100).some(isWordName)) lines[index] = line.replace('#', 'No.');
}

function isLonePair(lines: readonly string[]): boolean {
  const sample = sampleOf(lines);
  return sample.length === 1 && sample.every(({ text }) => TWO_WORDS.test(text));
}
