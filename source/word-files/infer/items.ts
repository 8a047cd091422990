import type { Heading, Item, Row, Shape } from '../blocks.ts';
import { limit, MOST_ROWS } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { filled, shareOf } from '../sample.ts';
import { evidentDelimiter, separatorOf, withoutHeadings } from '../separators.ts';
import { isHeading, isLowerCase, isPartName, isPlainlyTitle, isProse, wordCount } from '../text-patterns.ts';
import { markerOf, withNumbersApart, withoutMarker } from './markers.ts';
import { delimited, splitterFor } from './splitters.ts';
import { type Draft, headingOf, sampleIn, type Text, textOf } from './text.ts';
import { isWordList, isWordRun, labelOf, listedWords, wordSplitter } from './word-lists.ts';

const CARD = /^([^\t,]+?)(?:[\t,:=]| - )(.*\S.*)$/;
const GREETING = /^(?:Dear|Hello|Hi|Good (?:morning|afternoon))\b.{0,40}(?:[,:]|parents|carers|families)$/i;
const FAREWELL =
  /^(?:Many [Tt]hanks|Thanks|Thank [Yy]ou|(?:Kind|Warm) [Rr]egards|Regards|Best|Yours|Sincerely)\b/;
/** A sentence has words with no comma between them, as a list of single words has not. */
const NOTE_START = /^\p{Lu}.*[^\s,] \p{Ll}|^\S+ [^,]+, \S+ [^,]+,/u;

const isTerm = (line: string): boolean =>
  wordCount(withoutMarker(line)) <= 2 && !isHeading(line) && !separatorOf(line);
const isDefinition = (line: string): boolean =>
  wordCount(line) > 2 && !/\t|^\S+ [-–—] /.test(line) && !isWordList(line) && withoutMarker(line) === line;
const isRow = (cells: readonly string[]): boolean => cells.length > 1 && !isWordRun(cells[0] ?? '');

/** Parts lines of text into cells, as most of them show that they should be. `source` is that of their table. */
export function draftOf(given: Text, notes: Notes, isDocument: boolean, source?: Shape['source']): Draft {
  const cards = source ? undefined : (runTogether(given, notes) ?? alternating(given, notes));
  if (cards) return { source: 'cards', header: ['Word', 'Clue'], lines: cards };
  const all = withNumbersApart(withoutLetter(given, notes));
  const evident = source ? undefined : evidentDelimiter(sampleIn(all));
  const isRemark = (line: string): boolean =>
    !/\t| [-–—|] /.test(line) && (isDocument ? line.includes(' ') : isProse(line));
  const marker = markerOf(withoutHeadings(sampleIn(all)), isRemark);
  const text = marker && !evident ? withoutWrappedNotes(all, marker, notes) : all;
  const sample = sampleIn(text);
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
    for (const cells of split(own, line, place))
      limit('rows', lines.push(isPlain ? { cells, line } : { cells, line, bold, spans, isListed }));
  };
  for (const [place, block] of text.entries()) {
    if (block.kind === 'heading') lines.push(block);
    else addRows(block, place);
  }
  return { ...shape, source: isWide ? shape.source : (source ?? 'typed'), lines };
}

/** Keeps what stands between the greeting and the farewell of a letter that has a list in it. */
function withoutLetter(text: Text, notes: Notes): Text {
  const greeting = text.slice(0, 3).findIndex((block) => GREETING.test(textOf(block)));
  if (greeting < 0 || !sampleIn(text).some((line) => isProse(line) || line.includes(':'))) return text;
  const farewell = text.findLastIndex((block) => FAREWELL.test(textOf(block)));
  const end = farewell > 0 ? farewell : text.length;
  for (const block of [...text.slice(0, greeting + 1), ...text.slice(end)])
    if (block.kind === 'item') notes.doubt('sentence', block.line);
  return text.slice(greeting + 1, end);
}

/** A note above a numbered list is skipped whole, since its commas and its last line would pass for words. */
function withoutWrappedNotes(text: Text, marker: RegExp, notes: Notes): Text {
  let goesOn = false;
  // Words may be added straight below a list without their numbers.
  const endsList = (place: number): boolean =>
    marker.test(textOf(text[place - 1])) && isWordList(textOf(text[place]));
  return text.filter((block, place) => {
    const own = block.kind === 'item' && !block.isListed && !marker.test(block.text) ? textOf(block) : '';
    const mayBeWords = !goesOn && isLowerCase(own);
    const isIn =
      (goesOn || (NOTE_START.test(own) && !endsList(place))) &&
      !(isHeading(own) || labelOf(own) || /\t|[,;]\S| [-–—=] |: /.test(own)) &&
      text.slice(place + 1, place + 10).some((below) => marker.test(textOf(below)));
    goesOn = isIn && wordCount(own) > 3;
    if (!isIn || block.kind === 'heading' || !(own.includes(',') || isLowerCase(own))) return true;
    notes.add('unlisted', block.line, mayBeWords);
    return false;
  });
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
