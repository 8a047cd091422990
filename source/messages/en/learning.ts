import { number, plural } from './format.ts';

/** `due` and `resting` are left out where they are not worth saying. */
type Counts = { words: number; new: number; due?: number; known: number; resting?: number };

/** What is said before a practice or a test, and of a report's list. */
export const learning = {
  welcome: 'Welcome to Practice!',
  welcomePlayer: (name: string): string => `Welcome to Practice, ${name}!`,
  onLostWords: 'These are words that you lost before.',
  howToAnswer: {
    plain: 'Type each word whole. If you are stuck, type ? for letters.',
    'full-screen': 'Type each word whole. If you are stuck, press Tab for letters.',
  },
  standing({ words, new: unseen, due, known, resting }: Counts): string {
    const counts = [
      `${number(unseen)} new`,
      due !== undefined && `${number(due)} due`,
      `${number(known)} known`,
      resting !== undefined && `${number(resting)} still being learnt`,
    ];
    return `${plural(words, 'word')}: ${counts.filter(Boolean).join(', ')}.`;
  },
  nothingDueToday: (days: number, date: string): string =>
    `Nothing is due today. The next word is due ${days === 1 ? 'tomorrow' : `in ${days} days`}, on ${date}.`,
  canGoOnAnyway: 'You can go through the list anyway.',
  anywayPrompt: 'Press ENTER to go through the list anyway, or type no: ',

  allDue: (count: number): string => `${plural(count, 'word is', 'words are')} due, from all your lists.`,
  nothingScheduled: 'Nothing is due. The words of a list come back here once you have practised it.',

  noLostWords:
    'Nothing is due. Words that you lose in Guess Master come back here until you have won each twice running.',
  chooseAList: 'To learn a list, choose it under Words.',
  lostWordsDue: (count: number): string =>
    `${plural(count, 'word is', 'words are')} due. Win a word twice running to retire it.`,
  moreDue: (count: number): string =>
    `${plural(count, 'more word is', 'more words are')} due after this game.`,
  fewerDue: (count: number): string =>
    `Only ${plural(count, 'word is', 'words are')} due, so all are played.`,

  testNotSaved: 'The input is piped, so this test is not saved.',
  sittingNotSaved: 'The input is piped, so this sitting is not saved.',
  sayAgain: 'Type /say to hear a word again.',
  needsReader:
    'In a test, someone must read out each word that has no clue: /show shows it to them. With --speak, this computer reads it.',
  noDictation:
    'The task is to translate, so the voice does not say the words. For a dictation, choose no clues.',

  builtInTitle: 'The built-in words',
  packTitle: (pack: string): string => `${pack.charAt(0).toUpperCase()}${pack.slice(1)} pack`,
  /** `sections` may be empty. `column` is the header, or else the number, of a column that the player chose. */
  fileTitle({
    file,
    sections,
    column,
  }: {
    file: string;
    sections: string;
    column?: string | number;
  }): string {
    const from =
      typeof column === 'number' ? `words from column ${column}` : column && `words from ${column}`;
    return [file, sections, from].filter(Boolean).join(', ');
  },
  savedAs: (path: string): string => `Saved for your spreadsheet as ${path}`,
};
