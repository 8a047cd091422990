import { languageName, number, percent, plural } from './format.ts';

type Tally = { played: number; won: number };
type Day = { date: string; won: boolean; onTheDay: boolean; helped: boolean };

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

function tallyText({ played, won }: Tally): string {
  return `${number(won)} of ${plural(played, 'word')} (${percent(won / played)})`;
}

/** A word of Guess Master is played in one of these ways. */
const kinds = { standard: 'Standard', helped: 'Helped', houseRules: 'House rules' };

export const statistics = {
  title: 'Statistics',
  tabs: { solo: 'Guess Master', daily: 'Daily', duel: 'Duel' },
  /** Plain mode has these headings in place of tabs. */
  headings: { solo: 'Guess Master', daily: 'Daily word', duel: 'Duel' },
  keys: { page: 'page', player: 'player', erase: 'erase' },
  everyone: 'Everyone',
  whoseRecord: 'Whose record?',
  recordOf: (player: string): string => `The record of ${player}`,
  noGames: 'No games finished yet. Play a Duel, Guess Master or the daily word to begin your record.',
  noGamesOf: (player: string): string => `${player} has not finished a game yet.`,
  practised: (days: number): string =>
    `You have practised on ${plural(days, 'day')}, and Report shows how that is going. Duels, Guess Master and daily words are counted here.`,
  practisedBy: (player: string, days: number): string =>
    `${player} has practised on ${plural(days, 'day')}, and Report shows how that is going. Duels, Guess Master and daily words are counted here.`,

  /** Each stands under a large number, in eight columns. */
  figures: { played: 'Played', won: 'Won', streak: 'Streak', bestStreak: 'Best' },
  won: (tally: Tally): string => `Won ${tallyText(tally)}`,
  streak: ({ streak, bestStreak }: { streak: number; bestStreak: number }): string =>
    `Streak ${streak}, best ${bestStreak}`,

  noWords: 'No words played yet.',
  kinds,
  wonOfKind: (kind: keyof typeof kinds, tally: Tally): string => `${kinds[kind]}: won ${tallyText(tally)}`,
  wonOutOf: ({ played, won }: Tally): string => `${number(won)} of ${number(played)}`,
  byWinningGuess: 'Standard words, by winning guess',
  /** This labels the last bar of that chart. */
  lost: 'lost',
  foundOnGuess: (guess: number, words: number): string => `Found on guess ${guess}: ${plural(words, 'word')}`,
  notInStreak: {
    hints: 'A word with a hint neither adds to the streak nor breaks it.',
    houseRules: 'A word with house rules neither adds to the streak nor breaks it.',
    both: 'A word with a hint or house rules neither adds to the streak nor breaks it.',
    late: 'A word played after its day is not in the streak.',
  },

  /** This heads one language's record, unless the only one is the screens' own. */
  dailyIn: (language: string): string => `In ${languageName(language)}`,
  noDailyWords: 'No daily words played yet.',
  day: ({ date, won, onTheDay, helped }: Day): string =>
    `${date}: ${won ? 'won' : 'lost'}${helped ? ', with hints' : ''}${onTheDay ? '' : ', played later'}`,
  /** January is month 1. */
  month: (month: number, year: number): string => `${MONTHS[month - 1]} ${year}`,
  /** The week begins on Monday, and each name has three columns at most. */
  weekdays: ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'],
  calendarKey: '✓ won · + won later · ✗ lost',

  noDuels: 'No duels played yet.',
  duelsPlayed: (count: number): string => `${plural(count, 'duel')} played`,
  against: (player: string, opponent: string): string => `${player} against ${opponent}`,
  againstComputer: {
    easy: 'Against the easy computer',
    medium: 'Against the medium computer',
    hard: 'Against the hard computer',
  },
  score: ({ won, lost, drawn }: { won: number; lost: number; drawn: number }): string =>
    `won ${won}, lost ${lost}, drawn ${drawn}`,

  eraseEveryoneQuestion:
    "Erase everyone's record? Every saved game, streak, practice word and mark goes, for good.",
  erasePlayerQuestion: (player: string): string =>
    `Erase the record of ${player}? Their games and practice go, for good. Others keep their duels with them.`,
  keep: 'Keep it',
  eraseEveryone: 'Erase it all',
  erasePlayer: 'Erase it',
  erased: (player?: string): string =>
    player ? `The record of ${player} is erased.` : 'Your record is erased.',
  kept: (player?: string): string => (player ? `The record of ${player} is kept.` : 'Your record is kept.'),

  /** These prompts name some of `plain.words`. */
  playerAdvice: "Type player for one player's record.",
  menuPrompt: 'Press ENTER for the menu, or type erase: ',
  playerPrompt: 'Enter a number, or just ENTER for everyone: ',
  erasePrompt: 'Type yes to erase it: ',
};
