import Papa from 'papaparse';
import type { AddRow, Blocks, Row } from '../blocks.ts';
import { limit, MOST_ROWS } from '../limits.ts';
import { namedColumns } from '../names.ts';
import { isComment, markdownTitle } from '../text-patterns.ts';

const NAMED_DELIMITERS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const EXCEL_DELIMITER = /^"?sep=([\t,;|])/i;
/** Anki's settings are comments at the top of the file, such as `#separator:tab`. */
const ANKI_SETTING =
  /^#\s*(separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column)\s*:(.*)/i;
/** This stands for a quote that opens no cell. Clean text has no NUL of its own. */
const STRAY_QUOTE = '\0';
const PIECE_LENGTH = 65_536;

type Settings = ReadonlyMap<string, string>;

/** Reads CSV, TSV and the like. Excel's `sep=;` and Anki's `#separator:tab` overrule the `likely` delimiter. */
export function parseDelimited(text: string, likely: string, blocks: Blocks): void {
  const lines = text.split('\n', 100);
  const settings = ankiSettings(lines);
  const separator = settings.get('separator') ?? '';
  const excel = EXCEL_DELIMITER.exec(lines[0] ?? '')?.[1];
  const anki = NAMED_DELIMITERS.get(separator.trim().toLowerCase()) ?? /^[\t,;|: ]/.exec(separator)?.[0];
  const delimiter = excel ?? anki ?? likely;
  const isAnki = [...settings.keys()].some((key) => /^separator|^html|column/.test(key));
  const shape = { source: 'delimited', delimiter } as const;
  const addRow = isAnki ? ankiTable(lines, settings, delimiter, blocks) : blocks.addTable(shape);
  let last = 0;
  checkLimits(text, delimiter);
  forEachRow(text, delimiter, (row, source) => {
    const { line } = row;
    // A quoted field that begins with # is no comment, so it is the source that counts.
    if (excel && line === 1) blocks.notes.add('settings', line);
    else if (source.startsWith('```')) blocks.notes.add('fence', line);
    else if (isComment(source)) {
      blocks.notes.add('comment', line, mayBeWord(row, source));
      const title = !isAnki && markdownTitle(source, last < line - 1 || line === 1)?.replace(/[\t,;]+$/, '');
      if (title) addRow({ cells: [title], line, spans: true });
    } else addRow(row);
    if (source.length > row.cells.length) last = line;
  });
}

/** A row such as `#1 fan,a keen one` has the table's shape, though it begins as a comment does. */
function mayBeWord({ cells: [, second = ''] }: Row, source: string): boolean {
  return /^\S/.test(second) && !ANKI_SETTING.test(source);
}

function checkLimits(text: string, delimiter: string): void {
  let count = 0;
  for (let start = 0; start < text.length; count++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const long = end - start > MOST_ROWS ? text.slice(start, end) : undefined;
    if (long) limit('cellsInLine', long.split(delimiter, MOST_ROWS + 1).length);
    if (long?.includes('"')) limit('charactersInLine', long.length);
    start = end;
  }
  limit('lines', count);
}

function forEachRow(text: string, delimiter: string, take: (row: Row, source: string) => void): void {
  const strict = withStrictQuotes(text, delimiter);
  const endOfLine = (from: number): number => strict.indexOf('\n', from) + 1 || strict.length;
  const hasQuotes = text.includes('"');
  let [start, line, length] = [0, 1, PIECE_LENGTH];
  const add = (row: string[]): void => {
    const source = strict.slice(start, endOfLine(start));
    // Quotes make the parser leave spare places in its arrays, which would double a long table's memory.
    const exact = hasQuotes ? row.splice(0) : row;
    const cells = strict === text ? exact : exact.map((cell) => cell.replace(STRAY_QUOTE, '"'));
    const hasLines = hasQuotes && source.includes('"') && cells.some((cell) => cell.includes('\n'));
    const lines = hasLines ? cells.join().split('\n').length : 1;
    take({ cells, line }, source);
    line += lines;
    start += source.length;
    for (let more = 1; more < lines; more++) start = endOfLine(start);
  };
  // The text is parsed in pieces, since a call for each row is slow and all the rows at once are large.
  while (start < strict.length) {
    const { data } = Papa.parse<string[]>(strict.slice(start, start + length), { delimiter, newline: '\n' });
    const rows = start + length < strict.length ? data.slice(0, -1) : data;
    length = rows.length > 0 ? PIECE_LENGTH : 2 * length;
    for (const row of rows) add(row);
  }
}

/** People type spaces around a quoted cell, and quotes that close too soon or never, which CSV forbids. */
function withStrictQuotes(text: string, delimiter: string): string {
  const [start, end, rest] = [`(?<=^|[${delimiter}])`, `(?=[${delimiter}]|$)`, '[^"]*(?:""[^"]*)*"'];
  // A pattern that begins with the quote is the quicker way to learn that all is well.
  const quote = new RegExp(`"(?<=${start}")${rest}${end}|"`, 'gm');
  const opening = new RegExp(`${start} *(?:("${rest}) *${end}|")`, 'gm');
  for (let found = quote.exec(text); found; found = quote.exec(text))
    if (found[0] === '"') return text.replace(opening, (all, cell) => cell ?? all.replace('"', STRAY_QUOTE));
  return text;
}

function ankiSettings(lines: readonly string[]): Settings {
  const settings = new Map<string, string>();
  for (let index = 0; lines[index]?.startsWith('#'); index++) {
    const [, key, value = ''] = ANKI_SETTING.exec(lines[index] ?? '') ?? [];
    if (key) settings.set(key.toLowerCase(), value);
  }
  return settings;
}

/** The columns that Anki keeps its books in are emptied, so that the others keep their numbers. */
function ankiTable(lines: string[], settings: Settings, delimiter: string, blocks: Blocks): AddRow {
  const kept = ['deck', 'guid', 'notetype', 'tags'].map((key) => Number(settings.get(`${key} column`)) - 1);
  const namesIn = (text: string | undefined): string[] | undefined =>
    text?.split(delimiter, 100).map((name) => name.trim().replace(/^"(.*)"$/, '$1'));
  const header = namesIn(settings.get('columns'));
  const first = namesIn(lines.find((line) => !isComment(line))) ?? [];
  const isHeaded = !header && namedColumns(first).word !== undefined && kept.every(Number.isNaN);
  const isLiteral = /^\s*false/i.test(settings.get('html') ?? '');
  const addRow = blocks.addTable({ source: isHeaded ? 'delimited' : 'cards', header, isLiteral });
  return ({ cells, line }) => {
    const path = [cells[kept[0] ?? -1] ?? settings.get('deck') ?? ''];
    addRow({ cells: cells.map((cell, column) => (kept.includes(column) ? '' : cell)), line, path });
  };
}
