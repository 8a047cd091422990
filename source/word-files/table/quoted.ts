import { CsvError, type Options, parse } from 'csv-parse/sync';
import type { Notes } from '../notes.ts';
import { commonest } from '../text/layout.ts';

/** Spaces after a closing quote are dropped, unless text follows them, as in `"sweet" sap`. */
const ATTEMPTS: readonly Options[] = [{ trim: true }, { ltrim: true }];
const ROWS_FOR_WIDTH = 50;

/**
 * The rows of a table with quotes, with tabs between their cells, each at the index of its first line.
 * Gives nothing if the quotes do not pair up, as in an export that never quotes.
 */
export function unquoted(lines: readonly string[], delimiter: string, notes: Notes): string[] | undefined {
  const text = lines.join('\n');
  for (const attempt of ATTEMPTS) {
    const records = recordsOf(text, delimiter, attempt);
    // A quote left at the start of a cell of several lines has swallowed the rows below it.
    if (records?.every((cells) => !cells.some((cell) => cell.startsWith('"') && cell.includes('\n')))) {
      return rowsOf(records, notes);
    }
  }
  const unpaired = lines.findIndex((line) => line.split('"').length % 2 === 0);
  notes.add('Read quotation marks as text, as one is not closed', Math.max(unpaired, 0) + 1);
  return undefined;
}

function recordsOf(text: string, delimiter: string, attempt: Options): string[][] | undefined {
  const options = {
    ...attempt,
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
  };
  try {
    // The parser builds an error for each row that is not as wide as the first, which is slow,
    // so an empty row of the usual width goes in front of any title.
    const width =
      commonest(parse(text, { ...options, to: ROWS_FOR_WIDTH }).map((cells) => cells.length)) ?? 1;
    return parse(`${delimiter.repeat(width - 1)}\n${text}`, options).slice(1);
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

function rowsOf(records: readonly string[][], notes: Notes): string[] {
  const rows: string[] = [];
  for (const cells of records) {
    const row = cells.map((cell) => (cell.includes('\t') ? cell.replaceAll('\t', ' ') : cell)).join('\t');
    if (row.includes('\n')) {
      notes.add('Joined the lines of a cell', rows.length + 1);
      const parts = row.split('\n');
      rows.push(parts.join(' '));
      for (const _ of parts.slice(1)) rows.push('');
    } else {
      rows.push(row);
    }
  }
  return rows;
}
