import { hasContent, shareOf } from '../sample.ts';
import { isPartName } from '../text/headings.ts';
import {
  isBaseFormName,
  isClueName,
  isExampleName,
  isLanguageName,
  isWordName,
  namedColumns,
  nameOf,
} from './names.ts';
import { cellsIn, echoes, holdsWords, type Profile } from './profile.ts';
import type { Columns, Evidence, Pair } from './suggest.ts';

/** The columns of a table that holds several lists, if it does. `open` are those that could hold words. */
export function sideBySide(evidence: Evidence, open: readonly Profile[]): Columns | undefined {
  const { table, names } = evidence;
  if (['list', 'pairs', 'cards'].includes(table.kind)) return undefined;
  const headed = underWeeks(evidence) ?? underRepeatedNames(evidence);
  if (headed) return { pairs: headed, certainty: 'named' };

  const { word, clue } = namedColumns(names);
  if (
    word !== undefined ||
    clue !== undefined ||
    names.some((name) => isLanguageName(name) || isBaseFormName(name))
  )
    return undefined;
  const numbered = afterNumbers(evidence);
  return numbered ? { pairs: numbered, certainty: 'likely' } : everyCell(evidence, open);
}

/** "Week 1", "Week 2", each perhaps spanning a column of clues too. */
function underWeeks(evidence: Evidence): Pair[] | undefined {
  const { names, profiles } = evidence;
  const starts = columnsWhere(names, isPartName);
  if (starts.length === 0 || (starts.length === 1 && profiles.length > 1)) return undefined;
  return pairsFrom(starts, evidence).map((pair, place) => ({ ...pair, title: names[starts[place] ?? 0] }));
}

/** "Word, Meaning, Word, Meaning", perhaps with a title over each. */
function underRepeatedNames(evidence: Evidence): Pair[] | undefined {
  const { names, above } = evidence;
  const isRepeated = (name: string): boolean =>
    names.filter((other) => nameOf(other) === nameOf(name)).length > 1;
  const starts = columnsWhere(names, (name) => isWordName(name) && isRepeated(name));
  if (starts.length === 0) return undefined;
  const titles = above && above.cells.filter(hasContent).length > 1 ? above.cells : [];
  return pairsFrom(starts, evidence).map((pair) => ({
    ...pair,
    title: titles.slice(0, pair.word + 1).findLast(hasContent),
  }));
}

/** One numbered list, set in columns: its numbers run on from one column to another. */
function afterNumbers(evidence: Evidence): Pair[] | undefined {
  const numbersBefore = (column: number): number[] =>
    cellsIn(evidence.rows, column - 1)
      .filter(hasContent)
      .map((cell) => Number(cell.replace(/[.)]$/, '')));
  const starts = evidence.profiles
    .map(({ column }) => column)
    .filter((column) => Number.isInteger(numbersBefore(column)[0]));
  const numbers = starts.flatMap(numbersBefore);
  const runOn =
    new Set(numbers).size === numbers.length && Math.max(...numbers) - Math.min(...numbers) < numbers.length;
  return starts.length > 1 && runOn ? pairsFrom(starts, evidence) : undefined;
}

/** From each start to the next, the first column of text holds words, and a later one may hold their clues. */
function pairsFrom(starts: readonly number[], { names, profiles, width }: Evidence): Pair[] {
  return starts.map((start, place) => {
    const own = profiles
      .map(({ column }) => column)
      .filter((column) => column >= start && column < (starts[place + 1] ?? width));
    const word = isWordName(names[start] ?? '') ? start : (own[0] ?? start);
    const isClue = (name = ''): boolean => name === '' || isClueName(name) || isExampleName(name);
    return { word, clue: own.find((column) => column > word && isClue(names[column])) };
  });
}

function everyCell(
  { table, names, rows, width, section }: Evidence,
  open: readonly Profile[],
): Columns | undefined {
  const isOneLine = rows.length === 1 && names.length === 0;
  const hasForms = (): boolean =>
    open.some((one, place) => open.slice(0, place).some((other) => echoes(one, other.cells)));
  const isGrid = open.length > 2 && (isOneLine || (open.every(holdsWords) && !hasForms()));
  if (table.kind !== 'words' && !isGrid) return undefined;

  const isLeftOut = (column: number): boolean =>
    table.kind !== 'words' &&
    !isOneLine &&
    !open.some((profile) => profile.column === column) &&
    cellsIn(rows, column).some(hasContent);
  const pairs = Array.from({ length: width }, (_, word) => ({ word, title: names[word] })).filter(
    ({ word }) => word !== section && !isLeftOut(word),
  );
  // Rows of one length may as well be words with their translations and topics, unless each is a section.
  const isRegular = shareOf(rows, ({ cells }) => cells.length === width) > 0.7;
  const isRowToSection =
    section !== undefined || new Set(rows.map(({ index }) => table.sections[index])).size === rows.length;
  const isDoubtful = table.kind !== 'words' && isRegular && (names.length > 0 || !isRowToSection);
  return { pairs, isEveryCell: true, certainty: isDoubtful ? 'doubtful' : 'likely' };
}

function columnsWhere(names: readonly string[], test: (name: string) => boolean): number[] {
  return names.flatMap((name, column) => (test(name) ? column : []));
}
