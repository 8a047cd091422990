import { list, number, plural, shortList } from './format.ts';

/** A teacher collects the papers of a test, and corrects their marks. */
export const corrections = {
  nobodyAnswered: 'Nobody has answered this word.',
  cutOff: (names: readonly string[]): string => `Cut off: ${list(names)}.`,
  withGaps: (names: readonly string[]): string => `With gaps: ${list(names)}.`,

  what: 'What would you like to correct?',
  accept: 'Accept a spelling for everyone',
  mark: "Change one pupil's mark",
  strike: 'Strike a word out of the test',
  move: 'Move a paper to another name',
  delete: 'Delete a paper',
  undo: 'Undo a correction',

  whichWord: 'Which word?',
  whichSpelling: (word: string): string => `Which spelling of ${word} is right too?`,
  whosePaper: 'Whose paper?',
  whichAnswer: (name: string): string => `Which mark of ${name} should change?`,
  whichCorrection: 'Which correction should be undone?',
  newName: (name: string): string => `Move the paper of ${name} to: `,
  sureToDelete: (name: string): string => `Delete the paper of ${name}? This cannot be undone.`,

  spelling: (text: string, names: readonly string[]): string => `${text} (${shortList(names)})`,
  paper: (name: string, points: number, outOf: number): string => `${name}: ${points} of ${outOf}`,
  blankPaper: (name: string): string => `${name}: blank`,
  noAnswer: 'no answer',

  /** These say what a correction has done. They are also the choices of what to undo. */
  done: {
    accept: (text: string, word: string): string => `"${text}" is accepted for ${word}.`,
    right: (name: string, word: string): string => `${name} has the point for ${word}.`,
    wrong: (name: string, word: string): string => `${name} has no point for ${word}.`,
    strike: (word: string): string => `The word ${word} is struck out.`,
    move: (from: string, to: string): string => `The paper of ${from} is moved to ${to}.`,
    delete: 'The paper is deleted.',
    undo: 'The correction is undone.',
  },

  correctTest: 'Correct a test',
  collectOrCorrect: 'Collect or correct a test',
  whichTest: 'Which test?',
  papers: (count: number): string => plural(count, 'paper'),
  uncollected: (count: number): string => `${number(count)} not collected`,
};
