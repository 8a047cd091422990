import { number } from './format.ts';

/** What only the full screen shows of a game at one keyboard. */
export const screens = {
  /** The window may be tiny, so the lines are short and the most useful come first. */
  tooSmall: (needed: string, now: string): string =>
    `Needs ${needed}\nNow ${now}\nEnlarge the\nwindow to go on.`,
  /** It follows an arrow, where there is more to scroll to. */
  more: 'more',
  back: 'Back',
  thinking: 'Thinking…',
  helped: 'Helped by a hint',
  tagline: 'Find the word, one letter at a time',

  /** Each follows the name of a key in the footer. */
  keys: {
    copyToShare: 'copy to share',
    earlierDays: 'earlier days',
    easier: 'easier word',
    result: 'result',
    review: 'review',
    wholeWord: 'whole word',
  },

  welcome: {
    /** These two are drawn in tiles, in capitals. An underscore is a hidden tile. */
    guessBanner: 'GU_SS',
    spellBanner: 'SP_LL',
    tabGivesClue: 'Stuck? Tab gives you the clue.',
    start: 'Press ENTER to start',
    tooEarly: 'Not guessed. Press ENTER first',
  },

  pause: {
    score: (name: string, score: number): string => `${name}: ${score}`,
    title: 'Paused',
    /** A room cannot be paused, so there the same page has this title. */
    titleInRoom: 'Menu',
    resume: 'Go on',
    leave: 'Back to the menu',
    leaveSaved: 'Back to the menu (it is saved)',
  },

  board: {
    word: 'Word',
    scoreboard: 'Scoreboard',
    guessedLetters: 'Guessed letters',
    noGuesses: 'No guesses yet',
    /** Each of these two stands before a row of letters. */
    hits: 'Hit',
    misses: 'Missed',
    /** It follows the count, which is drawn large. */
    guessesLeft: (count: number): string => (count === 1 ? 'guess left' : 'guesses left'),
    wordsFound: (count: number): string => `${number(count)} found`,
    /** Each of these two follows a name. */
    you: '(you)',
    away: '(away)',
    gotIt: (name: string): string => `${name} got it!`,
    tabGivesUp: 'Tab gives up.',
    givenUp: 'Given up: nobody scores the rest.',

    // Each of these follows the sentence that says whose turn it is.
    watching: 'You are watching.',
    waiting: 'Waiting…',
    isAway: 'Away for now…',
    isAwayMayPass: 'Away. The menu can pass the turn.',
  },

  /** A `short` sentence is for a narrow window. */
  prompt: {
    pressLetter: 'Press a letter: ',
    letterOrWord: { long: 'Enter a letter or the word: ', short: 'Letter or word: ' },
    pressLetterOrSpace: 'Press a letter, or Space for the word: ',
    slips: { 'other-script': "Not this word's alphabet.", 'dead-key': 'A stray accent key?' },
    /** It follows one of the slips. */
    notSent: { long: 'Change it, or press Enter to send it.', short: 'Not sent.' },
    costsGuess: {
      long: 'One letter only: this costs a guess. The Solve rule allows whole words.',
      short: 'Costs a guess. Solve allows words.',
    },
    costsTurn: {
      long: 'One letter only: this costs the turn. The Solve rule allows whole words.',
      short: 'Costs the turn. Solve allows words.',
    },
    costsNothing: {
      long: 'One letter only: this will not count. The Solve rule allows whole words.',
      short: 'One letter. Solve allows words.',
    },
  },

  result: {
    title: 'Result',
    menu: 'Menu',
    /** The key is one small letter, but not c, and the sentence under it names it. */
    easierKey: 'e',
    easier: 'Press E for an easier word, with its clue. You may type the whole word.',
    /** It is drawn in tiles, in capitals. */
    drawBanner: 'DRAW',
    sharedBy: (names: readonly string[]): string => `Shared by ${names.join(' and ')}`,
    finalScore: 'Final score',
    earlyScore: 'Score when ended early',
    streak: 'Streak',
    bestStreak: 'Best streak',
    /** Each of these follows a word in a table. */
    foundOn: (guess: number): string => `on guess ${guess}`,
    unfinished: 'unfinished',
    givenUp: 'given up',
    notFound: 'not found',
  },

  review: {
    title: (word: string): string => `Review: ${word}`,
    noGuesses: 'No guesses were made.',
    wordsLeft: 'Words left',
    chance: 'Chance',
    skill: 'Skill',
    luck: 'Luck',
  },
};
