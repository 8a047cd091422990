import type { HostedGameName } from '../match/snapshot.ts';
import { LEVELS } from '../solver/levels.ts';
import { countFrom, languageFrom, oneOf, packFrom, portFrom, seatCountFrom } from './values.ts';

export const COMMANDS = {
  duel: { argument: 'FILE', about: 'Two to six players score letters over some words' },
  solo: { argument: 'FILE', about: 'Guess Master: ten guesses at one word' },
  daily: { about: "Today's Guess Master word" },
  host: { argument: 'FILE', about: 'A room that others join by phone or with ssh' },
  practice: { argument: 'FILE', about: 'Learn a list, or win back the words you lost' },
  test: { argument: 'FILE', about: 'A spelling test on a file or a pack' },
  resume: { about: 'Go on with the latest unfinished game' },
  challenge: { argument: 'WORD', about: 'Print a code that a friend can play' },
  words: { argument: 'FILE', about: 'Show how a file is read, or the built-in words' },
  report: { argument: 'FILE', about: "Each player's progress, or their marks" },
  stats: { about: 'Your record' },
} satisfies Record<string, { argument?: string; about: string }>;

export type Command = keyof typeof COMMANDS;

/** A command or, for `host`, each of its games. */
export type Use = Exclude<Command, 'host'> | `host ${HostedGameName}`;

export type Option = {
  /** Left out, it goes with everything. */
  readonly for?: readonly Use[];
  readonly about: string;
  /** How the help names its value. A switch has none. */
  readonly value?: string;
  readonly isRepeated?: true;
  /** Throws a `UsageProblem` for a value that will not do. */
  readonly parse?: (text: string, root: URL) => unknown;
  /** With a label it is a row of the set-up pages too. The others are chosen there by rows such as Words. */
  readonly label?: string;
  readonly placeholder?: string;
  readonly isRare?: true;
  /** The full screen has a key for it instead. */
  readonly isPlainOnly?: true;
};

export const HOSTED_GAMES = ['duel', 'race', 'practice', 'test'] as const;
export const USUAL_PORT = 2222;

const HOSTED: Use[] = HOSTED_GAMES.map((game) => `host ${game}` as const);
const DUELS: Use[] = ['duel', 'host duel'];
const GUESS_MASTER: Use[] = ['solo', 'practice', 'host race'];
const TESTS: Use[] = ['test', 'host test'];
const ON_A_LIST: Use[] = ['duel', 'solo', 'practice', 'test', ...HOSTED];
const READERS: Use[] = [...ON_A_LIST, 'words', 'report'];

/** The flags, the help, the rows of the set-up pages and the checks on both all come from this table. */
export const OPTIONS = {
  plain: { about: 'Line by line, for pipes and scripts' },
  'screen-reader': { about: 'Line by line, in sentences' },
  player: {
    for: [...DUELS, ...GUESS_MASTER, 'daily', 'test', 'stats', 'report'],
    value: 'NAME',
    isRepeated: true,
    about: "A player's name, up to six; elsewhere, whose record",
  },
  computer: {
    for: [...DUELS, 'host race'],
    value: 'LEVEL',
    parse: (text) => oneOf(LEVELS, text, 'a computer level'),
    about: `The computer plays too: ${LEVELS.join(', ')}`,
  },
  rounds: {
    for: ON_A_LIST,
    value: 'N',
    parse: (text) => countFrom(text, 'rounds', 1),
    about: 'Play N words',
  },
  shuffle: { for: [...DUELS, ...TESTS, 'host race'], about: "A file's words in random order" },
  clues: { for: [...DUELS, ...GUESS_MASTER], label: 'Clues', about: "Show each word's clue from the start" },
  solve: { for: [...DUELS, ...GUESS_MASTER], label: 'Solve', about: 'Allow a try at the whole word' },
  relaxed: { for: GUESS_MASTER, label: 'Relaxed', about: 'Only misses and wrong tries use up guesses' },
  alternate: { for: DUELS, label: 'Alternate', about: 'The turn passes after a hit too' },
  spell: { for: ['practice'], label: 'Spell', about: 'Answer lost words with the whole word' },
  speak: { for: ['practice', ...TESTS], label: 'Speak', about: 'This computer says each word aloud' },
  new: {
    for: ['practice', 'host practice'],
    value: 'N',
    parse: (text) => countFrom(text, 'new words', 0),
    label: 'New words',
    placeholder: '10',
    isRare: true,
    about: 'How many new words a long list brings',
  },
  hints: {
    for: ['solo', 'daily', 'practice', 'resume'],
    label: 'Hints',
    isPlainOnly: true,
    about: 'In plain mode, the entry ? gives a hint',
  },
  review: {
    for: [...DUELS, 'solo', 'daily', 'practice', 'resume'],
    label: 'Review',
    isPlainOnly: true,
    about: 'In plain mode, go over the guesses after each word',
  },
  seed: {
    for: [...DUELS, ...TESTS, 'solo', 'host race'],
    value: 'TEXT',
    label: 'Seed',
    placeholder: 'random',
    isRare: true,
    about: 'The same seed gives the same game',
  },
  date: { for: ['daily'], value: 'YYYY-MM-DD', label: 'Date', about: "An earlier day's word" },
  code: { for: ['solo'], value: 'CODE', about: "Play a friend's challenge" },
  pack: { for: READERS, value: 'NAME', parse: packFrom, about: 'Built-in words on a theme' },
  language: {
    for: [...READERS, 'challenge'],
    value: 'TAG',
    parse: languageFrom,
    about: "Which built-in words, or a file's language: es, sv…",
  },
  section: {
    for: READERS,
    value: 'NAME',
    isRepeated: true,
    about: "A file's sheet, deck or heading; may be repeated",
  },
  'word-column': { for: READERS, value: 'C', about: "A column's header, or its number" },
  'clue-column': { for: READERS, value: 'C', about: 'The same, or none; for built-in words, english' },
  encoding: { for: READERS, value: 'NAME', about: 'If the letters look wrong: windows-1252, koi8-r…' },
  game: {
    for: HOSTED,
    value: 'NAME',
    parse: (text) => oneOf(HOSTED_GAMES, text, 'a game to host'),
    about: `What to host: ${HOSTED_GAMES.join(', ')}`,
  },
  'own-words': { for: ['host race'], about: 'In a race, the players take turns to set the word' },
  seats: { for: ['host duel'], value: 'N', parse: seatCountFrom, about: 'Players in a hosted duel, 2 to 6' },
  watch: { for: HOSTED, about: 'The host takes no seat' },
  port: {
    for: HOSTED,
    value: 'N',
    parse: (text) => portFrom(text, '--port'),
    label: 'Port',
    placeholder: `${USUAL_PORT}`,
    isRare: true,
    about: 'For ssh; 0 takes any free one',
  },
  'web-port': {
    for: HOSTED,
    value: 'N',
    parse: (text) => portFrom(text, '--web-port'),
    label: 'Web port',
    placeholder: 'the next one',
    isRare: true,
    about: "For the guests' page",
  },
  listen: {
    for: HOSTED,
    value: 'ADDRESS',
    label: 'Address',
    placeholder: 'all of them',
    isRare: true,
    about: "Which of this computer's addresses to use",
  },
  resume: { for: HOSTED, about: 'Open the last room again, with its game' },
  tests: { for: ['report'], about: 'Report the marks of tests' },
  json: { for: ['words', 'stats', 'report'], about: 'Output for programs' },
  csv: { for: ['report'], about: 'Output for spreadsheets' },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export const OPTION_ROWS = Object.entries(OPTIONS) as [OptionName, Option][];

export function appliesTo(use: Use, option: Option): boolean {
  return option.for?.includes(use) ?? true;
}
