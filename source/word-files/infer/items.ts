import type { Heading, Item, Row, Shape } from '../blocks.ts';
import { limit, MOST_ROWS } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { filled, shareOf } from '../sample.ts';
import { evidentDelimiter, separatorOf, withoutHeadings } from '../separators.ts';
import { isHeading, isPartName, isPlainlyTitle, isProse, wordCount } from '../text-patterns.ts';
import { markerOf, withNumbersApart, withoutMarker } from './markers.ts';
import { delimited, splitterFor } from './splitters.ts';
import { type Draft, headingOf, sampleIn, type Text, textOf } from './text.ts';
import { isWordList, isWordRun, labelOf, listedWords, wordSplitter } from './word-lists.ts';

const CARD = /^([^\t,]+?)(?:[\t,:=]| - )(.*\S.*)$/;

const isTerm = (line: string): boolean =>
  wordCount(withoutMarker(line)) <= 2 && !isHeading(line) && !separatorOf(line);
const isDefinition = (line: string): boolean =>
  wordCount(line) > 2 && !/\t|^\S+ [-–—] /.test(line) && !isWordList(line) && withoutMarker(line) === line;
const isRow = (cells: readonly string[]): boolean => cells.length > 1 && !isWordRun(cells[0] ?? '');

/** Parts lines of text into cells, as most of them show that they should be. `source` is that of their table. */
export function draftOf(given: Text, notes: Notes, isDocument: boolean, source?: Shape['source']): Draft {
  const cards = source ? undefined : (runTogether(given, notes) ?? alternating(given, notes));
  if (cards) return { source: 'cards', header: ['Word', 'Clue'], lines: cards };
  const text = withNumbersApart(given);
  const sample = sampleIn(text);
  const evident = source ? undefined : evidentDelimiter(sample);
  const isRemark = (line: string): boolean =>
    !/\t| [-–—|] /.test(line) && (isDocument ? line.includes(' ') : isProse(line));
  const marker = markerOf(withoutHeadings(sample), isRemark);
  const unmarked = (line: string): string => (marker ? line.replace(marker, '') : line);
  const isBesideList = (line: string): unknown => marker && !marker.test(line) && isRemark(line);
  const body = withoutHeadings(sample).flatMap((line) =>
    labelOf(line) || isBesideList(line) ? [] : unmarked(line),
  );
  const { cellsOf, ...shape } = evident ? delimited(evident) : splitterFor(body, source !== undefined, notes);
  const isWide = body.map(cellsOf).some(isRow);
  const isTable = isWide && shape.source === 'delimited';
  const hasParts = shareOf(sample, isPartName) < 0.7;
  const unsplit = body.map((line) => (isRow(cellsOf(line)) ? '' : line));
  const wordsOf = wordSplitter(unsplit, notes);

  const lines: (Heading | Row)[] = [];
  // A note above a numbered list is never split at its commas, however many lines it is wrapped over.
  let noteGoesOn = false;
  const isNote = (own: string, place: number, isListed: boolean): boolean => {
    const isAboveList =
      marker && !isListed && text.slice(place + 1, place + 5).some((one) => marker.test(textOf(one)));
    const isIn = !!isAboveList && (noteGoesOn || /^\p{Lu}.* \p{Ll}/u.test(own)) && !isRow(cellsOf(own));
    noteGoesOn = isIn && wordCount(own) > 3 && !isHeading(own);
    return isIn && !labelOf(own);
  };
  const split = (own: string, line: number, place: number): string[][] => {
    const label = !evident && own.includes(',') && labelOf(own, text.slice(place + 1, place + 3), !hasParts);
    if (label) {
      notes.add('heading', line);
      lines.push(headingOf(label));
      return listedWords(own.slice(label.length)).map((word) => [word]);
    }
    const cells = cellsOf(own);
    const [first = ''] = cells;
    // A title has separators of its own, as "Week 2 - outdoors" has.
    const isTitle =
      (hasParts && isPartName(own)) || (place === 0 && isPlainlyTitle(first) && !isPartName(first));
    if (isTitle && !evident) return [[own]];
    return isRow(cells) ? [cells] : wordsOf(cells.join(' '), line).map((word) => [word]);
  };
  const addRows = ({ text: whole, line, bold, spans, isListed: hasBullet }: Item, place: number): void => {
    // In a table, a number with a tab after it is a column.
    const own = isTable && /^\S+\t/.test(whole) ? whole : unmarked(whole);
    if (own !== whole) notes.add('marker', line);
    const isListed = hasBullet || own !== whole;
    const isPlain = !bold && !spans && !isListed;
    for (const cells of isNote(own, place, isListed) ? [[own]] : split(own, line, place))
      limit('rows', lines.push(isPlain ? { cells, line } : { cells, line, bold, spans, isListed }));
  };
  for (const [place, block] of text.entries()) {
    if (block.kind === 'heading') lines.push(block);
    else addRows(block, place);
  }
  return { ...shape, source: isWide ? shape.source : (source ?? 'typed'), lines };
}

/** Quizlet can export all cards on one line, as in `perro,dog;gato,cat`. */
function runTogether([item, other]: Text, notes: Notes): Row[] | undefined {
  if (item?.kind !== 'item' || other || item.text.includes('; ')) return undefined;
  const cards = filled(item.text.split(';', MOST_ROWS + 1));
  if (cards.length < 2 || !cards.every((card) => card.length < 1000 && CARD.test(card))) return undefined;
  notes.add('runTogether', item.line);
  return cards.map((card) => ({ cells: CARD.exec(card)?.slice(1) ?? [], line: item.line }));
}

/** Some lists have a word on one line, or as a heading, and its definition on the next, all the way down. */
function alternating(text: Text, notes: Notes): Row[] | undefined {
  const body = text.slice(text[0]?.kind === 'heading' ? text.length % 2 : 0);
  const lineOf = (block?: Text[number]): string => (block?.kind === 'heading' ? block.title : textOf(block));
  const fits = (block: Text[number], place: number): boolean =>
    (place % 2 ? isDefinition : isTerm)(lineOf(block));
  if (body.length < 6 || body.length % 2 > 0 || !body.every(fits)) return undefined;
  notes.add('alternate');
  return body.flatMap((block, place) => {
    if (place % 2 === 0 || block.kind === 'heading') return [];
    return { cells: [withoutMarker(lineOf(body[place - 1])), block.text], line: block.line };
  });
}
