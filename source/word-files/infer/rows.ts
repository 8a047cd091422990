import type { Row } from '../blocks.ts';
import type { Notes } from '../notes.ts';
import { filled, shareOf } from '../sample.ts';
import {
  hasText,
  isCapitalised,
  isHeading,
  isLowerCase,
  isPartName,
  scriptOf,
  wordCount,
} from '../text-patterns.ts';
import type { RawEntry } from './entries.ts';
import { repeats } from './header.ts';
import type { Layout } from './layout.ts';
import { PLAIN_MARKER } from './markers.ts';
import type { Section } from './sections.ts';
import { type Pair, titled } from './side-by-side.ts';
import { listedWords } from './word-lists.ts';

type Take = (card: RawEntry, section: Section) => void;

/** A week may be about a part of a word, such as `-tion`, `un-`, `/k/` or `a_e`. */
const PATTERN = /^-|-$|^\/.+\/$|_/;

export function forEachCard(layout: Layout, notes: Notes, take: Take): void {
  const { list, header, above } = layout;
  let { pairs } = layout;
  const isTopicRow = topicTest(layout);
  const sectionOf = sectionFinder(layout);
  const takeCards = (row: Row, section: Section): void => {
    for (const pair of pairs) {
      if (pairs.length > 1 && pair.word >= row.cells.length) break;
      for (const card of cardsIn(row, pair, layout, notes))
        take(card, pair.title ? section.part(pair.title) : section);
    }
  };
  const read = (row: Row, outer: Section): void => {
    if (row === header) return;
    if (above.includes(row)) notes.add('aboveTable', row.line);
    else if (header && repeats(row, header)) notes.add('otherHeader', row.line);
    // Weeks 4 to 6 may stand below weeks 1 to 3.
    else if (pairs.length > 1 && filled(row.cells).every(isPartName)) pairs = titled(pairs, row.cells);
    else if (pairs.length > 1 && isTopicRow(row)) notes.doubt('topics', row.line);
    else takeCards(row, sectionOf(row, outer));
  };
  for (const { rows, section } of list.parts) for (const row of rows) read(row, section);
}

/** A week that is written once holds for the rows below it, so the rows must come in order. */
function sectionFinder({ sections, names }: Layout): (row: Row, outer: Section) => Section {
  if (sections.length === 0) return (_, outer) => outer;
  const titles: string[] = [];
  return ({ cells }, outer) =>
    sections.reduce((section, column) => {
      const title = cells[column]?.trim() || (titles[column] ?? '');
      titles[column] = title;
      return section.part(/^\d+$/.test(title) ? `${names[column]?.split(' ')[0]} ${title}` : title);
    }, outer);
}

function cardsIn(row: Row, pair: Pair, layout: Layout, notes: Notes): RawEntry[] {
  const { cells, line } = row;
  const { list, pairs, cellsAreLists } = layout;
  const articles = cellsAt(pair.articles, cells);
  const readings = cellsAt(pair.readings, cells);
  const own = cellAt(pair.word, cells);
  const cell = own || standIn(cells, pair);
  const text = list.source === 'typed' || /^[A-Za-z]/.test(cell) ? cell : cell.replace(PLAIN_MARKER, '');
  if (!text && pairs.length === 1) notes.add('noWord', line, cells.filter(hasText).length > 1);
  if (!text || (pairs.length > 1 && isHeading(text))) return [];
  if (!own && !readings?.length) notes.doubt('secondForm', line);
  if (cellsAreLists) return listedWords(text).map((word) => ({ text: word, clue: '', line }));
  return [{ text, clue: clueIn(row, pair, layout, notes), line, articles, readings }];
}

function cellAt(column: number, cells: readonly string[]): string {
  const text = cells[column]?.trim() ?? '';
  return text.length === 1 && '-–—'.includes(text) ? '' : text;
}

/** A Japanese word that has no kanji stands only among the readings, where its kana come before its romaji. */
function standIn(cells: readonly string[], pair: Pair): string {
  const readings = cellsAt(pair.readings, cells) ?? [];
  const reading = readings.find((text) => scriptOf(text) !== 'latin') ?? readings[0];
  return reading ?? cellAt(pair.secondForm ?? -1, cells);
}

/** A delimiter that was not quoted does no harm in the last column. */
function clueIn({ cells, line }: Row, { clue }: Pair, { list, width, pairs }: Layout, notes: Notes): string {
  const isLong = list.delimiter && cells.length > width && filled(cells.slice(width)).length > 0;
  const isInClue = isLong && clue === width - 1;
  if (isLong && pairs.length === 1) notes.add(isInClue ? 'longRow' : 'unevenRow', line, !isInClue);
  return isInClue ? cells.slice(clue).filter(Boolean).join(list.delimiter) : (cells[clue ?? -1] ?? '');
}

function cellsAt(columns: readonly number[] | undefined, cells: readonly string[]): string[] | undefined {
  return columns?.length ? filled(columns.map((column) => cells[column] ?? '')) : undefined;
}

/** Among lists of single words, a row of phrases holds their spelling rules, and one of "Bonus" a label. */
function topicTest({ rows, pairs }: Layout): (row: Row) => boolean {
  const wordsOf = ({ cells }: Row): string[] =>
    filled(pairs.slice(0, cells.length).map(({ word }) => cells[word] ?? ''));
  const words = rows.flatMap(wordsOf);
  const areSingle = rows.length > 1 && shareOf(words, (word) => wordCount(word) === 1) > 0.6;
  const areSmall = shareOf(words, isLowerCase) > 0.6;
  const hasPatterns = shareOf(words, (word) => PATTERN.test(word)) > 0.5;
  const isRule = (text: string): boolean => text.includes(' ') || (!hasPatterns && PATTERN.test(text));
  return (row) => {
    const own = wordsOf(row);
    const isLabel = (text: string): boolean => wordCount(text) > 1 || (own.length > 1 && text === own[0]);
    const isTopic = (text: string): boolean =>
      wordCount(text) > 2 || (areSmall && isCapitalised(text) && isLabel(text));
    return areSingle && ((row === rows[0] && own.every(isRule)) || shareOf(own, isTopic) >= 0.4);
  };
}
