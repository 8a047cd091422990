import { game } from './game.ts';

/** The output of `--help`, whose lines fit in 80 columns, and How to play. */
export const help = {
  summary: 'A letter-guessing game for the terminal.',
  headings: {
    usage: 'Usage',
    options: 'Options',
    packs: 'Packs',
    languages: 'Built-in languages',
    examples: 'Examples',
  },
  commands: {
    menu: 'The menu',
    duel: 'Two to six players score letters over some words',
    solo: 'Guess Master: ten guesses at one word',
    daily: "Today's Guess Master word",
    host: 'A room that others join by phone or with ssh',
    practice: 'Learn a list, or win back the words you lost',
    test: 'A spelling test on a file or a pack',
    resume: 'Go on with the latest unfinished game',
    challenge: 'Print a code that a friend can play',
    words: 'Show how a file is read, or the built-in words',
    report: "Each player's progress, or their marks",
    stats: 'Your record',
  },
  /** Each stands for something to type after a command or a flag. */
  values: {
    file: 'FILE',
    word: 'WORD',
    name: 'NAME',
    level: 'LEVEL',
    number: 'N',
    text: 'TEXT',
    date: 'YYYY-MM-DD',
    code: 'CODE',
    tag: 'TAG',
    column: 'C',
    address: 'ADDRESS',
  },
  examples: [
    'wordguess-tui duel --computer easy --pack animals',
    'wordguess-tui host --game race --watch',
    'wordguess-tui practice term.xlsx --section "Week 3" --player Cara',
  ],
  savedData: 'Saved data goes in your usual data folder, or in WORDGUESS_HOME if that is set.',

  howToPlay: {
    duel: {
      title: game.modes.duel,
      paragraphs: [
        'Two to six players or teams uncover the same words. Type a letter and press Enter.',
        'A letter in the word scores a point for each place it fills, and you go again. A miss passes the turn. A letter that was already guessed costs a point and passes the turn.',
        'Whoever finishes a word starts the next. The most points wins.',
      ],
    },
    solo: {
      title: game.modes.solo,
      paragraphs: [
        'You have ten guesses to uncover one word, and one more for each letter past six.',
        'Every entry uses a guess: hits, misses, repeats and slips too. Ask for a hint if you are stuck.',
      ],
    },
    houseRules: {
      title: 'House rules',
      rule: ({ label, about }: { label: string; about: string }): string => `${label}: ${about}.`,
    },
    together: {
      title: 'Together',
      paragraphs: [
        'Open a room, and up to 100 people join from a phone or with ssh. In a race everyone plays Guess Master on the same word. Finding it scores a point, and one more for each guess left.',
      ],
    },
    spelling: {
      title: 'Spelling',
      paragraphs: [
        'In Practice, read or hear the question and type the whole word. One that you miss comes back until it is right, and again on a later day. A test puts every word once, for a mark.',
      ],
    },
    words: {
      title: 'Words',
      paragraphs: [
        'Under Words, choose a language, type a list, or name a file: a list, a workbook, a document or an Anki deck.',
        'Only letters are hidden. A plain letter also uncovers its accented forms, unless the language counts them apart.',
      ],
    },
  },
};
