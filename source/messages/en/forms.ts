import type { Level } from '../../solver/levels.ts';
import { languageName, number, plural } from './format.ts';
import { game } from './game.ts';

function action(label: string, verb: string): { label: string; prompt: string } {
  return { label, prompt: `Enter a number or a name to change it, or just ENTER to ${verb}: ` };
}

/**
 * The set-up pages. A row has a short `label`, an `about` of up to 45 characters that shows while it is selected,
 * and either its `choices` or a `placeholder` that stands in it while it is empty.
 */
export const forms = {
  /** A page's button, and the prompt that stands for it in plain mode. */
  actions: {
    start: action('Start', 'start'),
    openRoom: action('Open the room', 'open the room'),
    toLobby: action('To the lobby', 'go to the lobby'),
    show: action('Show', 'show'),
    bringBack: action('Bring it back', 'bring it back'),
    done: action('Done', 'finish'),
  },
  onOff: { off: 'Off', on: 'On' },

  name: { label: 'Name', about: 'Type your name' },
  seatName: { about: 'Type a name' },
  testName: { about: 'For a class, go to Play together' },
  class: { label: 'Class', about: 'Keeps pupils of the same name apart', placeholder: 'none' },
  opponent: { label: 'Opponent', about: 'A person here, or the computer', none: 'A person' },
  computer: { label: game.computer, about: 'The computer can play too', none: 'Not playing' },
  computerAt: (level: Level): string => `Computer, ${game.levels[level]}`,
  /** The numbers here and under `part` are in words, since plain mode numbers the choices. */
  seats: {
    label: 'Players',
    about: 'How many players or teams in all',
    choices: { 2: 'Two', 3: 'Three', 4: 'Four', 5: 'Five', 6: 'Six' },
  },
  part: {
    label: 'You',
    about: 'Watch if others can see this screen',
    choices: { watch: 'Watch', play: 'Play here' },
    several: {
      2: 'Two play here',
      3: 'Three play here',
      4: 'Four play here',
      5: 'Five play here',
      6: 'Six play here',
    },
  },
  game: {
    label: 'Game',
    about: 'Others join by phone or with ssh',
    choices: {
      race: 'Race: the same word at once',
      'own-words': 'Own words: take turns to set',
      duel: 'Duel: two to six take turns',
      practice: 'Practice: each at their own pace',
      test: game.modes.test,
    },
    resume: 'Open an earlier room again',
  },

  rounds: {
    label: 'Rounds',
    about: 'One word is one round',
    /** A list's size is not known until it has been read. */
    inOrder: (size?: number): string =>
      size === undefined ? 'All, in order' : `All ${number(size)}, in order`,
    shuffled: (size?: number): string =>
      size === undefined ? 'All, shuffled' : `All ${number(size)}, shuffled`,
    sample: (count: number): string => `${count} at random`,
    all: (size: number): string => `All ${plural(size, 'word')}`,
    other: 'Another number',
  },
  count: { label: 'How many', about: 'Type a number of rounds' },
  order: {
    label: 'Order',
    about: 'The first words, or any of them',
    choices: { file: 'As in the list', random: 'At random' },
  },
  limit: { label: 'Rounds', about: 'How many words to play', placeholder: 'as usual' },
  speakDue: { off: 'As each list is set', on: 'Every word' },
  asManyAsDue: 'as many as due',
  wordCount: (count: number): string => plural(count, 'word'),

  words: {
    label: 'Words',
    about: 'Built in, or your own',
    /** `name` is the language's name in English. */
    builtIn: ({ name }: { tag: string; name: string }): string => `${name} words`,
    file: 'Your own file',
    newList: 'Type a list',
    /** A typed list is named for its date. */
    typedList: (name: string): string => `Your list of ${name}`,
    due: 'Everything that is due',
    lostWords: 'Words that you lost',
    anyList: 'Any list',
  },
  pack: {
    label: 'Pack',
    about: 'Words on a theme',
    any: 'Any theme',
    all: 'Long words too',
    starter: 'Starter, age 4-7',
    /** A pack's name, as it is written at the start of a line. */
    theme: (name: string): string => name.charAt(0).toUpperCase() + name.slice(1),
  },
  cluesIn: {
    label: 'Clues in',
    about: 'For speakers, or for learners',
    own: 'That language',
    english: 'English',
  },
  noClues: 'No clues',
  list: {
    label: 'List',
    about: 'A word to a line, with " - clue" if you like',
    placeholder: 'type the words',
  },
  file: { label: 'File', about: 'Type the path of a word list', placeholder: 'type a path' },
  sections: {
    label: 'Sections',
    about: 'Which sheets, decks or weeks',
    all: (count: number): string => `All ${count}`,
  },
  wordColumn: {
    label: 'Word from',
    about: 'Pick the other column to swap',
    suggested: (column: string): string => `${column} (suggested)`,
    every: 'Every column (suggested)',
  },
  clueColumn: { label: 'Clue from', about: 'The column that has the clues', best: 'The best fit' },
  column: (place: number): string => `Column ${place}`,
  encoding: {
    label: 'Encoding',
    about: 'Change it if the letters look wrong',
    detect: 'Detect it',
    guessed: (name: string): string => `${name} (guessed)`,
  },
  language: { label: 'Language', about: 'Its alphabet and voice: es, sv, tr…', placeholder: 'any' },
  listLanguage: {
    label: 'Language',
    about: 'Of the words: their alphabet and voice',
    nameOf: languageName,
    suggested: (language: string): string => `${language} (suggested)`,
    any: 'Any',
    other: 'Another language',
    tag: { label: 'Its tag', about: 'Type a tag such as yo or fr-CA', placeholder: 'type a tag' },
  },
  checkWords: 'Check the words',

  challenge: {
    how: {
      label: 'How',
      about: 'Play here, or by way of a code',
      choices: { here: 'Pass the keyboard', make: 'Make a code to send', play: "Play a friend's code" },
    },
    word: { label: 'Word', about: 'The secret word stays hidden', placeholder: 'type a word' },
    code: { label: 'Code', about: 'Capitals and hyphens do not matter', placeholder: 'type the code' },
    guesser: { label: 'Guesser', about: 'The name of whoever guesses' },
    yourCode: (code: string): string => `Your code is ${code}`,
    /** The command follows on the next line. */
    howToUse: 'Your friend can type it under Challenge in the menu, or run:',
  },
  daily: {
    words: { label: 'Words', about: 'Each language has its own word and streak' },
    withStreak: (first: string, streak: number, best: number): string =>
      `One try for each date, from ${first}. Leave the date empty for today. Streak ${streak}, best ${best}.`,
    withoutStreak: (first: string): string =>
      `One try for each date, from ${first}. Leave the date empty for today. Win day after day to build a streak.`,
  },
  report: {
    kind: {
      label: 'Kind',
      about: 'How practice is going, or marks',
      choices: { off: 'Progress, word by word', on: 'The marks of tests' },
    },
    dropped: 'Dropped words, to bring back',
    where: {
      label: 'Where',
      about: 'A file is saved in the current folder',
      choices: { off: 'On the screen', on: 'In a spreadsheet file' },
    },
    class: { about: 'Type a class for its pupils alone', placeholder: 'Every class' },
    name: { about: 'Type a name for one player', placeholder: 'Everyone' },
  },
  dropped: {
    title: 'Dropped words',
    row: { label: 'Word', about: 'It comes back with its progress' },
    choice: ({ word, clue, player }: { word: string; clue?: string; player: string }): string =>
      `${word}${clue ? ` - ${clue}` : ''} (${player})`,
    count: (count: number): string => `${plural(count, 'word has', 'words have')} been dropped.`,
    isBack: (word: string): string => `${word} is back in practice.`,
  },
  resume: {
    room: { label: 'Room', about: 'The room to open again' },
    several: (count: number): string => `${count} rooms can be opened again. The latest is first.`,
    label: (game: string, date: string, guests: number, code: string): string =>
      `${game}, ${date}, ${plural(guests, 'guest')}, ${code}`,
    duel: (players: number): string => `The last duel at this keyboard, for ${players}`,
  },
  settings: {
    language: { label: 'Language', about: 'For the screens, not the words' },
    systemLanguage: 'As the computer',
    quickKeys: { label: 'Quick keys', about: 'Send a letter without Enter' },
    motion: { label: 'Motion', about: 'Letters and wins move briefly' },
    note: 'These are for the full screen, and are remembered.',
  },
};
