import type { Table } from '../contents.ts';
import { hasContent, shareOf } from '../sample.ts';
import { isPartName } from '../text/headings.ts';
import type { Top } from './header.ts';
import {
  columnInLanguage,
  isBaseFormName,
  isClueName,
  isExampleName,
  isLanguageName,
  isOtherName,
  isSectionName,
  isWordName,
  type Named,
  namedColumns,
  nameOf,
} from './names.ts';
import { cellsIn, echoes, holdsWords, type Profile, profilesOf } from './profile.ts';

/** A column of words, with that of their clues, and the section that the column is, if it is one. */
export type Pair = { readonly word: number; readonly clue?: number; readonly title?: string };

export type Columns = {
  /** Several where lists stand side by side. */
  readonly pairs: readonly Pair[];
  /** Every cell is a word of its own, even past the last pair. */
  readonly isEveryCell?: boolean;
  /** The column that names each row's section. */
  readonly section?: number;
  /** `named` by the header or the player, `likely` from what the columns hold, or a `doubtful` guess. */
  readonly certainty: 'named' | 'likely' | 'doubtful';
};

export type Evidence = Top & { readonly table: Table; readonly width: number };

/** Takes what the player chose, then what the header names, and judges the rest by what the columns hold. */
export function suggestColumns(evidence: Evidence, chosen: Named, language: string | undefined): Columns {
  const { table, names, rows, width } = evidence;
  const section = sectionColumn(evidence);
  const profiles = profilesOf(rows, width);
  const inLanguage = table.languages
    ? Math.max(
        table.languages.findIndex((own) => own?.split('-')[0] === language?.split('-')[0] && language),
        0,
      )
    : columnInLanguage(names, language);
  const word = chosen.word ?? (inLanguage === chosen.clue ? undefined : inLanguage);
  // Of just two columns, one is the clue whatever its name.
  const unnamed = profiles.filter(
    ({ column, cells }) =>
      (width <= 2 || !isOtherName(names[column] ?? '')) && !(column === section && cells.some(isPartName)),
  );
  const unlabelled = unnamed.filter(({ isLabel }) => !isLabel);
  const open =
    unlabelled.length > 1 || (unlabelled.length === 1 && unnamed.length > 2) ? unlabelled : unnamed;

  const lists =
    chosen.clue === undefined && inLanguage === undefined ? sideBySide(evidence, open, section) : undefined;
  if (lists && word !== undefined) {
    return {
      pairs: [lists.pairs.find((pair) => pair.word === word) ?? { word }],
      section,
      certainty: 'named',
    };
  }
  return { section, ...(lists ?? wordAndClue(evidence, profiles, open, { word, clue: chosen.clue })) };
}

function sectionColumn({ table, names, rows, width }: Evidence): number | undefined {
  if (width < 2 || table.kind === 'pairs') return undefined;
  const columns = Array.from({ length: width }, (_, column) => column);
  return (
    columns.find(
      (column) =>
        shareOf(cellsIn(rows, column).filter(hasContent), (cell) => isPartName(cell) && !/^\d/.test(cell)) >
        0.8,
    ) ??
    columns.find(
      (column) =>
        /^w/i.test(names[column] ?? '') &&
        isSectionName(names[column] ?? '') &&
        !isPartName(names[column] ?? ''),
    ) ??
    columns.find((column) => isSectionName(names[column] ?? '') && !isPartName(names[column] ?? ''))
  );
}

/** A week to a column, a header that repeats, a numbered list set in two columns, or a grid of words. */
function sideBySide(
  evidence: Evidence,
  open: readonly Profile[],
  section: number | undefined,
): Columns | undefined {
  const { table, names, above, rows, width } = evidence;
  const where = (test: (name: string) => boolean): number[] =>
    names.flatMap((name, column) => (test(name) ? column : []));
  const weeks = where(isPartName);
  const repeated = where(isWordName).filter(
    (column) => names.filter((name) => nameOf(name) === nameOf(names[column] ?? '')).length > 1,
  );
  const starts = weeks.length > 1 || (weeks.length === 1 && open.length === 1) ? weeks : repeated;
  if (starts.length > 0 && table.kind !== 'cards') {
    const pairs = starts.map((start, place): Pair => {
      const end = starts[place + 1] ?? width;
      const own = profilesOf(rows, end)
        .map(({ column }) => column)
        .filter((column) => column >= start);
      const word = starts === weeks ? (own[0] ?? start) : start;
      const isClue = (name = ''): boolean =>
        isClueName(name) || isExampleName(name) || (starts === weeks && name === '');
      const title =
        starts === weeks
          ? names[start]
          : above?.cells.slice((starts[place - 1] ?? -1) + 1, start + 1).findLast(hasContent);
      const hasTitles = starts === weeks || (above?.cells.filter(hasContent).length ?? 0) > 1;
      return {
        word,
        clue: own.find((column) => column > word && isClue(names[column])),
        title: hasTitles ? title : undefined,
      };
    });
    return { pairs, certainty: 'named' };
  }

  const { word, clue } = namedColumns(names);
  const isNamed =
    word !== undefined ||
    clue !== undefined ||
    names.some((name) => isLanguageName(name) || isBaseFormName(name));
  if (isNamed || !['words', 'items', 'grid', 'sheet'].includes(table.kind)) return undefined;
  const numbers = open.map(({ column }) => cellsIn(rows, column - 1).filter(hasContent));
  const isNumbered =
    open.length > 1 &&
    numbers.every((cells) => cells.length > 0 && cells.every((cell) => /^\d+[.)]?$/.test(cell)));
  const counted = numbers.flat().map((cell) => Number.parseInt(cell, 10));
  if (
    isNumbered &&
    new Set(counted).size === counted.length &&
    Math.max(...counted) - Math.min(...counted) < counted.length
  ) {
    return { pairs: open.map(({ column }) => ({ word: column })), certainty: 'likely' };
  }
  const isOneLine = rows.length === 1 && names.length === 0;
  const hasForms = open.some((one) => open.some((other) => other !== one && echoes(one, other.cells)));
  const isGrid = open.length > 2 && (isOneLine || (open.every(holdsWords) && !hasForms));
  if (table.kind !== 'words' && !isGrid) return undefined;
  const isLeftOut = (column: number): boolean =>
    table.kind !== 'words' &&
    !isOneLine &&
    !open.some((profile) => profile.column === column) &&
    cellsIn(rows, column).some(hasContent);
  const pairs = Array.from({ length: width }, (_, column) => ({ word: column, title: names[column] })).filter(
    (pair) => pair.word !== section && !isLeftOut(pair.word),
  );
  // Rows of one length may as well be words with their translations and topics.
  const isRegular = shareOf(rows, ({ cells }) => cells.length === width) > 0.7;
  const isRowToSection =
    section !== undefined || new Set(rows.map(({ index }) => table.sections[index])).size === rows.length;
  const isDoubtful = table.kind !== 'words' && isRegular && (names.length > 0 || !isRowToSection);
  return { pairs, isEveryCell: true, certainty: isDoubtful ? 'doubtful' : 'likely' };
}

function wordAndClue(
  { table, names, rows }: Evidence,
  profiles: readonly Profile[],
  open: readonly Profile[],
  chosen: Named,
): Columns {
  const isCards = table.kind === 'cards';
  const having = (isName: (name: string) => boolean, among: readonly Profile[]): Profile[] =>
    among.filter(({ column }) => isName(names[column] ?? ''));
  const named = namedColumns(names);
  const free = open.filter(({ column }) => column !== (chosen.clue ?? named.clue));
  const languages = having(isLanguageName, free);
  const [front, back] = [named.word, named.clue].map((column) =>
    profiles.find((profile) => profile.column === column),
  );
  // A deck of questions has its words on the back.
  const byName =
    isCards && nameOf(names[named.word ?? -1] ?? '') === 'front' && isReversed(front, back)
      ? named.clue
      : named.word;
  const known =
    chosen.word ?? (byName === chosen.clue ? undefined : byName) ?? having(isBaseFormName, free)[0]?.column;
  const candidates = languages.length > 1 ? languages : free;
  const word =
    known ??
    likeliestWords(candidates, isCards) ??
    profiles.find(({ column }) => column !== (chosen.clue ?? named.clue))?.column ??
    ((chosen.clue ?? named.clue) === 0 ? 1 : 0);

  const words = cellsIn(rows, word);
  const repeatsWords =
    shareOf(cellsIn(rows, named.clue ?? -1), (cell, row) => cell === words[row]) > 0.8 && open.length > 2;
  const namedClue = named.clue === word ? named.word : repeatsWords ? undefined : named.clue;
  const others = open.filter(({ column }) => column !== word && column !== named.clue);
  const clue =
    chosen.clue ??
    namedClue ??
    likeliestClues(others, words, names, word, isCards) ??
    having(isExampleName, profiles).find(({ column }) => column !== word)?.column;

  const isNamed = known !== undefined && (clue === undefined || clue === (chosen.clue ?? namedClue));
  const hasRivals = candidates.filter(holdsWords).length > (named.clue === undefined ? 2 : 1);
  const isSure =
    known !== undefined ||
    languages.length > 1 ||
    (isCards && names.length === 0) ||
    !(hasRivals || (names.length > 0 && free.length > 2) || (word !== free[0]?.column && free[0]?.isLabel));
  return { pairs: [{ word, clue }], certainty: isNamed ? 'named' : isSure ? 'likely' : 'doubtful' };
}

function isReversed(first: Profile | undefined, second: Profile | undefined): boolean {
  return (
    first !== undefined &&
    second !== undefined &&
    first.cells.length > 1 &&
    first.wordsPerCell >= 3.5 &&
    second.wordsPerCell <= 1.5
  );
}

function likeliestWords(open: readonly Profile[], isCards: boolean): number | undefined {
  const [first, second] = open;
  if (open.length === 2 || isCards) {
    const followsLabels = first?.isLabel && second && !second.isLabel && holdsWords(second);
    return (isReversed(first, second) || followsLabels ? second : first)?.column;
  }
  const candidates = open.filter(holdsWords);
  return (candidates.find(({ variety }) => variety > 0.7) ?? candidates[0] ?? first)?.column;
}

/** A card's next field, a translation, or else the longest column that is mostly filled and keeps the secret. */
function likeliestClues(
  others: readonly Profile[],
  words: readonly string[],
  names: readonly string[],
  word: number,
  isCards: boolean,
): number | undefined {
  const faults = (profile: Profile): number => 2 * Number(profile.isSparse) + Number(echoes(profile, words));
  const ranked = others.toSorted(
    (one, other) => faults(one) - faults(other) || (isCards ? 0 : other.wordsPerCell - one.wordsPerCell),
  );
  const translation = others.find(({ column }) => isLanguageName(names[column] ?? ''));
  const prefersTranslation = isLanguageName(names[word] ?? '') || ranked.slice(0, 1).every(holdsWords);
  return ((prefersTranslation && translation) || ranked[0])?.column;
}
