import { number, plural } from './format.ts';

/** What is asked or said as a command or a game starts. */
export const start = {
  filePrompt: 'Enter the name of your word file: ',
  enterForBuiltIn: 'To play the built-in words, just press Enter.',
  reading: (file: string): string => `Reading ${file}…`,
  secretWordPrompt: 'Enter the secret word (it will not show): ',

  listIsShort: (size: number, rounds: number): string =>
    `The list has only ${plural(size, 'word')}, not ${number(rounds)}, so all are played.`,
  noClues: 'These words have no clues to show.',
  challengeHasNoClue: 'A challenge has no clue to show.',
  dailyAsLeft: (date: string): string => `This is your one try for ${date}, as you left it.`,
  nothingToResume: 'There is no unfinished game to resume. Any game that you leave part-way is kept for you.',
  nothingToHost:
    'There is no unfinished game to host again. Any game that you leave part-way is kept for you.',
};
