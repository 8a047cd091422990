import { languageName, number } from './format.ts';
import { game } from './game.ts';

export const menu = {
  groups: { play: 'Play', learn: 'Learn', more: 'More' },
  /** A label is also the title of the page that it opens. An `about` has room for 38 characters. */
  items: {
    duel: { label: game.modes.duel, about: 'Outscore a friend or the computer' },
    solo: { label: game.modes.solo, about: 'One player, one word, ten guesses' },
    /** Its `about` is for a game that is too large to read at a glance. */
    continue: { label: 'Continue', about: 'Your game on a long list' },
    daily: { label: 'Daily word', about: 'The same word for everyone today' },
    host: { label: 'Play together', about: 'A room that others join by phone' },
    challenge: { label: game.challenge, about: 'Set a secret word for a friend' },
    practice: { label: game.modes.spell, about: 'Learn a list, or win back lost words' },
    test: { label: game.modes.test, about: 'Every word once, for a mark' },
    report: { label: 'Report', about: 'Progress and marks' },
    statistics: { label: 'Statistics', about: 'Your wins, streaks and rivalries' },
    settings: { label: 'Settings', about: 'Language, quick keys and motion' },
    howToPlay: { label: 'How to play', about: 'The rules, in a minute' },
    quit: { label: 'Quit', about: 'Games are saved as you play' },
  },
  cannotSave: 'Games cannot be saved here',
  atGuess: (title: string, guess: number, limit: number): string => `${title}, guess ${guess} of ${limit}`,
  atRound: (title: string, round: number, count: number): string =>
    `${title}, round ${number(round)} of ${number(count)}`,
  /** These three stand beside the daily word or Practice. A streak of 0 is left unsaid. */
  dailyDone: (streak: number): string => (streak > 0 ? `done, streak ${streak}` : 'done'),
  dailyNotDone: (streak: number): string => (streak > 0 ? `not done yet, streak ${streak}` : 'not done yet'),
  due: (count: number): string => `${number(count)} due`,

  /** These lead on from a game. */
  rematch: 'Rematch',
  easierWord: 'Another word, with its clue and Solve',
  playAgain: 'Play again',
  morePractice: 'More practice',
  anotherDay: 'Another daily word',
  /** This describes the daily word when it is not in the screens' language. */
  dailyIn: (language: string): string => `Today's ${languageName(language)} word, the same for everyone`,
};
