import { number, plural } from './format.ts';

export const formScreen = {
  /** It stands in the frame of every set-up page. */
  setUp: 'Set up',
  moreOptions: 'More options…',
  /** It stands for a file or a list that has not been given. */
  noneYet: 'none yet',
  savedAs: (path: string): string => `saved as ${path}`,
  allSections: 'All of them',

  filePicker: {
    title: 'Word file',
    prompt: 'Path:',
    placeholder: 'type, drag or pick one',
    folder: (path: string): string => `In ${path}`,
    noMatch: 'No name begins like that.',
    /** It follows the name of a file that was used lately. */
    recent: 'recent',
  },

  listEditor: {
    help: 'One word to a line, with a clue if you like: otter - it swims',
    placeholder: 'type or paste',
    lineCount: (count: number): string => plural(count, 'line'),
    pasteTooLong: (limit: number): string =>
      `A paste holds under ${number(limit)} characters. Use a file for more.`,
  },

  /** Each follows the name of a key in the footer. */
  keys: {
    browse: 'browse',
    change: 'change',
    clue: 'clue',
    complete: 'complete',
    done: 'done',
    edit: 'edit',
    list: 'list',
    newLine: 'new line',
    open: 'open',
    show: 'show',
    tickSeveral: 'tick several',
    usedBefore: 'used before',
  },
};
