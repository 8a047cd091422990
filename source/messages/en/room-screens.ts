import { number, plural } from './format.ts';

/** The full screen of a room's host and guests. */
export const roomScreens = {
  /** What a key does, in a word or two. Each follows the key's name in the footer. */
  keys: {
    join: 'join',
    copyLink: 'copy link',
    copySsh: 'copy ssh',
    nextAddress: 'next address',
    person: 'person',
    rename: 'rename',
    setWord: 'set it',
    word: 'word',
    peek: 'peek',
    hide: 'hide',
  },

  notNow: 'Not now',
  changeGame: 'Change game',
  close: 'Close',
  closeWarning: 'Close the room for everyone?',
  notFinished: (players: number): string => `${plural(players, 'player has', 'players have')} not finished.`,

  menu: {
    people: 'People: rename, remove, lock',
    joining: 'Show how to join',
    close: 'Close for everyone',
    leave: 'Leave the game',
  },

  door: {
    welcome: 'Welcome! The others will see this name.',
    knocked: (name: string): string => `You have asked for the seat of ${name}.`,
    seatKept: (name: string): string => `A seat is being kept for ${name}.`,
    keyOrKnock: 'Your key, or Enter to ask the host: ',
    nameTaken: (name: string): string => `${name} is here already.`,
    keyOrName: 'Your key, or Enter for another name: ',
  },

  /** The line at the top of every screen. Where there are two forms, the short one must fit 40 columns. */
  topLine: {
    keyForComingBack: (key: string): string => `Your key is ${key}, for coming back`,
    knocks: 'wants their seat back, and has no key',
    knocksShort: 'knocks',
    answer: 'answer',
    letIn: 'Is it really them? Let them in?',
    letInShort: 'Let in?',
    /** Each of these is the letter to press, and then its meaning. */
    yes: { letter: 'y', meaning: 'yes' },
    no: { letter: 'n', meaning: 'no' },
    join: (page: string, command: string): string => `Join at ${page} or with ${command}`,
    comeBack: (page: string, command: string): string => `Locked. Come back at ${page} or with ${command}`,
    watching: (count: number): string => `${count} watching`,
  },

  lobby: {
    /** These are drawn as tiles. */
    games: { duel: 'DUEL', race: 'RACE', practice: 'PRACTICE', test: 'TEST' },
    upNext: 'Up next',
    players: 'Players',
    openSeat: 'open seat',
    scanToJoin: 'Scan to join',
    inBrowser: 'In a browser: the address, then the three words',
    open: 'Open:',
    orRun: 'Or run:',
    sshKey: 'ssh key:',
    whichLevel: 'How well should it play?',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    showsLetters: 'You race too, so whoever can see this screen will see your letters.',
    raceHere: 'Race here',
  },

  people: {
    title: 'People',
    here: (count: number): string => `${count} here`,
    locked: 'locked',
    away: 'away',
    playedBefore: 'played here before',
    lastHere: (date: string): string => `last here ${date}`,
    /** It explains the dates, where they stand alone beside the names. */
    datesLegend: 'dates: last here',
    nobody: 'Nobody has come yet.',
    /** So many are out of sight. */
    more: (count: number): string => `${number(count)} more`,
    newName: 'New name: ',
  },

  race: {
    word: 'Word',
    wordOf: (setter: string): string => `${setter}'s word`,
    scoreboard: 'Scoreboard',
    theRoom: 'The room',
    found: 'found',
    toGo: 'to go',
    /** It stands beside the name of the word's setter. */
    set: 'set',
    guessesLeft: (count: number): string => `${count} left`,
    letters: 'Guessed letters',
    noLetters: 'None.',
    notFound: 'Not this time. The word comes soon.',
    notSet: (setter: string): string => `${setter} has not set a word yet.`,
    result: 'Result',
    podium: 'Podium',
    points: (count: number): string => plural(count, 'point'),
  },

  setting: {
    title: 'Your turn to set the word',
    shortTitle: 'Your turn',
    prompts: { word: 'Your word: ', clue: 'Your clue: ' },
    advice: {
      word: 'Type a word for the others to find. You score the average of their points.',
      clue: 'Give a clue, or just press Enter.',
    },
  },

  practice: {
    finished: (count: number, pupils: number): string => `${count} of ${pupils} finished`,
    toGo: (words: number): string => `${words} to go`,
    wordsDone: 'Words done',
    missedMost: 'Missed most',
    hidden: 'Hidden until the end.',
    noMisses: 'None so far.',
  },

  test: {
    spellIt: 'Spell it',
    listen: 'Listen to the word.',
    readAloud: (word: number): string => `Read word ${word} of your list aloud.`,
    answered: (count: number, pupils: number): string => `${count} of ${pupils} answered`,
    showsWord: 'Everyone who can see this screen will see the word.',
    showsMarks: 'Everyone who can see this screen will see the marks.',
    showsAnswers: 'Everyone who can see this screen will see the marks and the answers.',
    /** It explains the sign of a pupil who has typed something, but has not pressed Enter. */
    writing: 'writing',
    /** It stands in place of the mark of a paper with no answer. */
    blank: 'blank',
    title: 'Test',
    finished: 'Finished',
    allDone: 'All done',
    marksAreKept: 'The marks are kept under Report in the menu, which can save a spreadsheet.',
    marksOutOf: (words: number): string => `Marks out of ${words}`,
  },

  collecting: {
    question: 'Collect now? No answer can change after that.',
    noGaps: 'No paper has a gap.',
    early: (word: number, words: number): string => `The test is at word ${word} of ${words}.`,
    beforeClosing: 'Collect first? Only collected papers get marks.',
    andClose: 'Collect and close',
    onlyClose: 'Only close',
  },
};
