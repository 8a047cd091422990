import { baseLanguage } from '../../engine/letters.ts';
import { languageOf, type Named, nameOf } from '../names.ts';
import { filled, shareOf } from '../sample.ts';
import { cellsIn, echoes, holds, holdsWords, type Profile } from './profile.ts';
import { type Columns, type Evidence, sideBySide } from './side-by-side.ts';
import { isWordList } from './word-lists.ts';

/** Takes what the player chose, then what the header names, and judges the rest by what the columns hold. */
export function columnsOf(evidence: Evidence, chosen: Named, language: string | undefined): Columns {
  const { names, list, profiles, rows } = evidence;
  const given = chosen.word ?? columnInLanguage(evidence, language, chosen.clue);
  const lists = chosen.clue === undefined && given === chosen.word ? sideBySide(evidence) : undefined;
  if (lists && given === undefined) return lists;
  if (lists && given !== undefined)
    return { pairs: [lists.pairs.find(({ word }) => word === given) ?? { word: given }], certainty: 'named' };

  const having = (roles: RegExp, ...taken: (number | undefined)[]): Profile[] =>
    profiles.filter(({ role, column }) => roles.test(role) && !taken.includes(column));
  const [named] = [...having(/word/, chosen.clue), ...having(/base/, chosen.clue)];
  const [back] = having(/clue/);
  // A deck of questions has its words on the back.
  const isQuiz = list.source === 'cards' && nameOf(names[named?.column ?? -1] ?? '') === 'front';
  const known = given ?? (isQuiz && isReversed(named, back) ? back : named)?.column;
  const languages = having(/language/, chosen.clue);
  const free = languages.length > 1 ? languages : having(/language|text|reading/, chosen.clue);
  const word = known ?? likeliestWords(free, evidence) ?? ((chosen.clue ?? back?.column) === 0 ? 1 : 0);

  // A term's overview has a week to a row, with all of its words in one cell.
  const [listed] = having(/word|text/).filter(
    ({ cells }) => shareOf(cells, (cell) => isWordList(cell)) > 0.7,
  );
  if (listed && listed.column === (known ?? listed.column) && having(/section/)[0] && !back && !chosen.clue)
    return { pairs: [{ word: listed.column }], holdsLists: true, certainty: 'named' };

  const words = cellsIn(rows, word);
  const isCopy = ({ cells }: Profile): boolean =>
    profiles.length > 2 && shareOf(cells, (cell, row) => cell === words[row]) > 0.8;
  const [namedClue] = [...having(/clue/, word), ...having(/word/, word)].filter((one) => !isCopy(one));
  const others = having(/language|text|base/, word).filter((one) => !isCopy(one));
  // Of just two columns, one is the clue whatever it is called or holds.
  const [spare] = having(evidence.width === 2 ? /example|reading|other|label|article/ : /example/, word);
  const digits = list.source === 'typed' && word === 0 && holds(cellsIn(rows, 1), /^\d/) ? 1 : undefined;
  const clue =
    chosen.clue ?? (namedClue ?? likeliestClues(others, words, evidence) ?? spare)?.column ?? digits;
  // Turned round, a deck's articles and readings belong to its clues, and are no answers.
  const isTurned = having(/clue/).some(({ column }) => column === word);
  const [articles, readings] = [
    isTurned || languageOf(names[word]) === 'en' ? [] : having(/article/, word, clue),
    holds(words, /^[A-Za-z(]/) ? [] : having(/reading/, word, clue),
  ].map((some) => some.map(({ column }) => column));
  const pairs = [{ word, clue, articles, readings }];

  if (known !== undefined)
    return { pairs, certainty: clue === (chosen.clue ?? namedClue?.column) ? 'named' : 'likely' };
  const isUsual =
    languages.length > 1 || list.source === 'typed' || (list.source === 'cards' && !list.header);
  const hasRivals = namedClue ? others.some(holdsWords) : others.length > 1;
  const isUnknown = list.source !== 'cards' && names.length > 2 && !languageOf(names[word]);
  return { pairs, certainty: !isUsual && (hasRivals || isUnknown) ? 'doubtful' : 'likely' };
}

function columnInLanguage({ list, names }: Evidence, language?: string, taken?: number): number | undefined {
  const tag = baseLanguage(language);
  if (tag === '' && !list.languages) return undefined;
  const own = nameOf(tag && (new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag));
  const column = list.languages
    ? Math.max(list.languages.map(baseLanguage).indexOf(tag || '?'), 0)
    : names.findIndex((name) => languageOf(name) === tag || nameOf(name) === own);
  return column < 0 || column === taken ? undefined : column;
}

/** Whether the first column holds definitions, and the second their words. */
function isReversed(first: Profile | undefined, second: Profile | undefined): boolean {
  if (!first || !second || filled(second.cells).length < Math.max(second.cells.length / 2, 2)) return false;
  return first.wordsPerCell >= 3.5 && second.wordsPerCell <= 1.5;
}

function likeliestWords(free: readonly Profile[], { list, profiles }: Evidence): number | undefined {
  const [first = profiles.find(({ role }) => role !== 'section'), second] =
    list.source === 'typed' ? profiles : free;
  if (free.length > 2 && list.source !== 'cards') return (free.find(holdsWords) ?? first)?.column;
  return (isReversed(first, second) ? second : first)?.column;
}

/** A translation, a card's next field, or the longest column that is mostly filled and keeps the secret. */
function likeliestClues(
  others: readonly Profile[],
  words: readonly string[],
  { list, names }: Evidence,
): Profile | undefined {
  const merits = others.map((one) => {
    const isSparse = filled(one.cells).length * 2 < words.length;
    const length = list.source === 'cards' ? 0 : one.wordsPerCell;
    return (isSparse ? 0 : 400) + (echoes(one, words) ? 0 : 200) + (one.role === 'language' ? 100 : length);
  });
  // After a word in another script comes its sound, and only then its meaning.
  const best = Math.max(...merits);
  return others[
    names.length === 0 && list.source !== 'cards' && holds(words, /^[^ -ɏ]/)
      ? merits.lastIndexOf(best)
      : merits.indexOf(best)
  ];
}
