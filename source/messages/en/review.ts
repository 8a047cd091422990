import { list, percent, plural } from './format.ts';

/** What the solver makes of a finished word. Three tables go by the words that the solver knew. */
export const review = {
  unknownWord: 'This word is outside the vocabulary that the solver knows, so there are no odds to show.',
  figuresKey: "Skill 100 is the solver's own play. Luck 50 is average.",
  clueKey: 'With the clue in sight, every hit counts as skill.',

  hit: { best: 'The best choice', sound: 'A fair choice', weak: 'Lucky', wasted: 'A slip' },
  miss: {
    best: 'The best choice, but unlucky',
    sound: 'A fair choice, but unlucky',
    weak: 'A long shot',
    wasted: 'A slip',
  },
  repeat: 'Already guessed',
  /** It is said once, of all such letters in a round. */
  noWordWithLetter: {
    'built-in': (letters: readonly string[]): string => `No built-in word with ${list(letters, 'or')} fitted`,
    file: (letters: readonly string[]): string => `No word in the file with ${list(letters, 'or')} fitted`,
    dictionary: (letters: readonly string[]): string =>
      `No word the solver knows with ${list(letters, 'or')} fitted`,
  },
  noSuchWord: {
    'built-in': 'No built-in word like it fitted',
    file: 'No word in the file like it fitted',
    dictionary: 'No word the solver knows like it fitted',
  },
  countedAmong: {
    'built-in': "Words are counted among the game's built-in words alone.",
    file: 'Words are counted among the words of the file.',
    dictionary: "Words are counted among the solver's dictionary.",
  },
  better: (letter: string, chance: number): string => `Better: ${letter} (${percent(chance)})`,
  fitted: (count: number): string => `${plural(count, 'word')} fitted`,
  odds: (count: number, chance: number): string =>
    `${plural(count, 'word')} fitted, ${percent(chance)} chance`,
  wordsLeft: (words: readonly string[]): string => `It could have been ${list(words, 'or')}`,

  figures: (skill: number, luck: number): string => `Skill ${skill}, luck ${luck}`,
  figuresOf: (name: string, skill: number, luck: number): string => `${name}: skill ${skill}, luck ${luck}`,
  parOutOfReach: (par: number): string => `Par is ${par}: even the solver would have lost this word.`,
  parMissed: (par: number): string => `Par is ${par}: the solver finds this word on guess ${par}.`,
  parMatched: (par: number): string => `Par is ${par}, and you matched the solver.`,
  parBeaten: (par: number): string => `Par is ${par}, and you beat the solver!`,
};
