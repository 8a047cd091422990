import { inPieces, lineFinder } from '../clean.ts';
import { isWordName, namedColumns } from '../columns/names.ts';
import { type Contents, MOST_ROWS } from '../contents.ts';
import { sampleOf } from '../sample.ts';
import { type Outline, readOutline } from '../text/outline.ts';

const NAMED_DELIMITERS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const EXCEL_DELIMITER = /^"?sep=([\t,;|]).*/i;
/** Anki's settings are comments at the top of the file, such as `#separator:tab`. */
const ANKI_SETTING =
  /^#\s*(separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column)\s*:(.*)/i;
const MARKDOWN_RULE = /^[\t :]*-{3}[-\t :]*$/;
/** `maple, river` alone in a text file is a short list, not a table of one row. */
const TWO_WORDS = /^[^\t]+\t (?!an? |the )[^\t ]+(?: [^\t ]+)?$/;
const MOST_SETTINGS = 100;
const ANKI_TOP = new RegExp(`^(?:#.*\\n?){0,${MOST_SETTINGS}}`);
const BATCH_LENGTH = 50_000;
/** Each costs a batch, and a file with so many is an export that never quotes. */
const MOST_STRAY_QUOTES = 200;

const isTabbed = (text: string): boolean => text.includes('\t');

/** The delimiter that Excel's `sep=;` or Anki's `#separator:tab` names. */
export function declaredDelimiter(lines: readonly string[]): string | undefined {
  const value = ankiSettings(lines).get('separator');
  if (value === undefined) return EXCEL_DELIMITER.exec(lines[0] ?? '')?.[1];
  return NAMED_DELIMITERS.get(/[a-z]+/.exec(value.toLowerCase())?.[0] ?? '') ?? /^[\t,;|: ]/.exec(value)?.[0];
}

/** CSV, TSV and their kin. */
export async function readDelimited(
  text: string,
  delimiter: string,
  contents: Contents,
  outline: Outline = {},
): Promise<void> {
  const { notes } = contents;
  const settings = ankiSettings(text.split('\n', MOST_SETTINGS));
  const isAnki = [...settings.keys()].some((key) => /^separator|^html|column/.test(key));
  const [top = ''] = (isAnki ? ANKI_TOP : EXCEL_DELIMITER).exec(text) ?? [];
  const lineAt = lineFinder(top);
  const withoutTop = top.replace(/.+/g, (_, offset: number) => {
    const line = lineAt(offset);
    notes.add(isAnki ? 'Skipped a comment' : 'Skipped the line that names the separator', line);
    return '';
  });
  const lines = await partCells(withoutTop + text.slice(top.length), delimiter, contents);
  const joiner = delimiter === '\t' ? ' ' : delimiter;
  if (isAnki) return readAnkiRows(lines, settings, delimiter, contents);

  uncommentHeader(lines);
  const rule = lines.slice(0, 100).findIndex((line) => isTabbed(line) && MARKDOWN_RULE.test(line));
  const sample = sampleOf(lines);
  const isLonePair =
    sample.length === 1 &&
    TWO_WORDS.test(lines[sample[0]?.index ?? 0]?.trim() ?? '') &&
    delimiter !== '\t' &&
    contents.extension !== 'csv';
  contents.startTable({
    kind: isLonePair || outline.labels?.size ? 'words' : 'grid',
    joiner,
    headerLine: rule > 0 ? rule : undefined,
  });
  const rows = rule > 0 ? lines.map((line) => (MARKDOWN_RULE.test(line) ? '' : line)) : lines;
  readOutline(rows, contents, { ...outline, isRow: isTabbed });
}

/** One row for each line of the text, with tabs between its cells and no quotes. */
async function partCells(source: string, delimiter: string, contents: Contents): Promise<string[]> {
  const { notes } = contents;
  const parse = source.includes('"') ? (await import('papaparse')).default.parse : undefined;
  const withTabs = (text: string): string =>
    delimiter === '\t'
      ? text
      : inPieces(text, (piece) => piece.replaceAll('\t', ' ').replaceAll(delimiter, '\t'));
  // People type a space after a delimiter, and CSV then takes the quote for text.
  const spaceBeforeQuote = new RegExp(`(^|[${delimiter}]) +(?="[^"])`, 'gm');
  const plainlyQuoted = new RegExp(`"(?<=(?:^|[${delimiter}])")[^"\\n\\t]*"(?=[${delimiter}]|$)`, 'gm');
  const rows: string[] = [];
  let strayQuotes = 0;
  const take = (text: string): number => {
    const lines = text.split('\n', MOST_ROWS + 1);
    for (const line of lines) rows.push(line);
    return lines.length;
  };

  /** Gives how many lines it took. The next batch begins at a faulty row, which this one may have cut short. */
  const readBatch = (batch: string): number => {
    const text = delimiter === '|' ? batch.replace(/^ *\|(.*)\| *$/gm, '$1') : batch;
    const before = rows.length;
    if (batch.length > MOST_ROWS && batch.split(delimiter, MOST_ROWS + 1).length > MOST_ROWS)
      contents.refuseOver(MOST_ROWS, 'cells in one line');
    if (batch.length > 5 * MOST_ROWS && batch.includes('"'))
      contents.refuseOver(5 * MOST_ROWS, 'characters in one line');
    if (!parse || strayQuotes === MOST_STRAY_QUOTES) return take(withTabs(text));
    // The parser is slower by half, and most quotes only shelter a delimiter.
    if (text.length < 2 * BATCH_LENGTH && !text.replace(plainlyQuoted, '').includes('"')) {
      const parts = text.split('"');
      return take(parts.map((part, place) => (place % 2 > 0 ? part : withTabs(part))).join(''));
    }
    const tidy = / "|" /.test(text) ? text.replace(spaceBeforeQuote, '$1').replace(/" +$/gm, '"') : text;
    const { data, errors } = parse<string[]>(tidy, { delimiter, newline: '\n' });
    const hasTabs = isTabbed(text);
    for (const cells of data.slice(0, errors[0]?.row)) {
      const row = (hasTabs ? cells.map((cell) => cell.replaceAll('\t', ' ')) : cells).join('\t');
      const parts = row.includes('\n') ? row.split('\n') : undefined;
      if (parts) notes.add('Joined the lines of a cell', rows.length + 1);
      rows.push(parts?.join(' ') ?? row);
      for (let more = 1; parts && more < parts.length; more++) rows.push('');
    }
    if (rows.length > before) return rows.length - before;
    const [line = ''] = batch.split('\n', 1);
    if (line.split('"', 1000).length % 2 === 0)
      notes.add('Read quotation marks as text, as one is not closed', rows.length + 1);
    rows.push(withTabs(line));
    strayQuotes++;
    return 1;
  };

  for (let start = 0; start < source.length; ) {
    const end = source.indexOf('\n', start + BATCH_LENGTH);
    const taken = readBatch(source.slice(start, end < 0 ? undefined : end));
    if (rows.length > MOST_ROWS) contents.refuseOver(MOST_ROWS, 'lines');
    for (let line = 0; line < taken; line++) start = source.indexOf('\n', start) + 1 || source.length;
  }
  return rows;
}

/** Neither `#,Word,Clue` nor `# front | back` is a comment. */
function uncommentHeader(lines: string[]): void {
  const first = sampleOf(lines)[0]?.index ?? 0;
  const numbered = lines
    .slice(0, first + 12)
    .findIndex((line) => /^\t? *# *\t/.test(line) && line.split('\t', 100).some(isWordName));
  if (numbered >= 0) lines[numbered] = lines[numbered]?.replace('#', 'No.') ?? '';
  const names = /^# *(.+)/.exec(lines[first - 1] ?? '')?.[1]?.split('\t', 100) ?? [];
  const { word, clue } = namedColumns(names);
  if (
    word !== undefined &&
    clue !== undefined &&
    names.length > 2 &&
    names.length === lines[first]?.split('\t', 100).length
  ) {
    lines[first - 1] = names.join('\t');
  }
}

function ankiSettings(lines: readonly string[]): Map<string, string> {
  const settings = new Map<string, string>();
  for (let index = 0; lines[index]?.startsWith('#'); index++) {
    const [, key, value = ''] = ANKI_SETTING.exec(lines[index] ?? '') ?? [];
    if (key) settings.set(key.toLowerCase(), value);
  }
  return settings;
}

/** The columns that Anki keeps its books in are emptied, so that the others keep their numbers. */
function readAnkiRows(
  lines: readonly string[],
  settings: ReadonlyMap<string, string>,
  delimiter: string,
  contents: Contents,
): void {
  const kept = ['deck', 'guid', 'notetype', 'tags'].map(
    (key) => Number.parseInt(settings.get(`${key} column`) ?? '', 10) - 1,
  );
  const header = settings
    .get('columns')
    ?.split(delimiter, 100)
    .map((name) => name.trim().replace(/^"(.*)"$/, '$1'));
  const isHeaded =
    !header &&
    namedColumns(lines.find(isTabbed)?.split('\t', 100) ?? []).word !== undefined &&
    kept.every(Number.isNaN);
  contents.startTable({
    kind: isHeaded ? 'grid' : 'cards',
    header,
    isLiteral: /^\s*false/i.test(settings.get('html') ?? ''),
  });
  lines.forEach((line, index) => {
    const isComment = line.startsWith('#') && kept[1] !== 0;
    if (isComment) contents.notes.add('Skipped a comment', index + 1);
    if (isComment || line.trim() === '') return;
    const cells = line.split('\t');
    contents.section = contents.root.part(cells[kept[0] ?? -1] ?? settings.get('deck') ?? '');
    contents.addRow(cells.map((cell, column) => (kept.includes(column) ? '' : cell)).join('\t'), index + 1);
  });
}
