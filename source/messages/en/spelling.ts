import { number, plural } from './format.ts';

/** A word that is typed whole, in a practice or a test. */
export const spelling = {
  practicePrompt: 'Enter the word or a letter: ',
  testPrompt: 'Enter the word: ',
  readOutPrompt: 'Read it out, then press Enter to hide it',
  studyPrompt: 'Look well, then press Enter to hide it',

  right: 'Right!',
  nearly: 'Nearly!',
  wrong: 'Not quite.',
  skipped: 'Not this time.',
  withHelp: 'With some help.',
  comesBack: 'It comes back later.',
  dropped: 'Dropped.',
  staysAway: 'It is out of your practice. Report can bring it back.',

  /** What an answer that was nearly right left out. */
  mind: {
    article: (_: readonly string[]): string => 'Mind the article.',
    accent: (letters: readonly string[]): string => mind('accent', letters),
    capital: (letters: readonly string[]): string => mind('capital', letters),
    letter: (letters: readonly string[]): string => mind('letter', letters),
  },

  sitting: (right: number, words: number): string =>
    `${number(right)} of ${plural(words, 'word')} right at once`,
  blank: 'No answers, so no mark',
  corrected: 'Corrected by the teacher.',
  mark: (points: number, words: number): string => `Mark: ${points} of ${words}`,

  /** How an attempt differs from the word. Positions count from 1. */
  differences: {
    swapped: (right: string, typed: string, position: number): string =>
      `The ${right} and the ${typed} are swapped, at positions ${position} and ${position + 1}.`,
    wrong: (right: string, typed: string, position: number): string =>
      `Position ${position} is ${right}, not ${typed}.`,
    missing: (right: string, position: number): string => `The ${right} at position ${position} is missing.`,
    extra: (typed: string, position: number): string =>
      `There is an extra ${typed} after position ${position}.`,
    extraAtStart: (typed: string): string => `There is an extra ${typed} at the start.`,
  },
  characters: { space: 'space', hyphen: 'hyphen', apostrophe: 'apostrophe' },
};

function mind(thing: string, letters: readonly string[]): string {
  return `Mind the ${thing}${letters.length > 1 ? 's' : ''}: ${letters.join(' ')}`;
}
