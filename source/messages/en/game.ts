import type { Played } from '../../engine/played.ts';
import type { HouseRules } from '../../engine/rules.ts';
import { languageName } from './format.ts';

const modes: Record<Played['setup']['mode'], string> = {
  duel: 'Duel',
  solo: 'Guess Master',
  spell: 'Practice',
  test: 'Spelling test',
  race: 'Race',
  'class-test': 'Spelling test',
};

const houseRules: Record<keyof HouseRules, string> = {
  clues: 'Clues',
  relaxed: 'Relaxed',
  solve: 'Solve',
  alternate: 'Alternate',
};

/** What games, players and packs are called. */
export const game = {
  modes,
  houseRules,
  /** The language goes unsaid when it is the screens' own. */
  dailyTitle: (date: string, language: string): string =>
    language === 'en' ? `Daily word ${date}` : `${languageName(language)} daily word ${date}`,
  challenge: 'Challenge',
  ownWords: 'Own words',
  packs: {
    animals: 'animals',
    arts: 'arts',
    body: 'body',
    clothes: 'clothes',
    food: 'food',
    general: 'general',
    home: 'home',
    nature: 'nature',
    people: 'people',
    school: 'school',
    sport: 'sport',
    starter: 'starter',
    travel: 'travel',
  },
  levels: { easy: 'easy', medium: 'medium', hard: 'hard' },

  player: (number: number): string => `Player ${number}`,
  computer: 'Computer',
  removed: '(removed)',
  erased: '(erased)',

  welcome: 'Welcome to Guess Master!',
  everyGuessCounts: 'Find the secret word one letter at a time. Every guess counts, right or wrong.',
  missesCount: 'Find the secret word one letter at a time. Only misses use up guesses.',
  missesAndAttemptsCount:
    'Find the secret word one letter at a time. Only misses and wrong attempts use up guesses.',
  onLostWords: 'This is practice, on words that you lost before.',
  todaysWord: (date: string): string => `This is the daily word for ${date}.`,
  earlierDaysWord: (date: string): string =>
    `This is the daily word for ${date}. An earlier day does not count towards your streak.`,
  startPrompt: 'Press ENTER to start: ',
};
