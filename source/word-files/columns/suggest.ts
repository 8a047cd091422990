import { baseLanguage } from '../../engine/letters.ts';
import type { Table } from '../contents.ts';
import { shareOf, wordCount } from '../sample.ts';
import { isPartName } from '../text/headings.ts';
import type { Top } from './header.ts';
import {
  columnInLanguage,
  isBaseFormName,
  isExampleName,
  isLanguageName,
  isOtherName,
  type Named,
  namedColumns,
  nameOf,
} from './names.ts';
import { cellsIn, echoes, holdsWords, type Profile } from './profile.ts';
import { sideBySide } from './side-by-side.ts';

/** A column of words, with that of their clues, and the section that the column is, if it is one. */
export type Pair = { readonly word: number; readonly clue?: number; readonly title?: string };

export type Columns = {
  /** Several where lists stand side by side. */
  readonly pairs: readonly Pair[];
  /** Every cell is a word of its own, even past the last pair. */
  readonly isEveryCell?: boolean;
  /** Each cell lists several words, with commas between them. */
  readonly holdsLists?: boolean;
  /** `named` by the header or the player, `likely` from what the columns hold, or a `doubtful` guess. */
  readonly certainty: 'named' | 'likely' | 'doubtful';
};

export type Evidence = Top & {
  readonly table: Table;
  readonly width: number;
  readonly profiles: readonly Profile[];
  /** The column that names each row's section. */
  readonly section?: number;
  /** The column that names its school term. */
  readonly term?: number;
};

/** Takes what the player chose, then what the header names, and judges the rest by what the columns hold. */
export function suggestColumns(evidence: Evidence, chosen: Named, language: string | undefined): Columns {
  const open = openColumns(evidence);
  const inLanguage = languageColumn(evidence, language);
  const lists =
    chosen.clue === undefined && inLanguage === undefined ? sideBySide(evidence, open) : undefined;
  if (lists && chosen.word === undefined) return lists;
  if (lists && chosen.word !== undefined) {
    return {
      pairs: [lists.pairs.find(({ word }) => word === chosen.word) ?? { word: chosen.word }],
      certainty: 'named',
    };
  }

  const { names, rows, table } = evidence;
  const named = namedIn(evidence);
  const free = open.filter(({ column }) => column !== (chosen.clue ?? named.clue));
  const languages = free.filter(({ column }) => isLanguageName(names[column] ?? ''));
  const baseForm = free.find(({ column }) => isBaseFormName(names[column] ?? ''))?.column;
  const known = [chosen.word, inLanguage, named.word, baseForm].find(
    (column) => column !== undefined && column !== chosen.clue,
  );
  const word =
    known ??
    likeliestWords(languages.length > 1 ? languages : free, evidence) ??
    ((chosen.clue ?? named.clue) === 0 ? 1 : 0);

  // A term's overview has a week to a row, with all of its words in one cell.
  const listed =
    evidence.section === undefined || chosen.clue !== undefined
      ? undefined
      : open.find((profile) => profile.column === (known ?? profile.column) && listsWords(profile));
  if (listed) return { pairs: [{ word: listed.column }], holdsLists: true, certainty: 'named' };

  const words = cellsIn(rows, word);
  const repeatsWords =
    open.length > 2 && shareOf(cellsIn(rows, named.clue ?? -1), (cell, row) => cell === words[row]) > 0.8;
  const knownClue = chosen.clue ?? (named.clue === word ? named.word : repeatsWords ? undefined : named.clue);
  const clue =
    knownClue ??
    likeliestClues(
      open.filter(({ column }) => column !== word && column !== named.clue),
      word,
      evidence,
    );
  const pairs = [{ word, clue }];
  if (known !== undefined) return { pairs, certainty: clue === knownClue ? 'named' : 'likely' };

  const hasRivals = named.clue === undefined ? free.length > 2 : free.filter(holdsWords).length > 1;
  const isUnknownName = table.kind !== 'cards' && names.length > 2 && !isLanguageName(names[word] ?? '');
  const isSure =
    languages.length > 1 ||
    (table.kind === 'cards' && names.length === 0) ||
    !(hasRivals || isUnknownName || (free[0]?.isLabel && free.length > 1));
  return { pairs, certainty: isSure ? 'likely' : 'doubtful' };
}

/** The columns that could hold words or clues. Of just two, one is the clue whatever it is called or holds. */
function openColumns({ names, width, profiles, section, term }: Evidence): Profile[] {
  const unnamed = profiles.filter(
    ({ column, cells }) =>
      column !== term &&
      (width <= 2 || !isOtherName(names[column] ?? '')) &&
      !(column === section && cells.some(isPartName)),
  );
  const unlabelled = unnamed.filter(({ isLabel }) => !isLabel);
  return unlabelled.length > 1 ||
    (unlabelled.length === 1 && width > 2 && (unnamed.length > 2 || names.length > 2))
    ? unlabelled
    : unnamed;
}

function languageColumn({ table, names }: Evidence, language: string | undefined): number | undefined {
  if (!table.languages) return columnInLanguage(names, language);
  return Math.max(
    table.languages.findIndex((own) => own && baseLanguage(own) === baseLanguage(language)),
    0,
  );
}

/** What the header says, except that a deck of questions has its words on the back. */
function namedIn({ table, names, profiles }: Evidence): Named {
  const { word, clue } = namedColumns(names);
  const [front, back] = [word, clue].map((column) => profiles.find((profile) => profile.column === column));
  const isQuiz =
    table.kind === 'cards' && nameOf(names[word ?? -1] ?? '') === 'front' && isReversed(front, back);
  return isQuiz ? { word: clue, clue: word } : { word, clue };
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

function listsWords({ cells }: Profile): boolean {
  return (
    shareOf(
      cells,
      (cell) => cell.split(',').length > 2 && cell.split(',').every((part) => wordCount(part) < 3),
    ) > 0.7
  );
}

function likeliestWords(open: readonly Profile[], { table, names, profiles }: Evidence): number | undefined {
  const [first = profiles[0], second] = open;
  if (first && second && (open.length === 2 || table.kind === 'cards')) {
    const isAside = ({ column, isLabel }: Profile): boolean => isLabel || isOtherName(names[column] ?? '');
    return (
      isReversed(first, second) || (isAside(first) && !isAside(second) && holdsWords(second)) ? second : first
    ).column;
  }
  const candidates = open.filter(holdsWords);
  return (candidates.find(({ variety }) => variety > 0.7) ?? candidates[0] ?? first)?.column;
}

/** A translation, a card's next field, or the longest column that is mostly filled and keeps the secret. */
function likeliestClues(
  others: readonly Profile[],
  word: number,
  { table, names, rows, profiles }: Evidence,
): number | undefined {
  const words = cellsIn(rows, word);
  const faults = new Map(
    others.map((profile) => [profile, 2 * Number(profile.isSparse) + Number(echoes(profile, words))]),
  );
  const [best] = others.toSorted(
    (one, other) =>
      (faults.get(one) ?? 0) - (faults.get(other) ?? 0) ||
      (table.kind === 'cards' ? 0 : other.wordsPerCell - one.wordsPerCell),
  );
  if (!best)
    return profiles.find(({ column }) => column !== word && isExampleName(names[column] ?? ''))?.column;
  const translation = others.find(({ column }) => isLanguageName(names[column] ?? ''));
  return (translation && (holdsWords(best) || isLanguageName(names[word] ?? '')) ? translation : best).column;
}
