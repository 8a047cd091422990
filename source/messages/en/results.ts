import { plural } from './format.ts';

export const results = {
  reveal: (word: string): string => `The word was ${word}`,
  found: (guess: number, limit: number): string => `You WIN on guess ${guess} of ${limit}!`,
  outOfGuesses: 'Out of guesses. Better luck next time!',
  givenUp: 'You gave this word up.',
  gameEndedEarly: 'The game was ended early.',
  winner: (name: string): string => `${name} WINS!`,
  draw: 'The game is a draw',
  tally: (found: number, played: number): string => `You found ${found} of ${played} words`,
  /** It stands before another sentence. */
  endedEarly: 'Ended early.',
  titleEndedEarly: (title: string): string => `${title}, ended early`,
  series: (wins: readonly number[], draws: number): string =>
    `Series ${wins.join('–')}${draws > 0 ? `, ${plural(draws, 'draw')}` : ''}`,

  /** A daily result to pass on. */
  share: {
    won: (guess: number, limit: number): string => `Won on guess ${guess} of ${limit}`,
    lost: 'Not found',
    endedEarly: 'Ended early',
    withHints: (result: string): string => `${result}, with hints`,
  },
};
