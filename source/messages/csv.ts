/** Without it, Excel reads the file in the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet may also split at a semicolon or a comma, quotes or not, and so begin a cell there. */
const BEFORE_A_FORMULA = /(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A table for a spreadsheet, as in RFC 4180. An apostrophe keeps any formula as text. */
export function csvOf<Row>(columns: readonly (keyof Row & string)[], rows: readonly Row[]): string {
  const lines = rows.map((row) => columns.map((column) => cellOf(`${row[column] ?? ''}`)).join());
  return `${BYTE_ORDER_MARK}${[columns.join(), ...lines].join('\r\n')}\r\n`;
}

function cellOf(text: string): string {
  if (/^(\w[\w-]*)?$/.test(text)) return text;
  const safe = text.replace(BEFORE_A_FORMULA, "$1'");
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
