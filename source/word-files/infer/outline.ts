import type { Block, Blocks, Heading, Item, Row, Shape, Table } from '../blocks.ts';
import { MOST_COLUMNS } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { filled, SAMPLE_LINES, shareOf } from '../sample.ts';
import { ARTICLE, hasText, isPartName, isProse, wordCount } from '../text-patterns.ts';
import { draftOf } from './items.ts';
import { withoutMarker } from './markers.ts';
import { withoutNonEntries } from './non-entry-rows.ts';
import { Headings, type Section } from './sections.ts';
import { type Draft, headingOf, type Text } from './text.ts';

const MOST_CELLS_SAMPLED = 100_000;

export type FoundList = Shape & {
  readonly parts: readonly { readonly section: Section; readonly rows: readonly Row[] }[];
  readonly sample: readonly Row[];
};

/** An outline is all that is known of a file before the player chooses among its sections and columns. */
export type Outline = Pick<Blocks, 'notes' | 'encoding' | 'bareWords'> & {
  readonly lists: readonly FoundList[];
};

export function listsIn({ list: blocks, notes, encoding, bareWords, isDocument }: Blocks): Outline {
  const headings = new Headings();
  const groups = groupsOf(blocks);
  const lists = groups.map((group, place): FoundList => {
    const text = (run: Text): Text =>
      groups.length > 1 ? besideTable(run, place + 1 in groups, notes) : run;
    const draft = Array.isArray(group) ? draftOf(text(group), notes, isDocument) : tableDraft(group, notes);
    return listOf({ ...draft, lines: linesOf(draft, notes, isDocument) }, headings);
  });
  return { lists: lists.filter(({ parts }) => parts.length > 0), notes, encoding, bareWords };
}

function listOf({ lines, ...shape }: Draft, headings: Headings): FoundList {
  const parts: { section: Section; rows: Row[] }[] = [];
  const sample: Row[] = [];
  for (const line of lines) {
    if ('title' in line) {
      headings.add(line);
      continue;
    }
    const section =
      line.path?.reduce((outer, title) => outer.part(title), headings.section) ?? headings.section;
    const last = parts[parts.length - 1];
    if (last?.section === section) last.rows.push(line);
    else parts.push({ section, rows: [line] });
    if (sample.length < SAMPLE_LINES && sample.length * (sample[0]?.cells.length ?? 0) < MOST_CELLS_SAMPLED)
      sample.push(line);
  }
  return { ...shape, parts, sample };
}

function linesOf(draft: Draft, notes: Notes, isDocument: boolean): Draft['lines'] {
  const lines = /cards|array/.test(draft.source) ? draft.lines : withoutNonEntries(draft, notes, isDocument);
  // No table is so wide: this is a whole list on one line.
  const isList = (line: Heading | Row): line is Row => 'cells' in line && line.cells.length > MOST_COLUMNS;
  if (!lines.some(isList)) return lines;
  const apart = (row: Row): Row[] => filled(row.cells).map((cell) => ({ ...row, cells: [cell] }));
  return lines.flatMap<Heading | Row>((line) => (isList(line) ? apart(line) : line));
}

function groupsOf(blocks: readonly Block[]): (Table | (Heading | Item)[])[] {
  const groups: (Table | (Heading | Item)[])[] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    if (block.kind === 'table') groups.push(block);
    else if (Array.isArray(last)) last.push(block);
    else groups.push([block]);
  }
  return groups;
}

/** Beside a table, paragraphs are its caption and instructions, unless they are plainly a list. */
function besideTable(run: Text, isAbove: boolean, notes: Notes): Text {
  const items = run.filter((block) => block.kind === 'item');
  const isInList = ({ text, isListed }: Item): boolean =>
    isListed || withoutMarker(text) !== text.trim()
      ? !isProse(withoutMarker(text)) && !text.startsWith('>')
      : /^\S+ [-–—] |^\S+(?:, \S+){2}/.test(text);
  const isTerse = ({ text }: Item): boolean => wordCount(text) === 1 || text.trim().includes('\t');
  if (items.some(isInList) || (items.length > 2 && shareOf(items, isTerse) >= 0.5)) return run;
  return run.flatMap((block) => {
    if (block.kind === 'heading') return block;
    const text = block.text.trim();
    const isCaption = isAbove && block === run.at(-1) && wordCount(text) <= 4 && !text.endsWith('.');
    if (isCaption || isPartName(text)) return headingOf(text);
    notes.add('besideTable', block.line, /^(?:\p{Ll}+[ ,]*){1,3}$/u.test(text.slice(0, 50)));
    return [];
  });
}

/** A table of one column is a list like any other. */
function tableDraft({ rows, kind: _, ...shape }: Table, notes: Notes): Draft {
  if (/cards|array/.test(shape.source)) return { ...shape, lines: rows };
  const hasLines = ({ cells }: Row): boolean => cells.some((cell) => cell.includes('\n'));
  const areUsual = rows.filter(hasLines).length >= rows.length / 2;
  const unfold = (row: Row): Row | Row[] => (hasLines(row) ? unfolded(row, areUsual, notes) : row);
  const lines = rows.some(hasLines) ? rows.flatMap(unfold) : rows;
  const column = lines[0]?.cells.findIndex((cell) => cell.trim()) ?? 0;
  if (lines.some(({ cells }) => cells.some((cell, place) => place !== column && cell.trim())))
    return { ...shape, lines };
  const items = lines.map(
    ({ cells, ...placed }): Item => ({ kind: 'item', text: cells[column] ?? '', ...placed }),
  );
  return draftOf(items, notes, false, shape.source);
}

/** A cell that lists words on several lines makes several rows. Two lines are one wrapped text, unless such rows are usual. */
function unfolded(row: Row, areUsual: boolean, notes: Notes): Row[] {
  const columns = row.cells.map((cell) => filled(cell.split('\n', 1000)));
  const isOfWords = (lines: string[]): boolean =>
    lines.length > 2 &&
    shareOf(lines, (line) => wordCount(withoutMarker(line).replace(ARTICLE, '')) === 1) > 0.7;
  // Several meanings of one word, on the other hand, are one clue.
  const first = columns.find(([top = '', next]) => next || (hasText(top) && !isPartName(top))) ?? [];
  const isShort = (line: string): boolean => wordCount(line) <= 6 && !/^[([/]/.test(line);
  const asLong = columns.filter(
    (lines) => lines.length > 1 && (lines.length === first.length || isOfWords(lines)),
  );
  const areAbreast = asLong.length > 1 && first.every(isShort) && (areUsual || first.length > 2);
  if (!areAbreast && !isOfWords(first) && columns.filter(isOfWords).length < 2) {
    notes.add('cellLines', row.line);
    return [row];
  }
  const length = Math.max(...columns.map((lines) => lines.length));
  return Array.from({ length }, (_, at) => ({ ...row, cells: columns.map((lines) => lines[at] ?? '') }));
}
