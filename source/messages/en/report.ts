import { number, plural } from './format.ts';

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

function mistakeText({ typed, isNearly, players }: Mistake): string {
  return `${typed || 'no answer'}${isNearly ? ', nearly' : ''} (${players.join(', ')})`;
}

/** These name a word's state for one player. */
const states = { known: 'known', learning: 'learning', new: 'new' };

export const report = {
  title: 'Report',
  titleOn: (subject: string): string => `Report: ${subject}`,
  everyTest: 'Every test',
  everyWordMissed: 'Every word missed',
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
      ? `${date}: ${plural(words, 'word')}, ${plural(papers, 'paper')}, average ${average.toFixed(1)}`
      : `${date}: ${plural(words, 'word')}`,
  playerMark: (player: string, mark: number, outOf: number): string => `${player}: ${mark} of ${outOf}`,
  mistakes: (mistakes: readonly Mistake[]): string => mistakes.map(mistakeText).join('; '),
  noMistakes: 'no mistakes',
};
