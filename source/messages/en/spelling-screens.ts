import { number, plural } from './format.ts';

/** The full screen of one person's practice or test. */
export const spellingScreens = {
  /** What a key does, in a word or two, so that a footer of 80 columns has them all. */
  keys: {
    answer: 'answer',
    accent: 'accent',
    letters: 'letters',
    oneLetter: 'one letter',
    hear: 'hear it',
    see: 'see it',
    hide: 'hide it',
    wasRight: 'I was right',
    skip: 'skip',
    answers: 'answers',
  },

  /** A place among the words, or a mark. */
  outOf: (count: number, words: number): string => `${number(count)} of ${number(words)}`,
  /** It stands for a word that has no clue. */
  wordNumber: (place: number): string => `Word ${number(place)}`,

  /** An empty answer box shows one of these. */
  placeholders: {
    clue: 'Type the word',
    heard: 'Type the word that you hear',
    seen: 'Type the word that you saw',
    letters: 'A letter, or the whole word',
  },
  skipQuestion: 'Skip this word? Tab skips it, or type an answer.',
  needsReader: 'Someone must read this word out. Ctrl+R shows it to them.',
  answerIsIn: 'Your answer is in. You can still change it.',
  skipped: 'You skipped this word. You can still answer.',
  wordIsReady: (word: number): string => `Word ${number(word)} is ready when you are.`,
  yourAnswers: 'Your answers',
  chooseToChange: 'Choose an answer to change it.',
  gaps: (words: number): string => `${plural(words, 'word has', 'words have')} no answer yet.`,
  notInIt: (letters: readonly string[]): string => `Not in it: ${letters.join(' ')}`,

  typed: 'Typed',
  right: 'Right',
  /** Each explains a sign between the two spellings. */
  differences: { wrong: 'wrong', swapped: 'swapped', missing: 'missing', extra: 'extra' },
  alsoRight: (answers: readonly string[]): string => `Also right: ${answers.join(', ')}`,

  wellDone: 'Well done',
  noAnswer: 'no answer',
  withHelp: 'with help',
  done: 'Done',
};
