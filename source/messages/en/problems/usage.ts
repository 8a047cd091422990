type Typed = { text: string };
type Flag = { flag: string };
type Choice = Typed & { names: readonly string[] };
/** With no flag, it is the file that is one too many. */
type Extra = { flag?: string };

const SEE_HELP = 'Run wordguess-tui --help to see the flags.';

function leaveOut({ flag = 'the file' }: Extra): string {
  return `Leave out ${flag}.`;
}

/** Problems with a command, its flags or a set-up page. Flags, commands and their values are typed, and stay. */
export const usageProblems = {
  fault: ({ cause }: { cause: string }): string => `Something went wrong: ${cause}.`,
  faultOnGuestScreen: (): string => 'Something went wrong on your screen. Join again to go on.',

  notALocale: ({ text, names }: Choice): string =>
    `The game's text is not written in "${text}". Choose from ${names.join(', ')}.`,
  unknownCommand: ({ text, names }: Choice): string =>
    `Unknown command "${text}". Choose from ${names.join(', ')}, or see --help.`,
  fileWithoutCommand: ({ text }: Typed): string =>
    `Unknown command "${text}". To play a file, put duel or solo before it.`,
  takesOneArgument: ({ command }: { command: string }): string =>
    `Too many arguments: ${command} takes one argument; put it in quotes if it has spaces.`,
  takesNoArgument: ({ command }: { command: string }): string =>
    `Too many arguments: ${command} takes no argument.`,
  emptyArgument: ({ command }: { command: string }): string =>
    `The argument to ${command} is empty. Fill it in, or leave it out.`,
  unknownFlag: ({ flag }: Flag): string => `Unknown flag "${flag}". ${SEE_HELP}`,
  flagNeedsValue: ({ flag }: Flag): string => `${flag} needs a value. ${SEE_HELP}`,
  flagTakesNoValue: ({ flag, text }: Flag & Typed): string =>
    `"${text}" is not a value for ${flag}. Give the flag alone.`,
  flagRepeated: ({ flag }: Flag): string => `${flag} was given more than once. Keep one.`,
  /** With no command, it was given to the menu. */
  flagDoesNotApply: ({ flag, command, commands }: Flag & { command?: string; commands: string[] }): string =>
    `${flag} does not apply to ${command ?? 'the menu'}. It goes with: ${commands.join(', ')}.`,

  notRounds: ({ text }: Typed): string =>
    `"${text}" is not a number of rounds. Give a whole number, 1 or more.`,
  notNewWords: ({ text }: Typed): string =>
    `"${text}" is not a number of new words. Give a whole number, 0 or more.`,
  notAPort: ({ text, flag }: Typed & Flag): string =>
    `"${text}" is not a port. Give ${flag} a number from 0 to 65535.`,
  notSeats: ({ text, most }: Typed & { most: number }): string =>
    `"${text}" is not a number of players. Give --seats a number from 2 to ${most}.`,
  notALanguage: ({ text }: Typed): string =>
    `"${text}" is not a known language tag. Give one such as es, sv or tr.`,
  notAClass: ({ text, most }: Typed & { most: number }): string =>
    `"${text}" cannot be the name of a class. Give up to ${most} characters, without round brackets, such as 4B.`,
  notAPack: ({ text, names }: Choice): string => `"${text}" is not a pack. Choose from: ${names.join(', ')}.`,
  notALevel: ({ text, names }: Choice): string =>
    `"${text}" is not a computer level. Choose from: ${names.join(', ')}.`,
  notAHostedGame: ({ text, names }: Choice): string =>
    `"${text}" is not a game to host. Choose from: ${names.join(', ')}.`,

  fileAndPack: (): string => '--pack chooses built-in words. Give a file or a pack, not both.',
  besideCode: (extra: Extra): string => `--code carries its own word and language. ${leaveOut(extra)}`,
  besideOwnWords: (extra: Extra): string =>
    `With --own-words the players bring the words. ${leaveOut(extra)}`,
  besideDue: (extra: Extra): string =>
    `--due takes the words that are due from all your lists. ${leaveOut(extra)}`,
  besideResume: (extra: Extra): string =>
    `--resume keeps the saved game's words, rules and seats. ${leaveOut(extra)}`,
  flagNeedsFile: ({ flag }: Flag): string => `${flag} says how to read a word file. Name the file too.`,
  watchAndPlayer: (): string =>
    'With --watch nobody plays here, and guests give their own names. Leave out --player.',
  jsonAndCsv: (): string => 'Give --json or --csv, not both.',
  speakInHostedPractice: (): string =>
    'In a hosted practice each guest is on a word of their own, so one computer cannot say them. Leave out --speak, or host --game test.',
  testNeedsList: (): string => 'A test needs a list. Name a word file, or a pack with --pack.',
  practiceNeedsList: (): string => 'Practice needs a list. Name a word file, or a pack with --pack.',
  everyWordDropped: (): string =>
    'Every word of this list has been dropped. Report in the menu can bring a word back.',
  noPathTyped: (): string => 'Type the path of your word file, or choose other words.',
  noListTyped: (): string => 'Type some words, or choose other words.',
  noAlphabetForComputer: (): string =>
    'The computer cannot play some of these words: their script has no alphabet to guess from. Play a person instead.',

  tooManyNames: ({ most }: { most: number }): string =>
    `This game has room for ${most > 1 ? `${most} names` : 'one name'}. Leave out a --player.`,
  twinNames: ({ name, players }: { name: string; players: number }): string =>
    `${players > 2 ? 'Two' : 'Both'} players are called ${name}. Choose another name, so that the turns can be told apart.`,
  tooFewSeats: ({ players }: { players: number }): string =>
    `There are ${players} players here already. Give --seats ${players} or more.`,
  hostHasNoSeat: (): string => 'The host has no seat in a practice or a test. Leave out --player.',
  noSeatInDuel: ({ text, names }: Choice): string =>
    `"${text}" has no seat in that duel. Choose from: ${names.join(', ')}.`,

  notADate: ({ text, today }: Typed & { today: string }): string =>
    `"${text}" is not a date. Write it like ${today}.`,
  dateInFuture: ({ date, today }: { date: string; today: string }): string =>
    `${date} is still in the future. Choose today, ${today}, or earlier.`,
  dateTooEarly: ({ date, first }: { date: string; first: string }): string =>
    `There is no word for ${date}. Daily words begin on ${first}.`,
  dailyFromNewerVersion: ({ date }: { date: string }): string =>
    `The word for ${date} was played in a newer version. Update the game to see it.`,

  mistypedChallenge: (): string => 'That code is not right. Check it for a mistyped or missing character.',
  alreadyAChallenge: (): string => 'That is already a code. To play it, use solo --code.',
  noChallengeTyped: (): string => 'Type the code first.',
  noSecretWordTyped: (): string => 'Type the secret word first.',
};
