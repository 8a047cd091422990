import { list, number, plural } from './format.ts';

/** The web page that guests play on. */
export const page = {
  /** The switch at the door shows each language by its own name. */
  languageName: 'English',

  /** The build writes these into the HTML, so that they show even where the script cannot run. */
  html: {
    failed: 'The game cannot be shown. This browser may be too old, or something has failed.',
    needsScript: 'This game needs JavaScript.',
    reload: 'Reload the page',
  },

  connection: {
    opening: 'Connecting…',
    noAnswer: 'The host is not answering. Trying again…',
    lost: 'Cut off from the host. Trying again…',
    blocked: 'The game cannot connect',
    whyBlocked: 'The page has loaded, but this browser cannot reach the game. It keeps trying.',
    whatToTry: [
      "Check that the game is still open on the host's computer.",
      'Turn off any VPN. On an iPhone or iPad, also turn off iCloud Private Relay.',
      'Open the same address in another browser, or on another device.',
    ],
    guessesTooLate: (guesses: readonly string[]): string =>
      `${list(guesses)} came too late, and did not count.`,
    tooLate: 'Your last move came too late, and did not count.',
    hostProblem: "Something went wrong on the host's computer. Tell the host, and try again.",
  },

  you: {
    key: (key: string): string => `Key ${key}`,
    leave: 'Leave',
    askLeave: 'Leave the game?',
    wayBack: (name: string, key: string): string =>
      `To take your seat back, join as ${name} with the key ${key}.`,
  },

  buttons: {
    /** `action` is the label of a button, such as "Give this word up". */
    confirm: (action: string): string => `${action}?`,
    cancel: 'Go back',
    dismiss: 'OK',
  },

  door: {
    language: 'Language',
    joinAGame: 'Join a game',
    whereCodeIs: "The host's screen shows three words, at the end of the address.",
    code: 'The three words',
    codeIncomplete: 'Type all three words, with spaces between them.',
    codeWrong: "Those are not this game's words. Check the host's screen.",
    continue: 'Continue',
    whoIsPlaying: 'Who is playing?',
    name: 'Your name',
    hasSeat: (name: string): string => `${name} already has a seat`,
    whereKeyIs: 'If it is yours, type the key that was at the top of your screen.',
    key: 'Your key',
    askHost: 'Ask the host',
    askingHost: 'Asking the host',
    hostWasAsked: (name: string): string => `The host has been asked to give you the seat of ${name}.`,
  },

  gone: {
    left: 'You have left',
    removed: 'You are out of the room',
    replaced: 'Your seat is on another screen',
    closed: 'The host has left',
    joinAgain: 'Join again',
    playHere: 'Play here instead',
    mayResume: 'If the game goes on, this page will take you back.',
  },

  lobby: {
    welcome: 'You are in!',
    people: 'In the room',
    aboutKey: (key: string): string => `Your key, ${key}, gets your seat back on another phone.`,
  },

  scores: {
    title: 'Scoreboard',
    players: (count: number): string => plural(count, 'player'),
    points: (count: number): string => (count === -1 ? '-1 point' : plural(count, 'point')),
    // These stand in small letters beside a name.
    you: 'you',
    away: 'away',
    guessing: 'guessing',
    found: 'found',
    out: 'out',
    setter: 'set it',
    letters: (found: number, count: number): string => `${found} of ${count}`,
  },

  guessing: {
    title: 'Your move',
    yourTurn: 'Your turn',
    guessesLeft: (count: number): string => `${plural(count, 'guess', 'guesses')} left`,
    letters: 'Letters',
    wholeWord: 'Whole word',
    otherLetter: 'Another letter',
    /** The label of the field, by what it takes. */
    field: { letter: 'Your letter', word: 'Your word', either: 'Your letter or word' },
    otherAlphabet: 'Your keyboard is set to another alphabet.',
    guessed: 'Guessed:',
    words: 'Words',
    watching: 'You are watching.',
    // A screen reader says these.
    hit: (letter: string): string => `${letter}, in the word`,
    miss: (letter: string): string => `${letter}, not in the word`,
    blank: 'blank',
  },

  /** The page's own keyboard. Only a screen reader says Shift and Backspace. */
  keys: { shift: 'Shift', space: 'Space', backspace: 'Backspace', enter: 'Enter' },

  race: {
    result: 'Result',
    lastWord: (word: string): string => `The last word was ${word}`,
    yourWord: 'This is your word',
    yourWordEarned: (points: number): string => `This is your word: ${plural(points, 'point')}`,
    noPoints: 'No points this time',
    triedLetters: "The room's letters",
    /** A screen reader says these two after the letter. */
    triedHit: (players: number): string => `in the word, tried by ${number(players)}`,
    triedMiss: (players: number): string => `not in the word, tried by ${number(players)}`,
    moreNames: (count: number): string => `and ${number(count)} more`,
    yourPlace: (place: number, players: number, points: number): string =>
      `Your place: ${place} of ${players}, with ${plural(points, 'point')}`,
  },

  setting: {
    choose: 'Choose a word for the others',
    keepHidden: 'Keep it hidden. You can give a clue next.',
    word: 'Your word',
    wordIs: (word: string): string => `Your word is ${word}`,
    clue: 'A clue, if you wish',
    clueIsFull: 'The clue cannot be any longer.',
    changeWord: 'Change the word',
  },

  test: {
    isReady: (word: number): string => `Word ${number(word)} is ready. Finish this one, and press Enter.`,
    done: 'Done with this word',
    sending: 'Sending your answer…',
    answers: 'Your answers',
    mayChange: 'You can change any answer until the papers are collected.',
    change: 'Change',
    // These two stand in small letters, in the list of answers.
    empty: 'no answer',
    unsent: 'not sent yet',
    notDelivered: 'Not delivered',
    showTeacher: 'This did not reach the host in time. Show it to your teacher.',
    word: (word: number): string => `Word ${number(word)}`,
  },

  spelling: {
    rightSoFar: (count: number): string => `${number(count)} right`,
    listenAndSpell: 'Listen, and spell the word',
    listen: 'Listen for the word',
    spellWhatYouSaw: 'Spell the word that you saw',
    study: 'Look well, then hide it and spell it',
    answer: 'Your answer',
    alsoRight: (answers: readonly string[]): string => `Also right: ${answers.join(', ')}`,
    /** These two stand above and below two rows of letters. */
    typedRow: 'You typed',
    rightRow: 'The word',
    /** A screen reader says this in place of the rows. */
    typedAndSpelt: (typed: string, letters: readonly string[]): string =>
      `You typed ${typed}. It is spelt ${letters.join(', ')}.`,
    seeWords: 'See your words',
    yourWords: 'Your words',
    // These stand in small letters beside a word.
    youTyped: (typed: string): string => `you typed ${typed}`,
    withHelp: 'with help',
    skipped: 'skipped',
    corrected: 'corrected by the teacher',
    marks: { right: 'right', nearly: 'nearly', wrong: 'wrong' },
  },
};
