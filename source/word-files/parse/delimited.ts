import Papa from 'papaparse';
import type { Blocks, Row } from '../blocks.ts';
import { limit, MOST_ROWS } from '../limits.ts';
import { namedColumns } from '../names.ts';
import { isComment, markdownTitle } from './comments.ts';

const NAMED_DELIMITERS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const EXCEL_DELIMITER = /^"?sep=([\t,;|])/i;
/** Anki's settings are comments at the top of the file, such as `#separator:tab`. */
const ANKI_SETTING =
  /^#\s*(separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column)\s*:(.*)/i;
/** Stands for a quote that opens no cell. Clean text has no NUL of its own. */
const STRAY_QUOTE = '\0';

type Settings = ReadonlyMap<string, string>;

/** CSV, TSV and their kin. Excel's `sep=;` and Anki's `#separator:tab` overrule the `likely` delimiter. */
export function parseDelimited(lines: readonly string[], likely: string, blocks: Blocks): void {
  const settings = ankiSettings(lines);
  const separator = settings.get('separator') ?? '';
  const excel = EXCEL_DELIMITER.exec(lines[0] ?? '')?.[1];
  const anki = NAMED_DELIMITERS.get(separator.trim().toLowerCase()) ?? /^[\t,;|: ]/.exec(separator)?.[0];
  const delimiter = excel ?? anki ?? likely;
  const isAnki = [...settings.keys()].some((key) => /^separator|^html|column/.test(key));
  const addRow = isAnki
    ? ankiTable(lines, settings, delimiter, blocks)
    : blocks.addTable({ source: 'delimited', delimiter });
  forEachRow(lines, delimiter, (row) => {
    const { line } = row;
    if (excel && line === 1) return blocks.notes.add('settings', line);
    // A quoted field that begins with # is no comment, so it is the line that counts.
    if (!isComment(lines[line - 1] ?? '')) return addRow(row);
    blocks.notes.add('comment', line);
    const title = !isAnki && markdownTitle(lines, line - 1)?.replace(/[\t,;]+$/, '');
    if (title) addRow({ cells: [title], line, spans: true });
  });
}

function forEachRow(lines: readonly string[], delimiter: string, take: (row: Row) => void): void {
  for (const line of lines) {
    if (line.length <= MOST_ROWS) continue;
    limit('cells in one line', line.split(delimiter, MOST_ROWS + 1).length);
    if (line.includes('"')) limit('characters in one line', line.length);
  }
  // People type spaces around a quoted cell, and quotes that close too soon or never, which CSV forbids.
  const opening = new RegExp(
    `(?<=^|[${delimiter}]) *(?:("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)|")`,
    'gm',
  );
  const source = lines.join('\n');
  const isQuoted = source.includes('"');
  let line = 1;
  Papa.parse<string[]>(
    isQuoted
      ? source.replace(opening, (found, cell?: string) => cell ?? found.replace('"', STRAY_QUOTE))
      : source,
    {
      delimiter,
      newline: '\n',
      step({ data }) {
        const cells = isQuoted ? data.map((cell) => cell.replace(STRAY_QUOTE, '"')) : data;
        const row = { cells, line: line++ };
        for (const cell of cells) if (isQuoted && cell.includes('\n')) line += cell.split('\n').length - 1;
        take(row);
      },
    },
  );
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
function ankiTable(
  lines: readonly string[],
  settings: Settings,
  delimiter: string,
  blocks: Blocks,
): (row: Row) => void {
  const kept = ['deck', 'guid', 'notetype', 'tags'].map((key) => Number(settings.get(`${key} column`)) - 1);
  const namesIn = (text: string | undefined): string[] | undefined =>
    text?.split(delimiter, 100).map((name) => name.trim().replace(/^"(.*)"$/, '$1'));
  const header = namesIn(settings.get('columns'));
  const first = namesIn(lines.find((line) => !isComment(line))) ?? [];
  const isHeaded = !header && namedColumns(first).word !== undefined && kept.every(Number.isNaN);
  const isLiteral = /^\s*false/i.test(settings.get('html') ?? '');
  const addRow = blocks.addTable({ source: isHeaded ? 'delimited' : 'cards', header, isLiteral });
  return ({ cells, line }) =>
    addRow({
      cells: cells.map((cell, column) => (kept.includes(column) ? '' : cell)),
      line,
      path: [cells[kept[0] ?? -1] ?? settings.get('deck') ?? ''],
    });
}
