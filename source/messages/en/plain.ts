import { list, number, plural } from './format.ts';

type Names = readonly string[];

/** A screen reader may pass over a minus sign. */
function points(count: number): string {
  return `${count < 0 ? 'minus ' : ''}${plural(Math.abs(count), 'point')}`;
}

function some(items: Names, none = 'none'): string {
  return items.join(', ') || none;
}

/** Plain mode and screen-reader mode, which print lines and read lines. */
export const plain = {
  /**
   * These are typed, each as one word in small letters, and a command after a slash. The key works too in every
   * language, so no translation may be another entry's key. Accents need not be typed.
   */
  words: {
    yes: 'yes',
    no: 'no',
    earlier: 'earlier',
    erase: 'erase',
    player: 'player',
    /** It stands between the two names after /rename. */
    to: 'to',

    accept: 'accept',
    admit: 'admit',
    back: 'back',
    board: 'board',
    'catch-up': 'catch-up',
    computer: 'computer',
    correct: 'correct',
    end: 'end',
    'give-up': 'give-up',
    drop: 'drop',
    help: 'help',
    hide: 'hide',
    hint: 'hint',
    letters: 'letters',
    lock: 'lock',
    marks: 'marks',
    new: 'new',
    next: 'next',
    paper: 'paper',
    pass: 'pass',
    quit: 'quit',
    refuse: 'refuse',
    rematch: 'rematch',
    remove: 'remove',
    rename: 'rename',
    right: 'right',
    say: 'say',
    score: 'score',
    show: 'show',
    start: 'start',
    undo: 'undo',
    watch: 'watch',
    who: 'who',
    word: 'word',
  },

  help: {
    invitation: 'Type /help for the commands that cost nothing.',
    heading: 'These commands are free:',
    line: (command: string, about: string): string => `${command}: ${about}.`,
    /** A command with no entry in `about` is described by the label of its button. */
    lineFromLabel: (command: string, label: string): string =>
      `${command}: ${label.charAt(0).toLowerCase()}${label.slice(1)}.`,
    about: {
      board: 'where things stand',
      letters: 'the letters guessed',
      guesses: 'the guesses used',
      score: 'the scores',
      who: 'who is here',
      start: 'begin with those here',
      computer: 'give the computer a seat',
      watch: 'give up your seat, and only watch',
      rematch: 'play again',
      right: 'I was right',
      drop: 'drop the word just missed, or else this one, from your practice',
      rename: 'give a guest another name',
      remove: 'put a guest out of the room',
      lock: 'lock the room against newcomers, or unlock it',
      marks: 'show the marks',
      show: 'show the word here',
      word: 'go back to that word',
      paper: 'your answers so far',
      accept: 'make that spelling of that word right for everyone',
      correct: 'change a mark, strike a word out, move or delete a paper, or undo',
      'catch-up': 'give this test to those who have no paper',
      new: 'choose another game or other words',
      quit: 'leave',
    },
    /** What follows a command. */
    arguments: {
      name: 'NAME',
      twoNames: 'NAME to NEW',
      number: 'NUMBER',
      numberAndSpelling: 'NUMBER SPELLING',
    },
    usage: (command: string): string => `Type ${command}.`,
  },

  choosing: {
    prompt: 'Enter a number or a name: ',
    noSuchItem: (count: number): string => `Type a number from 1 to ${count}, or a name.`,
    severalItems: (count: number): string => `Type a number from 1 to ${count}, or more of the name.`,
    /** A label that is followed by a value, or by what is typed. */
    labelled: (label: string, value: string): string => `${label}: ${value}`,
    /** The question comes first, and is one or more whole sentences. */
    confirm: (question: string): string => `${question} Type yes to do it: `,
  },

  form: {
    heading: (title: string): string => `Set up: ${title}`,
    showWords: 'Show the words',
    back: 'Back',
    preview: 'It begins:',
    doubtedFirst: 'The entries in doubt come first, marked with ?:',
    usedBefore: 'or the number of one used before:',
    hidden: '(hidden)',
    lineCount: (count: number): string => plural(count, 'line'),
    linesAdvice:
      'An empty line ends the list. /hide hides what you type, /show lists it, and /undo takes the last line back.',
    linePrompt: (line: number): string => `Word ${line}: `,
    ticksPrompt: 'Enter one or more numbers, or just ENTER for all: ',
    badTicks: (count: number): string => `Type numbers from 1 to ${count}, with spaces between them.`,
  },

  game: {
    hintAdvice: 'Type ? for a hint.',
    earlierAdvice: 'Type earlier for another day or player.',
    howToResume: 'To go on with this game, run: wordguess-tui resume',
    round: (round: number): string => `Round: ${round}`,
    roundOf: (round: number, count: number): string => `Round: ${round} of ${count}`,
    guessPrompt: (guess: number, limit: number): string => `Guess ${guess} of ${limit}. Enter a letter: `,
    guessedSoFar: (letters: Names): string => `Guessed so far: ${letters.join(' ')}`,
    lettersGuessed: (hits: Names, misses: Names): string =>
      `In the word: ${some(hits)}. Not in the word: ${some(misses)}.`,
    giveUpAdvice: 'Type /give-up to give this word up.',
    playingAs: (players: Names, own: Names): string =>
      `Players: ${players.join(', ')}. You play as ${own.join(' and ')}. Type /help for the commands.`,
    watching: (players: Names): string =>
      `Players: ${players.join(', ')}. You are watching. Type /help for the commands.`,
    guessesLetter: (name: string, letter: string): string => `${name} guesses ${letter}.`,
    guessesWord: (name: string): string => `${name} guesses the whole word.`,
    scoreOf: (name: string, score: number): string => `The Score for ${name} is: ${score}`,
    finalScore: 'THE FINAL SCORE IS:',
  },

  review: {
    heading: 'Review:',
    /** It stands in a list of guesses for one that is withheld. */
    aWord: 'a word',
  },

  /** A screen reader gets these in place of dashes, underscores and columns. */
  spoken: {
    blank: 'blank',
    capital: (letter: string): string => `capital ${letter}`,
    tiles: (letters: number, tiles: Names): string => `${plural(letters, 'letter')}: ${tiles.join(', ')}`,
    hit: (letter: string, positions: readonly number[]): string =>
      `${letter} is in the word${['', '', ' twice'][positions.length] ?? ` ${positions.length} times`}, at ${positions.length > 1 ? 'positions' : 'position'} ${list(positions.map(String))}.`,
    miss: (letter: string): string => `${letter} is not in the word.`,
    has: (name: string, score: number): string => `${name} has ${points(score)}.`,
    scores: (name: string, won: number, score: number): string =>
      `${name} scores ${points(won)} and has ${points(score)}.`,
    loses: (name: string, lost: number, score: number): string =>
      `${name} loses ${points(lost)} and has ${points(score)}.`,
    spelt: (letters: Names): string => `It is spelt ${letters.join(', ')}.`,
    youTyped: (letters: Names): string => `You typed ${letters.join(', ')}.`,
  },

  spelling: {
    remember: (word: string): string => `Remember: ${word}`,
    skipPrompt: 'Press ENTER again to skip this word, or enter the word: ',
    /** These two label the rows of a lined-up difference. */
    typedLabel: 'You typed:',
    rightLabel: 'Spelling:',
    wordIs: (word: string): string => `The word is ${word}`,
    written: (word: string): string => `It is written ${word}`,
    alsoRight: (words: Names): string => `Also right: ${words.join(', ')}`,
    rightAdvice: 'If you were right, type /right.',
    accepted: (word: string): string => `Right! ${word} counts as right, with help.`,
    toLookAt: (words: Names): string => `To look at again: ${words.join(', ')}`,
    noAnswer: (word: string): string => `${word}: no answer`,
    youTyped: (word: string, typed: string): string => `${word}: you typed ${typed}`,
  },

  /** A pupil in a class's test is told these. Words are given by their numbers. */
  paper: {
    advice:
      'You can change any answer until the papers are collected: type /paper to see them, and /word 1 to go back.',
    entered: (word: number, text: string): string => `Word ${word} is handed in: ${text}`,
    skipped: (word: number): string => `Word ${word} is handed in, with no answer.`,
    changePrompt: 'To change your answer, enter the word again: ',
    soFar: (text: string): string =>
      `Your answer so far: ${text}. Enter the whole word to change it, or just ENTER to keep it.`,
    stillOn: (own: number, inPlay: number): string =>
      `Word ${inPlay} is ready, but you are still on word ${own}. Finish it and press ENTER.`,
    movedOn: 'The host moved on before you answered.',
    clearLine: 'If you had begun to type, clear it with Ctrl+U.',
    goBack: (word: number): string => `To go back, type /word ${word}.`,
    answer: (word: number, text: string): string => `${word}. ${text}`,
    gap: (word: number): string => `${word}. (no answer)`,
    noSuchWord: (count: number): string =>
      count > 1 ? `Type /word and a number from 1 to ${count}.` : 'Only word 1 has been put so far.',
    corrected: 'The teacher has corrected the marks.',
  },

  room: {
    joinWith: (command: string): string => `Join with: ${command}`,
    orOpen: (address: string): string => `Or open: ${address}`,
    welcome: (title: string): string => `Welcome to wordguess-tui: ${title}.`,
    nameIsAway: (name: string): string => `${name} has a seat here, and is away.`,
    nameIsHere: (name: string): string => `${name} is here already.`,
    keyOrAskPrompt: 'Your key, or Enter to ask the host: ',
    keyOrNamePrompt: 'Your key, or Enter to choose another name: ',
    yourKey: (name: string, key: string): string =>
      `Your key is ${key}. With it you can come back as ${name}.`,
    seated: (names: Names): string => `Seated: ${names.join(', ')}.`,
    nobody: 'Nobody is here yet.',
    away: (names: Names): string => `Away: ${names.join(', ')}.`,
    withRecord: (name: string, date: string): string => `${name} (last here ${date})`,
    /** This names the typed words `yes` and `erase`. */
    removePrompt: (name: string): string =>
      `Type yes to remove ${name} and keep their finished work, or erase to erase it too: `,
    stays: (name: string): string => `${name} stays.`,
  },

  /** What can be typed now. */
  advice: {
    help: 'Type /help for what you can do.',
    helpAtAnyTime: 'Type /help at any time for the commands.',
    nothingToAnswer: 'There is nothing to answer.',
    start: 'Type /start to begin with those here, /help for more, or /quit.',
    startOrComputer: (levels: string): string =>
      `Type /computer ${levels} to give the computer a seat, /start to begin with those here, /help for more, or /quit.`,
    rematch: 'Type /rematch to play again, /new for another game or other words, or /quit to close the game.',
    sameAgain:
      'Type /rematch for the same again, /new for another game or other words, or /quit to close the game.',
    morePractice: 'Type /rematch for more practice, or /quit to leave.',
    awaitRematch: 'The host may start a rematch. Wait for it, or type /quit to leave.',
    awaitGame: 'The host may start another game. Wait for it, or type /quit to leave.',
    anotherName: 'Type /back to choose another name.',
    watching: 'You are watching, so you cannot guess. Type /help for what you can do.',
    wordFinished: 'That word is finished. Wait for the next one.',
    notYourTurn: (name: string): string => `It is not your turn. Wait for ${name} to guess.`,
    admit: (name: string): string => `Type /admit ${name}, or /refuse ${name}.`,
    pass: 'Type /pass to skip their turn, or /end to end the game.',
    next: 'Type /next to go on at once.',
  },

  race: {
    wordPrompt: 'Enter a word for the others to find: ',
    cluePrompt: 'Enter a clue, or just ENTER for none: ',
    setBy: (name: string): string => `${name} has set the word.`,
    setterEarns: (earned: number): string => `Setting the word earns you ${points(earned)}.`,
    found: (guess: number, earned: number): string =>
      `You found it on guess ${guess}, for ${points(earned)}.`,
    outOfGuesses: 'You are out of guesses. No points for you on this word.',
    gaveUp: 'You gave it up. No points for you on this word.',
    movedOn: 'The host has moved on. No points for you on this word.',
    yourPlace: (place: number, players: number, score: number): string =>
      `You are in place ${place} of ${players}, with ${points(score)}.`,
    triedBy: (letter: string, players: number): string => `${letter} by ${players}`,
    tried: (hits: Names, misses: Names): string =>
      `Tried and in the word: ${some(hits)}. Not in it: ${some(misses)}.`,
  },

  classTest: {
    commands: 'Type /next to move on, /back for the word before, or /who for those who have answered.',
    commandsWithVoice:
      'Type /next to move on, /back for the word before, /say to repeat a word, or /who for those who have answered.',
    readOut: 'It has no clue, so read it out from your list, or type /show to see it here.',
    answered: (names: Names): string => `Answered: ${some(names, 'nobody')}.`,
    yetToAnswer: (names: Names): string => `Yet to answer: ${some(names, 'nobody')}.`,
    allAnswered: 'Everyone here has answered.',
    awayWithNoAnswer: (names: Names): string => `Away, with no answer: ${names.join(', ')}.`,
    goOn: 'Type /next to go on.',
    finish: 'Type /next to collect the papers.',
    over: 'The test is over. Type /marks to see the marks here, or later run: wordguess-tui report --tests',
    correctAdvice:
      'Type /accept 3 color to accept a spelling of word 3, /correct for other corrections, or /catch-up to test those who have no paper.',
    allBlank: 'Nobody has written anything, so there are no marks.',

    /** These three follow a warning. */
    nextAnyway: 'Type /next again to go on.',
    collectAnyway: 'Type /next again to collect the papers.',
    endAnyway: 'Type /end again to collect the papers.',
    notCollected: 'The papers have not been collected, so they have no marks yet.',
    leavePrompt:
      'Type yes to collect them and leave, no to leave the test unfinished, or just ENTER to stay: ',
    collectPrompt: 'Type yes to collect the papers and mark them: ',

    choicePrompt: 'Enter a number or a name, or just ENTER to stop: ',
    unchanged: 'Nothing was changed.',
    menuItem: 'Correct or collect a test',
    /** It names `menuItem`. */
    fromReport: 'To change a mark or to collect papers, choose "Correct or collect a test".',
  },

  classPractice: {
    begun: 'The practice has begun. Type /board for who is where and the hardest words, or /end.',
    finished: (name: string): string => `${name}: finished`,
    progress: (name: string, done: number, total: number): string =>
      `${name}: ${number(done)} of ${number(total)} done`,
    hardest: (words: readonly { readonly word: string; readonly misses: number }[]): string =>
      `Hardest: ${words.map(({ word, misses }) => `${word} (${plural(misses, 'miss', 'misses')})`).join(', ')}`,
    nothingMissed: 'No word has been missed.',
  },
};
