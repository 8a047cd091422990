import { number, plural, shortList } from './format.ts';

type Shares = { known: number; learning: number; new: number };
/** `more` counts those that are left out of `items`. */
type Shortened<Item> = { items: readonly Item[]; more: number };
type Spelling = { typed: string; times: number };
type Mistake = { typed: string; isNearly: boolean; players: readonly string[] };
type WordProgress = {
  state: keyof Shares;
  tries: number;
  misses: number;
  helped: number;
  due?: string;
  lastWrong?: string;
};

function shortened<Item>({ items, more }: Shortened<Item>, textOf: (item: Item) => string): string {
  return items.map(textOf).join(', ') + (more > 0 ? ` and ${number(more)} more` : '');
}

function spellingText({ typed, times }: Spelling): string {
  return times > 1 ? `${typed} (${number(times)} times)` : typed;
}

/** A test with one paper names no players. */
function mistakeText({ typed, isNearly, players }: Mistake): string {
  const who = players.length > 0 ? ` (${players.join(', ')})` : '';
  return `${typed || 'no answer'}${isNearly ? ', nearly' : ''}${who}`;
}

function decimal(figure: number): string {
  return figure.toFixed(1);
}

/** These name a word's state for one player. */
const states = { known: 'known', learning: 'learning', new: 'new' };

export const report = {
  title: 'Report',
  titleOn: (subject: string): string => `Report: ${subject}`,
  everyTest: 'Every test',
  everyWordMissed: 'Every word missed',
  forClass: (subject: string, name: string): string => `${subject}, class ${name}`,
  noTests: 'Nobody has taken a test yet.',
  noTestsOnList: 'Nobody has taken a test on these words yet.',
  noMisses: 'No word has been missed yet.',
  noPracticeOnList: 'Nobody has practised these words yet.',
  tooManyRows: 'For every player and word, run the report with --csv.',
  nameAList: 'For every player and word of one list, run: wordguess-tui report FILE',

  states,
  progress: 'Progress',
  /** The signs are those of the bars below it. */
  progressWithKey: 'Progress (# known, + learning, . new)',
  shares: ({ known, learning, new: fresh }: Shares): string =>
    `${number(known)} known, ${number(learning)} learning${fresh > 0 ? `, ${number(fresh)} new` : ''}`,

  mostMissed: 'Most missed',
  /** `who` is the players' names, or their number if they are many. A report on one player has no names. */
  misses: (count: number, who: readonly string[] | number, spellings: Shortened<Spelling>): string => {
    const players = typeof who === 'number' ? plural(who, 'player') : who.join(', ');
    const typed = spellings.items.length > 0 ? `, typed ${shortened(spellings, spellingText)}` : '';
    return `${plural(count, 'miss', 'misses')}${players && ` (${players})`}${typed}`;
  },
  dropped: 'Dropped (Report in the menu can bring a word back)',
  stillToLearn: 'Still to learn',
  weakWords: (words: Shortened<{ word: string; lastWrong?: string }>): string =>
    shortened(words, ({ word, lastWrong }) => (lastWrong ? `${word} (${lastWrong})` : word)),
  wordByWord: (player: string): string => `${player}, word by word`,
  wordProgress: ({ state, tries, misses, helped, due, lastWrong }: WordProgress): string => {
    const help = helped > 0 ? ` (${number(helped)} nearly or with help)` : '';
    const right = tries > 0 && `right ${number(tries - misses)} of ${number(tries)}${help}`;
    return [states[state], right, due && `due ${due}`, lastWrong && `typed ${lastWrong}`]
      .filter(Boolean)
      .join(', ');
  },

  sheet: ({
    date,
    words,
    papers,
    average,
  }: {
    date: string;
    words: number;
    papers: number;
    average: number;
  }): string =>
    papers > 1
      ? `${date}: ${plural(words, 'word')}, ${plural(papers, 'paper')}, average ${decimal(average)}`
      : `${date}: ${plural(words, 'word')}`,
  playerMark: (player: string, mark: number, outOf: number): string => `${player}: ${mark} of ${outOf}`,
  numberedTest: (test: number, list: string): string => `Test ${test}: ${list}`,
  blankPapers: (players: readonly string[]): string => `Left blank, with no mark: ${players.join(', ')}`,
  latePapers: (papers: readonly { player: string; date: string }[]): string =>
    `Sat later: ${papers.map(({ player, date }) => `${player} (${date})`).join(', ')}`,
  correctedPapers: (players: readonly string[]): string => `Corrected by the teacher: ${players.join(', ')}`,
  mistakes: (mistakes: readonly Mistake[]): string => mistakes.map(mistakeText).join('; '),
  noMistakes: 'no mistakes',

  decimal,
  /** A screen reader hears these in place of a row of the grid. */
  markInTest: (test: number, mark: number, outOf: number): string => `test ${test}, ${mark} of ${outOf}`,
  pupilMarks: (player: string, marks: readonly string[], share: string): string =>
    `${player}: ${marks.join('; ')}. In all, ${share}.`,

  unfinished: ({ date, list, players }: { date: string; list: string; players: readonly string[] }): string =>
    `Unfinished, so not in the marks: the test of ${date} on ${list}, with answers from ${shortList(players)}.`,
  howToCollect: 'To collect an unfinished test, run wordguess-tui and choose Report.',

  /** These head the columns and the rows of the grid and the workbook. */
  columns: {
    /** These two also name sheets, in at most 31 characters. */
    marks: 'Marks',
    wordByWord: 'Word by word',
    testHeading: ({ number: test, date, list }: { number: number; date: string; list: string }): string =>
      `${test}. ${date} ${list}`,
    /** It heads a pupil's share of the points in all the tests, in at most 7 characters. */
    all: 'All',
    overall: 'All tests',
    pupil: 'Name',
    pupils: 'Pupils',
    mark: 'Mark',
    outOf: 'Out of',
    satOn: 'Date',
    average: 'Average',
    rightCount: 'Pupils right',
    word: 'Word',
    clue: 'Clue',
    state: 'State',
    tries: 'Tries',
    misses: 'Misses',
    helped: 'With help',
    due: 'Due',
    typed: 'Typed',
    key: '✓ right; – no answer; in italics, nearly right; an empty row is a blank paper.',
  },
};
