import type { NoteCode } from '../../messages/notes.ts';
import type { Heading, Row } from '../blocks.ts';
import type { Notes } from '../notes.ts';
import { filled, judged, SAMPLE_LINES, shareOf } from '../sample.ts';
import {
  isCapitalised,
  isHeading,
  isLowerCase,
  isPartName,
  isPlainlyTitle,
  isProse,
  wordCount,
} from '../text-patterns.ts';
import { type Draft, headingOf } from './text.ts';

/** A row and its first text. `above` and `below` are rows that touch it, with no gap or heading between. */
type Place = { row: Row; text: string; isLone: boolean; above?: Row; below?: Row; next?: Row };
/** What most rows are like. A row that is otherwise may be no entry. */
type Habits = ReturnType<typeof habitsOf>;
type Aside = { readonly code: NoteCode; readonly isDoubt?: boolean };

const HEADING: Aside = { code: 'heading' };
const TO_FILL_IN = /^(?:(?:Name|Date|Class|Score)(?::|:? ?[_.…]{3})[\s_.…/\d]*)+$/;
const TOTAL =
  /^(?:(?:totale?|sum|count|gesamt|summe)\b[\p{L} ]{0,30}[\s:=]+\d+(?: \p{L}+)?|\d+ words\b.{0,12})$/iu;
const REMARK = /^(?:N\.?B\b|Notes?:|Source:|Tip:|e\.g\. |[*>©†] ?\p{L}+ \S+ \S)/u;
const TITLE_WORD = /\b(?:words|spellings?|vocab\w*|list|wörter|vokabeln|palabras|mots)\b|слова/i;
const UNFINISHED = /(?:\p{L},| (?:an?|the|with|of|and|or|that|its))$/u;

const textOf = (row: Row | undefined): string => judged(row?.cells.find((cell) => cell.trim()) ?? '');

/** Makes headings of the rows that are, and leaves out titles, remarks and totals. */
export function withoutAsides({ lines, source }: Draft, notes: Notes, isDocument: boolean): Draft['lines'] {
  const sample = lines.slice(0, SAMPLE_LINES).flatMap((_, index) => placeOf(lines, index) ?? []);
  const habits = habitsOf(sample, source !== 'typed', isDocument);
  const kept: (Heading | Row)[] = [];
  lines.forEach((line, index) => {
    // Most rows of a long table need no closer look.
    const isFull =
      'cells' in line && line.cells[0] && line.cells[1] && index > SAMPLE_LINES && lines[index + 1];
    const place = isFull ? undefined : placeOf(lines, index);
    const aside = place && asideAt(place, habits, kept.at(-1));
    if (!place || !aside) {
      kept.push(line);
      return;
    }
    const isTitle = aside === HEADING && index === 0 && place.row.line <= 2;
    notes.add(isTitle ? 'title' : aside.code, place.row.line, aside.isDoubt ?? false);
    if (aside.code === 'heading') kept.push(headingOf(place.text));
    if (aside.code === 'restOfClue') place.above?.cells.push(`${place.above.cells.pop()} ${place.text}`);
  });
  return kept;
}

function placeOf(lines: Draft['lines'], index: number): Place | undefined {
  const rowAt = (line: Heading | Row | undefined): Row | undefined =>
    line && 'cells' in line ? line : undefined;
  const [previous, row, next] = [rowAt(lines[index - 1]), rowAt(lines[index]), rowAt(lines[index + 1])];
  if (!row) return undefined;
  const above = previous && row.line - previous.line <= 1 ? previous : undefined;
  const below = next && next.line - row.line <= 1 ? next : undefined;
  return { row, text: textOf(row), isLone: filled(row.cells).length < 2, above, below, next };
}

function habitsOf(sample: readonly Place[], isTable: boolean, isDocument: boolean) {
  const places = sample.filter(({ text, isLone }) => !(isLone && isHeading(text)));
  const entries = places.filter(({ row, text, isLone }) => row.isListed || !isLone || !isProse(text));
  const others = places.slice(1);
  const isWord = ({ text, isLone }: Place): boolean => !isLone || wordCount(text) <= (isDocument ? 2 : 1);
  // A label opens each paragraph where few other lines have a capital; or comes again, as "Bonus" does.
  const capitalised = places.filter(({ text, isLone }) => isLone && isCapitalised(text));
  const openers = capitalised.filter(({ above, below }) => !above && isLowerCase(textOf(below)));
  const parts = sample.length - places.length + sample.filter(({ above }) => !above).length;
  const isRepeated = ({ text }: Place): boolean =>
    parts > 1 && capitalised.filter((other) => other.text === text).length >= Math.max(2, parts / 4);
  const hasOpeners = openers.length > 1 && openers.length >= 0.7 * capitalised.length;
  return {
    isTable,
    isDocument,

    labels: new Set(
      [...(hasOpeners ? openers : []), ...capitalised.filter(isRepeated)].map(({ text }) => text),
    ),
    hasHeadings: places.length > 0.3 * sample.length,
    isListed: shareOf(entries, ({ row }) => row.isListed) >= (isDocument ? 0.3 : 0.5),
    isWide: shareOf(others, ({ isLone }) => !isLone) >= 0.6,
    isOfWords: places.length > 2 && shareOf(places, isWord) >= (isDocument ? 0.3 : 0.6),
    isLowerCase: shareOf(others, ({ text }) => isCapitalised(text)) <= 0.4,
    isDoubleSpaced: others.length > 1 && others.every(({ below }) => !below),
    isBoldRare: shareOf(sample, ({ row }) => row.bold) <= 0.5,
  };
}

/** Says why a row is no entry, if it is not. `kept` is the last row or heading that was not skipped. */
function asideAt(place: Place, habits: Habits, kept: Heading | Row | undefined): Aside | undefined {
  const { row, text, above, below } = place;
  if (!below && kept && TOTAL.test(judged(filled(row.cells).join(' ')))) return { code: 'total' };
  if (!place.isLone) return undefined;
  if ((habits.isDocument || text.includes('_')) && TO_FILL_IN.test(text.slice(0, 200)))
    return { code: 'fillIn' };
  const heading = headingAt(place, habits, kept === undefined);
  if (heading) return heading;
  const follows = above !== undefined && above === kept;
  const opens = !above || (kept !== undefined && 'title' in kept);
  const isInTable = habits.isWide && habits.isTable;

  if (habits.isListed && !row.isListed) {
    // A word that was added without a number, or a run of such words, is still an entry.
    const isShort = (line: string): boolean =>
      wordCount(line) <= 3 && !/[.,:!]$/.test(line) && !(habits.isLowerCase && /^\p{Lu}.* /u.test(line));
    const isInRun = follows || (opens && below && !below.isListed && isShort(textOf(below)));
    if (isShort(text) && isInRun && !habits.isWide) return undefined;
    return { code: 'unlisted', isDoubt: isShort(text) && isLowerCase(text) && (follows || opens) };
  }
  const clue = follows && habits.isWide && isLowerCase(text) ? filled(above.cells)[1] : undefined;
  if (clue && (UNFINISHED.test(clue.slice(-10)) ? text.includes(' ') : isInTable && wordCount(text) > 2))
    return { code: 'restOfClue', isDoubt: true };
  const isSentence =
    isProse(text) || REMARK.test(text) || (habits.isDocument && /^\p{Lu}.* .*[.!]$/u.test(text));
  // Such as "Words ending in tion" under a week's heading, or "Test on Friday" under a table.
  const isApart = isInTable ? opens || !below : opens && kept !== undefined;
  const isTopic = isApart && habits.isLowerCase && /^\p{Lu}\S* (?:\S+ \S|\S+!$)/u.test(text);
  return habits.isOfWords && (isSentence || isTopic) ? { code: 'sentence', isDoubt: true } : undefined;
}

function headingAt(
  { row, text, above, below, next }: Place,
  habits: Habits,
  isFirst: boolean,
): Aside | undefined {
  const { isWide, isTable, isListed, isLowerCase: isSmall } = habits;
  if (habits.hasHeadings && (row.isListed ? isPartName(text) : isHeading(text))) return HEADING;
  if (row.isListed || !(next || (isFirst && habits.isOfWords))) return undefined;
  const isBold = row.bold === 'whole' && habits.isBoldRare;
  if (row.spans || (isBold && (isWide || !above || next?.isListed))) return HEADING;
  const isLabel = isCapitalised(text) && wordCount(text) <= 3 && !text.endsWith('.');
  if (isLabel && isListed && (next?.isListed || (isSmall && !above && below))) return HEADING;

  // The first line is a title only on good evidence: a single word above other single words never is.
  const isApart = !below && !habits.isDoubleSpaced;
  const isPhrase = text.includes(' ') && (TITLE_WORD.test(text) || (isApart && isSmall && habits.isOfWords));
  const isTitle =
    isCapitalised(text) &&
    (isWide ? isApart || isPhrase || (isTable && isSmall) : (isApart || isSmall) && isPhrase);
  if (isFirst && (isTitle || isPlainlyTitle(text))) return { code: 'title' };

  if (!isLabel || !isSmall || !isLowerCase(textOf(below))) return undefined;
  if (isWide && !above && !isFirst) return HEADING;
  return habits.labels.has(text) || (isWide && isTable) ? { code: 'heading', isDoubt: true } : undefined;
}
