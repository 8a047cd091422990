import { type Contents, MOST_ROWS } from '../contents.ts';
import {
  commonest,
  hasContent,
  SAMPLE_LINES,
  type Sampled,
  sampleOf,
  shareOf,
  wordCount,
} from '../sample.ts';
import { evidentDelimiter } from '../text/evident-table.ts';
import { isHeading, titleIndexOf } from '../text/headings.ts';
import { isRemark, markersOf, withNumbersApart, withoutAnyMarker } from '../text/markers.ts';
import { readOutline } from '../text/outline.ts';
import { isRunningProse, stripFrontMatter, stripLabels, stripLetter } from '../text/prose.ts';
import {
  ownSplitter,
  type Separator,
  SPACED_DASH,
  type Splitter,
  separatorOf,
  typedSplitter,
} from '../text/separators.ts';
import { declaredDelimiter, readDelimited } from './delimited.ts';
import { readList } from './list.ts';

const USUAL_DELIMITERS: Record<string, Separator> = { csv: ',', tsv: '\t' };
/** In lines. */
const LONG_EXPORT = 2000;
const QUOTED_CELL = /^"(?:[^"]|"")*"$/;
const FIRST_COLUMN = /^\S+(?: \S+)*( {2,})(?![\s|=:]|[-–—] )/;
/** "Animals: cat, dog, horse" is a heading with its words as often as a word with its synonyms. */
const LABELLED_LIST = /^\p{Lu}[^:,]{0,30}: (?:[^\s,]+, ){2,}[^\s,]+$/u;
const CARD = /^([^\t,]+?)(?:[\t,]| - )(.*\S.*)$/;

/** A long export is known by its beginning, which spares cutting all of it into lines twice. */
export function readTextFile(text: string, contents: Contents): Promise<void> {
  const head = contents.isExport && !text.includes('\u2028') ? text.split('\n', LONG_EXPORT) : [];
  const separator = head.length === LONG_EXPORT ? exportSeparator(head, contents) : undefined;
  return separator && separator !== 'typed'
    ? readDelimited(text.trimEnd(), separator, contents)
    : readText(contents.linesOf(text), contents);
}

function exportSeparator(head: readonly string[], { extension }: Contents): string | undefined {
  const known = declaredDelimiter(head) ?? evidentDelimiter(head);
  if (known) return known;
  const rows = likelyRows(head, false);
  return ownSplitter(rows) ? undefined : separatorIn(rows, USUAL_DELIMITERS[extension]);
}

/** A list, a typed glossary or a table, whichever the lines show themselves to be. */
export async function readText(source: string[], contents: Contents, isDocument = false): Promise<void> {
  const declared = declaredDelimiter(source);
  if (declared) return readDelimited(source.join('\n'), declared, contents);
  const numbered = withNumbersApart(
    source,
    sampleOf(source).map(({ text }) => text),
  );
  const lines = isAligned(numbered) ? numbered.map((line) => line.trim().replace(/ {2,}/g, '\t')) : numbered;
  if (readRunTogether(lines, contents) || readAlternating(lines, contents)) return;
  stripFrontMatter(lines, contents.notes);
  stripLetter(lines, contents.notes);
  const evident = evidentDelimiter(lines);
  if (evident) return readDelimited(lines.join('\n'), evident, contents, { isDocument });
  const outline = { isDocument, labels: stripLabels(lines, contents.notes) };

  const rows = likelyRows(lines, isDocument || contents.extension === 'md');
  if (isRunningProse(rows))
    contents.notes.doubt(
      'Read prose as if it were a list; put one word on each line, or choose a part with --section',
    );
  const readPairs = (split: Splitter): void => {
    contents.startTable({ kind: 'pairs' });
    const isRow = (text: string): boolean => split(text).includes('\t');
    readOutline(lines, contents, {
      ...outline,
      isRow,
      take: (text, line) => contents.addRow(split(text), line),
    });
  };
  const own = ownSplitter(rows);
  if (own) return readPairs(own);
  const separator = separatorIn(rows, USUAL_DELIMITERS[contents.isExport ? contents.extension : '']);
  if (separator === 'typed') {
    if (shareOf(rows, (row) => LABELLED_LIST.test(row)) > 0.7)
      contents.notes.doubt(
        'Read the lists as clues; if they are the words, put each under its heading, and choose with --section',
      );
    return readPairs(typedSplitter(sampleOf(lines).map(({ text }) => text)));
  }
  return separator
    ? readDelimited(lines.join('\n'), separator, contents, outline)
    : readList(lines, contents, outline);
}

/** The sampled lines without the title, the headings, the markers and the prose around a list. */
function likelyRows(lines: readonly string[], hasRealLists: boolean): string[] {
  const sample = sampleOf(lines);
  const titleIndex = titleIndexOf(lines, sample);
  const all = sample.filter(({ index }) => index !== titleIndex).map(({ text }) => text);
  const body = all.filter((text) => !isHeading(text));
  const markers = markersOf(body, hasRealLists);
  const rows = markers?.areTheRule
    ? body.filter((text) => markers.pattern.test(text) || !isRemark(text, hasRealLists))
    : body;
  return (rows.length > 0 ? rows : all).map(withoutAnyMarker);
}

/** What separates the columns; nothing if it is a plain list. */
function separatorIn(rows: readonly string[], usual: Separator | undefined): Separator | undefined {
  const isDashed = (row: string): boolean => SPACED_DASH.test(row) && !row.includes('\t');
  if (!usual && rows.length > 0 && rows.every(isDashed)) return 'typed';
  const votes = rows.map(separatorOf);
  // Cells may have dashes or colons in them, but each row has as many cells as the first.
  const [first] = votes;
  const widths = new Set(rows.map((row) => row.replace(/"[^"]*"/g, '').split(first ?? '').length));
  if (first && first !== 'typed' && rows.length > 2 && widths.size === 1) return first;
  const favourite = commonest(votes.filter((vote) => vote !== undefined));
  // A lone comma or dash among plain words is part of a phrase, unless it is in an export, which would quote it.
  const share = shareOf(votes, Boolean);
  const isWidespread = share === 1 || (share >= 0.5 && votes.filter((vote) => vote === favourite).length > 1);
  if (favourite && (favourite === usual || isWidespread)) return favourite;

  const trailing = rows.flatMap((row) => /[,;]$/.exec(row) ?? []);
  if (trailing.length * 2 >= Math.max(rows.length, 1)) return trailing[0] === ';' ? ';' : ',';
  if (usual && favourite === ';') return favourite;
  return usual ?? (shareOf(rows, (row) => QUOTED_CELL.test(row)) > 0.5 ? ',' : undefined);
}

/** Columns lined up with spaces, as against phrases with a space too many. */
function isAligned(lines: readonly string[]): boolean {
  const texts = sampleOf(lines)
    .map(({ text }) => text)
    .filter((text) => !isHeading(text));
  const starts = texts.map((text) => (text.includes('\t') ? null : FIRST_COLUMN.exec(text)));
  const offset = starts[0]?.[0].length;
  if (texts.length < 2 || offset === undefined || starts.some((start) => start?.[0].length !== offset))
    return false;
  const gapsDiffer = new Set(starts.map((start) => start?.[1])).size > 1;
  return gapsDiffer || texts.every((text) => text.includes(' ', offset));
}

/** Quizlet can export all cards on one line, as in `perro,dog;gato,cat`. Says whether the file was such a line. */
function readRunTogether(lines: readonly string[], contents: Contents): boolean {
  const index = lines.findIndex(hasContent);
  const line = lines[index] ?? '';
  if (!line.includes(';') || line.startsWith('#') || lines.findLastIndex(hasContent) !== index) return false;
  const cards = line.split(';', MOST_ROWS + 1).filter(hasContent);
  if (cards.length < 2 || !cards.every((card) => card.length < 1000 && CARD.test(card))) return false;
  contents.notes.add('Split the line at its semicolons into words with clues', index + 1);
  contents.startTable({ kind: 'cards', header: ['Word', 'Clue'] });
  for (const card of cards) contents.addRow(contents.rowOf(CARD.exec(card)?.slice(1) ?? []), index + 1);
  return true;
}

/** A word on one line and its definition on the next, all the way down. */
function readAlternating(lines: readonly string[], contents: Contents): boolean {
  const sample = sampleOf(lines);
  const fits = ({ text }: Sampled, place: number): boolean =>
    place % 2 === 0
      ? wordCount(text) <= 2 && !isHeading(text) && !separatorOf(text)
      : wordCount(text) > 2 && !/,.*,|\t/.test(text);
  if (sample.length < 6 || sample.length === SAMPLE_LINES || sample.length % 2 > 0 || !sample.every(fits))
    return false;
  contents.notes.add('Read every second line as the clue to the line above it', (sample[0]?.index ?? 0) + 1);
  contents.startTable({ kind: 'cards', header: ['Word', 'Clue'] });
  for (const [place, { index, text }] of sample.entries()) {
    if (place % 2 === 0) contents.addRow(`${withoutAnyMarker(text)}\t${sample[place + 1]?.text}`, index + 1);
  }
  return true;
}
