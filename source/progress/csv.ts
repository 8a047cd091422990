import type { Report } from './report.ts';
import { rowsOf } from './report-rows.ts';
import { marksTable } from './sheets.ts';

const COLUMNS = ['player', 'word', 'state', 'tries', 'misses', 'due', 'lastWrong', 'helped', 'clue'] as const;
/** Without it, Excel reads the file in the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet may also split at a semicolon or a comma, quotes or not, and so begin a cell there. */
const BEFORE_A_FORMULA = /(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Gives a line at a time, since there may be one for every player and word. */
export function* csvOf({ players, tests }: Report): Generator<string> {
  const marks = tests && marksTable(tests);
  yield BYTE_ORDER_MARK + csvLine(marks?.header ?? COLUMNS);
  for (const row of marks?.rows ?? []) yield csvLine(row);
  for (const row of rowsOf(players)) yield csvLine(COLUMNS.map((column) => row[column]));
}

/** The row follows RFC 4180. An apostrophe keeps any formula as text. */
export function csvLine(cells: readonly (string | number | undefined)[]): string {
  return `${cells.map((cell) => (typeof cell === 'string' ? cellOf(cell) : cell)).join()}\r\n`;
}

function cellOf(text: string): string {
  if (/^(\w[\w-]*)?$/.test(text)) return text;
  const safe = text.replace(BEFORE_A_FORMULA, "$1'");
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
