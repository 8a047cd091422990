import { baseLanguage } from '../../engine/letters.ts';
import { languageOf, type Named, nameOf, roleOf } from '../names.ts';
import { filled, shareOf } from '../sample.ts';
import { cellsIn, echoes, holds, holdsWords, type Profile } from './profile.ts';
import { type Columns, type Evidence, type Pair, sideBySide } from './side-by-side.ts';
import { isWordList } from './word-lists.ts';

/** Takes what the player chose, then what the header names, and judges the rest by what the columns hold. */
export function columnsOf(evidence: Evidence, chosen: Named, language: string | undefined): Columns {
  const word = chosen.word ?? columnInLanguage(evidence, language, chosen.clue);
  const lists = chosen.clue === undefined && word === chosen.word ? sideBySide(evidence) : undefined;
  if (!lists) return oneList(evidence, { word, clue: chosen.clue });
  if (word === undefined) return lists;
  return { pairs: [lists.pairs.find((pair) => pair.word === word) ?? { word }], certainty: 'named' };
}

function oneList(evidence: Evidence, chosen: Named): Columns {
  const { profiles } = evidence;
  const known = chosen.word ?? namedWords(evidence, chosen.clue);
  const [back] = having(profiles, /clue/);
  const listed = chosen.clue || back ? undefined : listedColumn(profiles);
  if (listed !== undefined && listed === (known ?? listed))
    return { pairs: [{ word: listed }], cellsAreLists: true, certainty: 'named' };

  const firstFree = Number((chosen.clue ?? back?.column) === 0);
  const word = known ?? likeliestWords(evidence, chosen.clue) ?? firstFree;
  const { named, likely, hasRivals } = cluesFor(word, evidence);
  const clue = chosen.clue ?? likely;
  const pairs = [{ word, clue, ...otherAnswers(evidence, word, clue) }];
  if (known !== undefined) return { pairs, certainty: clue === (chosen.clue ?? named) ? 'named' : 'likely' };
  return { pairs, certainty: isDoubtful(evidence, word, hasRivals) ? 'doubtful' : 'likely' };
}

function isDoubtful({ names, list, profiles }: Evidence, word: number, hasRivals: boolean): boolean {
  if (having(profiles, /language/).length > 1 || list.source === 'typed') return false;
  if (list.source === 'cards') return hasRivals && list.header !== undefined;
  // An export may leave the column of its keys without a name.
  return hasRivals || (names.length > 2 && names[word] !== '' && !languageOf(names[word]));
}

/** A term's overview has a week to a row, with all of its words in one cell. */
function listedColumn(profiles: readonly Profile[]): number | undefined {
  const columns = having(profiles, /section/).length > 0 ? having(profiles, /word|text/) : [];
  return columns.find(({ cells }) => shareOf(cells, (cell) => isWordList(cell)) > 0.7)?.column;
}

const isSparse = (cells: readonly string[]): boolean => filled(cells).length * 2 < cells.length;

function having(profiles: readonly Profile[], roles: RegExp, ...taken: (number | undefined)[]): Profile[] {
  return profiles.filter(({ role, column }) => roles.test(role) && !taken.includes(column));
}

function namedWords({ names, list, profiles }: Evidence, taken?: number): number | undefined {
  const [named] = [...having(profiles, /word/, taken), ...having(profiles, /base/, taken)];
  const [back] = having(profiles, /clue/);
  // A deck of questions has its words on the back.
  const isQuiz = list.source === 'cards' && nameOf(names[named?.column ?? -1] ?? '') === 'front';
  return (isQuiz && isReversed(named, back) ? back : named)?.column;
}

function cluesFor(word: number, evidence: Evidence): { named?: number; likely?: number; hasRivals: boolean } {
  const { list, names, profiles, rows, width } = evidence;
  const words = cellsIn(rows, word);
  const isCopy = ({ cells }: Profile): boolean =>
    profiles.length > 2 && shareOf(cells, (cell, row) => cell === words[row]) > 0.8;
  const free = profiles.filter((one) => one.column !== word && !isCopy(one));
  // Among many columns, one that is nearly empty holds remarks.
  const isUsed = ({ cells }: Profile): boolean => width < 5 || filled(cells).length * 10 > rows.length;
  const others = having(free, /language|text|base/).filter(isUsed);
  const language = having(free, /language/).find(({ cells }) => !isSparse(cells));
  // Beside another language, a column named Translation may be a second meaning, or that of the example.
  const isMain = ({ column, cells }: Profile): boolean =>
    !language || !(isSparse(cells) || roleOf(names[column - 1]) === 'example');
  const named = [...having(free, /clue/), ...having(free, /word/)].find(isMain);
  // Of just two columns, one is the clue whatever it is called or holds.
  const [spare] = having(profiles, width === 2 ? /example|reading|other|label|article/ : /example/, word);
  const digits = list.source === 'typed' && word === 0 && holds(cellsIn(rows, 1), /^\d/) ? 1 : undefined;
  const likely = (named ?? likeliestClues(others, words, evidence) ?? spare)?.column ?? digits;
  return { named: named?.column, likely, hasRivals: named ? others.some(holdsWords) : others.length > 1 };
}

function otherAnswers({ names, profiles, rows }: Evidence, word: number, clue?: number): Partial<Pair> {
  const columns = (role: RegExp): number[] => having(profiles, role, word, clue).map(({ column }) => column);
  // In a deck that is turned round, the articles and readings belong to the clues.
  const isTurned = having(profiles, /clue/).some(({ column }) => column === word);
  const areGerman = columns(/article/).some((column) => holds(cellsIn(rows, column), /^d(?:er|ie|as)$/i));
  const language = languageOf(names[word]);
  const isForeign = language === 'en' || (areGerman && (language ?? 'de') !== 'de');
  const next = profiles.find(({ column }) => column === word + 1 && column !== clue);
  const isForm = next && holdsWords(next) && (next.role === 'text' || /^plur/i.test(names[word + 1] ?? ''));
  return {
    secondForm: isForm ? next.column : undefined,
    articles: isTurned || isForeign ? [] : columns(/article/),
    readings: holds(cellsIn(rows, word), /^[A-Za-z(]/) ? [] : columns(/reading/),
  };
}

function columnInLanguage({ list, names }: Evidence, language?: string, taken?: number): number | undefined {
  const tag = baseLanguage(language);
  if (tag === '' && !list.languages) return undefined;
  const own = nameOf(tag && (new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag));
  const stated = list.languages && Math.max(list.languages.map(baseLanguage).indexOf(tag || '?'), 0);
  const column = stated ?? names.findIndex((name) => languageOf(name) === tag || nameOf(name) === own);
  return column < 0 || column === taken ? undefined : column;
}

function isReversed(first: Profile | undefined, second: Profile | undefined): boolean {
  if (!first || !second || filled(second.cells).length < Math.max(second.cells.length / 2, 2)) return false;
  return first.wordsPerCell >= 3.5 && second.wordsPerCell <= 1.5;
}

function likeliestWords({ list, profiles }: Evidence, taken?: number): number | undefined {
  const languages = having(profiles, /language/, taken);
  const free = languages.length > 1 ? languages : having(profiles, /language|text|reading/, taken);
  const [first = profiles.find(({ role }) => role !== 'section'), second] =
    list.source === 'typed' ? profiles.filter(({ role }) => role !== 'example') : free;
  if (free.length > 2 && list.source !== 'cards') return (free.find(holdsWords) ?? first)?.column;
  return (isReversed(first, second) ? second : first)?.column;
}

/** The clue is a translation, a card's next field, or the longest column that is mostly filled and keeps the secret. */
function likeliestClues(others: Profile[], words: string[], { list, names }: Evidence): Profile | undefined {
  const merits = others.map((one) => {
    const length = list.source === 'cards' ? 0 : one.wordsPerCell;
    const kind = one.role === 'language' ? 100 : length;
    return (isSparse(one.cells) ? 0 : 400) + (echoes(one, words) ? 0 : 200) + kind;
  });
  // After a word in another script comes its sound, and only then its meaning.
  const best = Math.max(...merits);
  const hasSound = names.length === 0 && list.source !== 'cards' && holds(words, /^[^ -ɏ]/);
  return others[hasSound ? merits.lastIndexOf(best) : merits.indexOf(best)];
}
