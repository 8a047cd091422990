import { causeText } from './problems/storage.ts';

/** These are for games and marks that the disk has refused. `cause` is the system's code for the error. */
export const unsaved = {
  /** It stays on the screen for as long as it is true, so it must be short. */
  reminder: (cause: string): string => `Not saved yet: ${causeText(cause)}.`,
  savedAfterAll: 'Everything is saved now.',
  title: 'Not saved',
  question: (cause: string): string => `Your latest games and marks are not saved: ${causeText(cause)}.`,
  goBack: 'Go back',
  tryAgain: 'Try again',
  saveElsewhere: 'Save in another folder',
  lose: 'Quit and lose them',
  folderAdvice: 'Type or drag in a folder on another disk, such as a USB stick.',
  folderPrompt: 'Folder: ',
  savedIn: (path: string, home: string): string =>
    `Saved in ${path}. To use what is there, copy its folders into ${home}, or set WORDGUESS_HOME to it.`,
  lost: (cause: string): string => `The latest games and marks were not saved: ${causeText(cause)}.`,
};
