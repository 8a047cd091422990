import { isWordName, nameOf, roleOf } from '../names.ts';
import { filled, hasContent, shareOf } from '../sample.ts';
import { isPartName } from '../text-patterns.ts';
import type { Top } from './header.ts';
import type { FoundList } from './outline.ts';
import { cellsIn, echoes, holds, holdsWords, type Profile } from './profile.ts';

/** A pair is a column of words and that of their clues. It has a title if the column is a section. */
export type Pair = {
  readonly word: number;
  readonly clue?: number;
  readonly title?: string;
  readonly articles?: readonly number[];
  readonly readings?: readonly number[];
  /** A word that has only a feminine or a plural stands in this column. */
  readonly secondForm?: number;
};

export type Columns = {
  readonly pairs: readonly Pair[];
  /** Each cell lists several words, with commas between them. */
  readonly cellsAreLists?: boolean;
  /** The columns are `named` by the header or the player, `likely` from their cells, or a `doubtful` guess. */
  readonly certainty: 'named' | 'likely' | 'doubtful';
};

export type Evidence = Top & {
  readonly list: FoundList;
  readonly width: number;
  readonly profiles: Profile[];
};

export function sideBySide(evidence: Evidence): Columns | undefined {
  const { list, profiles } = evidence;
  if (list.source === 'typed' || list.source === 'cards') return undefined;
  const headed = underWeeks(evidence) ?? underRepeatedNames(evidence);
  if (headed) return { pairs: headed, certainty: 'named' };
  if (profiles.some(({ role }) => /word|clue|language|base|reading/.test(role))) return undefined;
  const numbered = afterNumbers(evidence);
  return numbered ? { pairs: numbered, certainty: 'likely' } : everyColumn(evidence);
}

/** Each header such as "Week 1" begins a list, and may span a column of clues too. */
function underWeeks(evidence: Evidence): Pair[] | undefined {
  const { names, profiles } = evidence;
  const starts = columnsWhere(names, isPartName);
  if (starts.length === 0 || (starts.length === 1 && profiles.length > 1)) return undefined;
  return pairsFrom(starts, evidence).map((pair, place) => ({ ...pair, title: names[starts[place] ?? 0] }));
}

/** "Word, Meaning, Word, Meaning" heads two lists, and each may have a title above it. */
function underRepeatedNames(evidence: Evidence): Pair[] | undefined {
  const { names, above } = evidence;
  const repeated = names.find((name) => isWordName(name) || roleOf(name) === 'language');
  const starts = columnsWhere(names, (name) => repeated !== undefined && nameOf(name) === nameOf(repeated));
  // "English, Spanish, English (example)" is one list.
  if (starts.length < 2 || starts.some((start) => names[start]?.includes('('))) return undefined;
  const titles = above.at(-1)?.cells ?? [];
  return titled(pairsFrom(starts, evidence), filled(titles).length > 1 ? titles : []);
}

/** A title holds for the columns to its right, up to the next. */
export function titled(pairs: readonly Pair[], titles: readonly string[]): Pair[] {
  return pairs.map((pair) => ({ ...pair, title: titles.slice(0, pair.word + 1).findLast(hasContent) }));
}

/** When one numbered list is set in columns, its numbers run on from one column to another. */
function afterNumbers(evidence: Evidence): Pair[] | undefined {
  const numbersBefore = (column: number): number[] =>
    filled(cellsIn(evidence.rows, column - 1)).map((cell) => Number(cell.replace(/[.)]$/, '')));
  const starts = evidence.profiles.flatMap(({ column }) => (numbersBefore(column)[0] ? column : []));
  const numbers = starts.flatMap(numbersBefore).sort((one, other) => one - other);
  const runOn = numbers.every((number, place) => place === 0 || number - 1 === numbers[place - 1]);
  return starts.length > 1 && runOn ? pairsFrom(starts, evidence) : undefined;
}

/** From each start to the next, the first column of text holds words, and a later one may hold their clues. */
function pairsFrom(starts: readonly number[], { names, profiles, width }: Evidence): Pair[] {
  const hasText = new Set(profiles.map(({ column }) => column));
  const isClue = (name = ''): boolean => name === '' || /clue|example|language/.test(roleOf(name) ?? '');
  return starts.map((start, place) => {
    const length = (starts[place + 1] ?? width) - start;
    const own = Array.from({ length }, (_, offset) => start + offset).filter((column) => hasText.has(column));
    const word = isWordName(names[start]) ? start : (own[0] ?? start);
    return { word, clue: own.find((column) => column > word && isClue(names[column])) };
  });
}

/** Three columns or more are all lists if they hold words of one script, and none echoes another. */
function everyColumn({ names, rows, profiles }: Evidence): Columns | undefined {
  const isOneLine = rows.length === 1 && names.length === 0;
  const hasSections = profiles.some(({ role }) => role === 'section');
  // Beside its week, a row may name the week's rule.
  const columns = profiles.filter((one) => one.role === 'text' && (!hasSections || holdsWords(one)));
  const first = columns.slice(0, 10);
  const isForm = (one: Profile, at: number): boolean =>
    first.slice(0, at).some(({ cells }) => echoes(one, cells));
  const isIn = (script: RegExp): boolean => first.every(({ cells }) => holds(cells, script));
  const areWords =
    columns.every(holdsWords) && !first.some(isForm) && [/^[ -ɏ]/, /^[\u0370-\u2FFF]/].some(isIn);
  if (columns.length < 3 || !(isOneLine || areWords)) return undefined;
  // Rows of one length may as well be words with their translations and topics, unless each is a section.
  const isRegular = shareOf(rows, ({ cells }) => filled(cells).length >= columns.length) > 0.7;
  // Lists of different lengths leave gaps only at their ends.
  const hasGaps =
    names.length === 0 && rows.slice(0, -1).some(({ cells }) => cells[columns[0]?.column ?? 0] === '');
  const isDoubtful = (isRegular || hasGaps) && !isOneLine && (names.length > 0 || !hasSections);
  const pairs = columns.map(({ column }) => ({ word: column, title: names[column] }));
  return { pairs, certainty: isDoubtful ? 'doubtful' : 'likely' };
}

function columnsWhere(names: readonly string[], test: (name: string) => boolean): number[] {
  return names.flatMap((name, column) => (test(name) ? column : []));
}
