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
import { type Draft, headingOf, type Lines } from './text.ts';

/** `text` is the row's first. `above` and `below` are rows that touch it, with no gap or heading between. */
type Place = { row: Row; text: string; isLone: boolean; above?: Row; below?: Row; next?: Row };
/** Habits say what most rows are like. A row that is otherwise may be no entry. */
type Habits = ReturnType<typeof habitsOf>;
/** A verdict says why a row is no entry. An entry has none. */
type RowKind = { readonly code: NoteCode; readonly isDoubt?: boolean } | undefined;

const HEADING: RowKind = { code: 'heading' };
const TO_FILL_IN = /^(?:(?:Name|Date|Class|Score)(?::|:? ?[_.…]{3})[\s_.…/\d]*)+$/;
const TOTAL =
  /^(?:(?:totale?|sum|count|gesamt|summe)\b[\p{L} ]{0,30}[\s:=]+\d+(?: \p{L}+)?|\d+ words\b.{0,12})$/iu;
const REMARK = /^(?:N\.?B\b|Notes?:|Source:|Tip:|e\.g\. |[*>©†] ?\p{L}+ \S+ \S)/u;
const TITLE_WORD = /\b(?:words|spellings?|vocab\w*|list|wörter|vokabeln|palabras|mots)\b|слова/i;
const UNFINISHED = /(?:\p{L},| (?:an?|the|with|of|and|or|that|its))$/u;

const isLabel = (text: string): boolean => isCapitalised(text) && wordCount(text) <= 3 && !text.endsWith('.');
const textOf = (row: Row | undefined): string => judged(row?.cells.find((cell) => cell.trim()) ?? '');

export function withoutNonEntries({ lines, source }: Draft, notes: Notes, isDocument: boolean): Lines {
  const sample = lines.slice(0, SAMPLE_LINES).flatMap((_, index) => placeOf(lines, index) ?? []);
  const habits = habitsOf(sample, source !== 'typed', isDocument);
  const kept: (Heading | Row)[] = [];
  lines.forEach((line, index) => {
    // Most rows of a long table need no closer look.
    const isFull =
      'cells' in line && line.cells[0] && line.cells[1] && index > SAMPLE_LINES && lines[index + 1];
    const place = isFull ? undefined : placeOf(lines, index);
    const skip = place && reasonToSkip(place, habits, kept.at(-1));
    if (!place || !skip) {
      kept.push(line);
      return;
    }
    const isTitle = skip === HEADING && index === 0 && place.row.line <= 2;
    notes.add(isTitle ? 'title' : skip.code, place.row.line, skip.isDoubt ?? false);
    if (skip.code === 'heading') kept.push(headingOf(place.text));
    if (skip.code === 'restOfClue') place.above?.cells.push(`${place.above.cells.pop()} ${place.text}`);
  });
  return kept;
}

function placeOf(lines: Lines, index: number): Place | undefined {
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
  const hasOpeners = openers.length > 1 && openers.length >= 0.7 * capitalised.length;
  const parts = sample.length - places.length + sample.filter(({ above }) => !above).length;
  const isRepeated = ({ text }: Place): boolean =>
    parts > 1 && capitalised.filter((other) => other.text === text).length >= Math.max(2, parts / 4);
  const labels = [...(hasOpeners ? openers : []), ...capitalised.filter(isRepeated)];
  const isWide = shareOf(others, ({ isLone }) => !isLone) >= 0.6;
  return {
    isDocument,
    isWide,
    isWideTable: isWide && isTable,
    labels: new Set(labels.map(({ text }) => text)),
    hasHeadings: places.length > 0.3 * sample.length,
    isListed: shareOf(entries, ({ row }) => row.isListed) >= (isDocument ? 0.3 : 0.5),
    isOfWords: places.length > 2 && shareOf(places, isWord) >= (isDocument ? 0.3 : 0.6),
    isLowerCase: shareOf(others, ({ text }) => isCapitalised(text)) <= 0.4,
    isDoubleSpaced: others.length > 1 && others.every(({ below }) => !below),
    isBoldRare: shareOf(sample, ({ row }) => row.bold) <= 0.5,
  };
}

/** `kept` is the last row or heading that was not skipped. */
function reasonToSkip(place: Place, habits: Habits, kept: Heading | Row | undefined): RowKind {
  const { row, text, below } = place;
  if (!below && kept && TOTAL.test(judged(filled(row.cells).join(' ')))) return { code: 'total' };
  if (!place.isLone) return undefined;
  if ((habits.isDocument || text.includes('_')) && TO_FILL_IN.test(text.slice(0, 200)))
    return { code: 'fillIn' };
  return headingAt(place, habits, kept === undefined) ?? strayAt(place, habits, kept);
}

function strayAt(place: Place, habits: Habits, kept: Heading | Row | undefined): RowKind {
  const { row, text, above, below } = place;
  const follows = above !== undefined && above === kept;
  const opens = !above || (kept !== undefined && 'title' in kept);
  if (habits.isListed && !row.isListed) return unlistedAt(place, habits, follows, opens);
  if (follows && continuesClue(place, habits)) return { code: 'restOfClue', isDoubt: true };
  const isApart = habits.isWideTable ? opens || !below : opens && kept !== undefined;
  return isRemark(text, habits, isApart) ? { code: 'sentence', isDoubt: true } : undefined;
}

/** A word that was added without a number, or a run of such words, is still an entry. */
function unlistedAt({ text, below }: Place, habits: Habits, follows: boolean, opens: boolean): RowKind {
  const isShort = (line: string): boolean =>
    wordCount(line) <= 3 && !/[.,:!]$/.test(line) && !(habits.isLowerCase && /^\p{Lu}.* /u.test(line));
  const isInRun = follows || (opens && below && !below.isListed && isShort(textOf(below)));
  if (isShort(text) && isInRun && !habits.isWide) return undefined;
  return { code: 'unlisted', isDoubt: isShort(text) && isLowerCase(text) && (follows || opens) };
}

function continuesClue({ text, above }: Place, habits: Habits): boolean {
  const clue = habits.isWide && isLowerCase(text) && filled(above?.cells ?? [])[1];
  if (!clue) return false;
  return UNFINISHED.test(clue.slice(-10)) ? text.includes(' ') : habits.isWideTable && wordCount(text) > 2;
}

/** A remark is a sentence, or a line that stands apart like "Words ending in tion" under a week's heading. */
function isRemark(text: string, habits: Habits, isApart: boolean): boolean {
  const isSentence =
    isProse(text) || REMARK.test(text) || (habits.isDocument && /^\p{Lu}.* .*[.!]$/u.test(text));
  const isTopic = isApart && habits.isLowerCase && /^\p{Lu}\S* (?:\S+ \S|\S+!$)/u.test(text);
  return habits.isOfWords && (isSentence || isTopic);
}

function headingAt(place: Place, habits: Habits, isFirst: boolean): RowKind {
  const { row, text, next } = place;
  if (habits.hasHeadings && (row.isListed ? isPartName(text) : isHeading(text))) return HEADING;
  if (row.isListed || !(next || (isFirst && habits.isOfWords))) return undefined;
  if (standsOut(place, habits)) return HEADING;
  if (isFirst && isTitle(place, habits)) return { code: 'title' };
  return labelAt(place, habits, isFirst);
}

function labelAt({ text, above, below }: Place, habits: Habits, isFirst: boolean): RowKind {
  if (!isLabel(text) || !habits.isLowerCase || !isLowerCase(textOf(below))) return undefined;
  if (habits.isWide && !above && !isFirst) return HEADING;
  return habits.labels.has(text) || habits.isWideTable ? { code: 'heading', isDoubt: true } : undefined;
}

/** A heading may span its table, be bold where little else is, or label a numbered list. */
function standsOut({ row, text, above, below, next }: Place, habits: Habits): boolean {
  const isOverList = next?.isListed === true;
  const isBold = row.bold === 'whole' && habits.isBoldRare;
  if (row.spans || (isBold && (habits.isWide || !above || isOverList))) return true;
  return isLabel(text) && habits.isListed && (isOverList || (habits.isLowerCase && !above && !!below));
}

/** The first line is a title only on good evidence: a single word above other single words never is. */
function isTitle({ text, below }: Place, habits: Habits): boolean {
  if (isPlainlyTitle(text)) return true;
  if (!isCapitalised(text)) return false;
  const isSmall = habits.isLowerCase;
  const isApart = !below && !habits.isDoubleSpaced;
  const isPhrase = text.includes(' ') && (TITLE_WORD.test(text) || (isApart && isSmall && habits.isOfWords));
  if (!habits.isWide) return (isApart || isSmall) && isPhrase;
  return isApart || isPhrase || (habits.isWideTable && isSmall);
}
