import type { Blocks } from '../blocks.ts';
import { linesOf, withLineFeeds } from '../clean.ts';
import { namedColumns } from '../names.ts';
import { filled, hasContent, judged, sampleOf, shareOf } from '../sample.ts';
import { commonSeparator, type Delimiter, evidentDelimiter, withoutHeadings } from '../separators.ts';
import { isComment, markdownTitle } from '../text-patterns.ts';

const LINES_JUDGED = 5000;
const USUAL_DELIMITERS: Record<string, Delimiter> = { csv: ',', tsv: '\t' };
const SETTINGS = /^(?:"?sep=[\t,;|]|#\s*(?:separator|html|columns|(?:guid|notetype|deck|tags) column)\s*:)/im;
const QUOTED_CELL = /(?:^|[\t,;|] ?)"(?:[^"]|"")*(?:" *(?:[\t,;|]|$)|$)/;
/** In Markdown, a rule, a link's address and a line of the table of contents hold no words. */
const NO_CONTENT = /^(?:[-*_] ?){3,}$|^\[[^\]]+\]: |^[\s\d.*+-]*\[[^\]]+\]\(#[^)]*\)\s*$/;
/** Such a line has only links to other files, whose names do not begin with the links' words. */
const NAVIGATION =
  /^[\s*+|·-]*(?:\[(?!\p{Ll})(?=([^\]]{1,3}))[^\]]{1,60}\]\((?!http|[^)]*\1)[^\s)]+\)[\s|·•/-]*)+$/u;
const LINE_BREAK = /<br ?\/?>/gi;
const TABLE_RULE = /^(?=.*\|)[ |:]*-[-| :]*$/;

/** Reads plain text and Markdown. Only an export, or quoted cells, make a table here: other lines are items. */
export async function parseText(source: string, extension: string, blocks: Blocks): Promise<void> {
  blocks.isClean = true;
  blocks.isDocument = extension === 'md';
  const isDeclared = SETTINGS.test(/^(?:#.*\n){0,100}.*/.exec(source.slice(0, 10_000))?.[0] ?? '');
  const text = withLineFeeds(isDeclared ? source : withHeaderUncommented(source));
  const lines = text.split('\n', LINES_JUDGED);
  const contentOf = (line: string): string => (isComment(line) || line.startsWith('```') ? '' : line);
  const sample = sampleOf(lines, contentOf).map(judged);
  const usual = USUAL_DELIMITERS[extension];
  const separator = evidentDelimiter(sample) ?? commonSeparator(withoutHeadings(sample), usual);
  const isQuoted = separator
    ? separator !== 'typed' && sample.some((line) => QUOTED_CELL.test(line))
    : shareOf(sample, (line) => /^".*",?$/.test(line)) > 0.5;
  const isExport = usual && separator !== 'typed';
  if (!isDeclared && !isExport && (!isQuoted || blocks.isDocument)) return parseLines(linesOf(text), blocks);
  if (!isDeclared && !isExport) blocks.notes.add('quotes', lines.findIndex((line) => line.includes('"')) + 1);
  const { parseDelimited } = await import('./delimited.ts');
  parseDelimited(text, separator === 'typed' ? '\t' : (separator ?? ','), blocks);
}

function parseLines(lines: readonly string[], blocks: Blocks): void {
  const hasFrontMatter = lines[0] === '---' && /^[\w-]+:/.test(lines[1] ?? '');
  const start = hasFrontMatter ? lines.slice(0, 50).indexOf('---', 1) + 1 : 0;
  if (start > 0) blocks.notes.add('settings', 1);
  // Where most lines are links, they are the list.
  const hasFewLinks = blocks.isDocument && shareOf(filled(lines), (line) => line.includes('](')) < 0.4;
  for (let index = start; index < lines.length; index++) {
    if (hasFewLinks && isNavigation(lines, index)) blocks.notes.add('unlisted', index + 1);
    else index = parseLine(lines, index, blocks);
  }
}

/** A link among the other items of a list is one more word. */
function isNavigation(lines: readonly string[], index: number): boolean {
  const isWord = (line = ''): boolean => /^ *[-*+] [^[]/.test(line);
  return (
    NAVIGATION.test(judged(lines[index] ?? '')) && !isWord(lines[index - 1]) && !isWord(lines[index + 1])
  );
}

/** Gives the index of the last line that it took. */
function parseLine(lines: readonly string[], index: number, blocks: Blocks): number {
  const [text = '', below = ''] = [lines[index], lines[index + 1]];
  const isApart = !hasContent(lines[index - 1] ?? '');
  if (isComment(text)) parseComment(text, index + 1, isApart, blocks);
  else if (text.startsWith('```')) blocks.notes.add('fence', index + 1);
  else if (text.includes('|') && TABLE_RULE.test(below)) return parseTable(lines, index, blocks);
  else if (isApart && isUnderline(below, text)) {
    blocks.addHeading(text, below.startsWith('=') ? 1 : 2);
    blocks.notes.add('heading', index + 1);
    return index + 1;
  } else if (!blocks.isDocument || !NO_CONTENT.test(text)) blocks.addItem(text, { line: index + 1 });
  return index;
}

function parseComment(text: string, line: number, isApart: boolean, blocks: Blocks): void {
  const title = markdownTitle(text, blocks.isDocument || isApart);
  const level = /#*/.exec(text.trim())?.[0].length ?? 1;
  if (title) blocks.addHeading(title, level);
  blocks.notes.add(title && level > 1 ? 'heading' : 'comment', line);
}

/** A line of dashes alone may only divide the list, so it must fit the line above it. */
function isUnderline(line: string, above: string): boolean {
  if (!/^(?:={3}=*|-{3}-*) *$/.test(line) || !hasContent(above) || above.includes('\t')) return false;
  return line.startsWith('=') || line.trim().length >= above.trim().length - 1;
}

/** Reads a table in Markdown, whose header shows in bold. Gives the index of its last line. */
function parseTable(lines: readonly string[], start: number, blocks: Blocks): number {
  const addRow = blocks.addTable({ source: 'sheet' });
  let index = start;
  for (; lines[index]?.includes('|'); index++) {
    const parts = (lines[index] ?? '').replace(/^ *\||\| *$/g, '').split(/(?<!\\)\|/, 1000);
    const cells = parts.map((cell) => cell.trim().replaceAll('\\|', '|').replace(LINE_BREAK, '\n'));
    if (index === start) addRow({ cells, line: index + 1, bold: 'whole' });
    else if (!TABLE_RULE.test(lines[index] ?? '')) addRow({ cells, line: index + 1 });
  }
  return index - 1;
}

/** `# front | back | level` is no comment. */
function withHeaderUncommented(text: string): string {
  const [top = '', names = '', row = ''] =
    /^(?:#.*\n|\n){0,20}?# *(.+)\n(?=([^#\n].*))/.exec(text.slice(0, 5000)) ?? [];
  const [cells = [], below] = [names, row].map((line) => line.split(/[\t,;|]/));
  const { word, clue } = namedColumns(cells);
  if (word === undefined || clue === undefined || cells.length !== below?.length) return text;
  return top.replace(/.*\n$/, () => `${names}\n`) + text.slice(top.length);
}
