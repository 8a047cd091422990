import { languageName, plural, shortList } from './format.ts';

/** What the host and the guests of a room are told. */
export const room = {
  namePrompt: 'Your name: ',
  yourKey: (key: string): string => `Your key is ${key}`,
  forScreenReader: 'For a screen reader, join with: ssh -o SetEnv=WORDGUESS_SCREEN_READER=1 …',
  fingerprint: (fingerprint: string): string => `ED25519 key fingerprint is ${fingerprint}`,
  howToResume: 'To let the players back in, run: wordguess-tui host --resume',

  /** The lobby says what is to be played. */
  about: {
    duel: (words: number): string => `A duel of ${plural(words, 'word')}.`,
    race: (words: number): string =>
      `A race of ${plural(words, 'word')}. Everyone guesses letters at once. Fewer guesses score more.`,
    ownWords:
      'The players take turns to set a word. Everyone guesses letters at once. Fewer guesses score more.',
    practice: (words: number): string =>
      `Practice on ${plural(words, 'word')}. Everyone goes at their own pace.`,
    test: (words: number): string =>
      `A spelling test of ${plural(words, 'word')}. Everyone spells the same word, and the host moves on.`,
    readBy: {
      computer: "Listen: the host's computer says each word.",
      host: 'Listen: the host reads out each word.',
    },
    /** The viewer's own language goes without saying. */
    wordsIn: (language: string): string | undefined =>
      language === 'en' ? undefined : `The words are in ${languageName(language)}.`,
    houseRules: (rules: readonly string[]): string => `House rules: ${rules.join(', ')}.`,
    testIsOver: 'The test is over.',
    testIsForOthers: 'You have sat this test already. Others are sitting it now.',
    practiceIsOver: 'The practice is over.',
  },

  /** These have no full stop, since they also stand in headings. */
  waiting: {
    players: (names: readonly string[]): string => `Waiting for ${shortList(names)}`,
    return: (names: readonly string[]): string => `Waiting for ${shortList(names)} to come back`,
    setter: (name: string): string => `Waiting for ${name} to set a word`,
    nextWord: (name: string): string => `Waiting for ${name} to go on`,
    absentPlayer: (name: string): string => `Waiting for ${name}, who is away`,
    seats: (count: number): string => `Waiting for ${plural(count, 'more player')}`,
    enoughPlayers: (fewest: number): string =>
      `Waiting for ${fewest > 1 ? `at least ${fewest} ` : ''}players`,
    host: 'Waiting for the host',
    hostToStart: 'Waiting for the host to start',
    youToStart: 'Waiting for you to start',
    admission: 'Waiting for the host to let you in',
    timer: 'Going on in a few seconds',
  },

  news: {
    joined: (name: string): string => `${name} has joined.`,
    joinedWithRecord: (name: string, date: string): string => `${name} (last here ${date}) has joined.`,
    away: (name: string): string => `${name} is away.`,
    back: (name: string): string => `${name} is back.`,
    removed: (name: string): string => `${name} was removed.`,
    renamed: (name: string, to: string): string => `${name} is now called ${to}.`,
    youRenamed: (name: string): string => `The host has renamed you ${name}.`,
    asksForSeat: (name: string): string => `Someone with no key asks for the seat of ${name}.`,
    setterSkipped: (name: string): string => `${name} was skipped, and sets no word this time.`,
    wordGoneBy: ({ number, word, points }: { number: number; word: string; points: number }): string =>
      `Word ${number} was ${word}, and you scored ${points}.`,
    youSkipped: 'You were skipped, and set no word this time.',
    someoneRemoved: 'The host has removed a player.',
    locked: 'The room is locked.',
    unlocked: 'The room is open.',
    watching: 'The seats are taken, so you are watching.',
    wordGivenUp: 'The host gave this word up.',
    endedEarly: 'The host ended the game.',
  },

  removal: {
    ask: (name: string): string => `Remove ${name}?`,
    askWithWork: (name: string): string => `Remove ${name}? Their finished work can stay on their record.`,
    keep: 'Remove, keep work',
    erase: 'Remove, erase work',
  },

  farewell: {
    left: 'You have left the game.',
    removed: 'The host has removed you from the room.',
    replaced: 'Your seat was taken back on another screen.',
    closed: 'The host has closed the game. Thank you for playing.',
    saved: 'The game is saved, and the host can open it again.',
    wayBack: (name: string, key: string): string =>
      `Your key is ${key}. To take your seat back, join again as ${name}.`,
  },
};
