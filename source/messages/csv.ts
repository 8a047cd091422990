/** Without it, Excel reads the file in the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet may also split at a semicolon or a comma, quotes or not, and so begin a cell there. */
const BEFORE_A_FORMULA = /(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function csvHeader(columns: readonly string[]): string {
  return BYTE_ORDER_MARK + csvLine(columns);
}

/** A row for a spreadsheet, as in RFC 4180. An apostrophe keeps any formula as text. */
export function csvLine(cells: readonly (string | number | undefined)[]): string {
  return `${cells.map((cell) => (typeof cell === 'string' ? cellOf(cell) : cell)).join()}\r\n`;
}

function cellOf(text: string): string {
  if (/^(\w[\w-]*)?$/.test(text)) return text;
  const safe = text.replace(BEFORE_A_FORMULA, "$1'");
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
