import type { HostedGameName } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import {
  classFrom,
  HOSTED_GAMES,
  hostedGameFrom,
  languageFrom,
  levelFrom,
  localeFrom,
  newWordsFrom,
  packFrom,
  portFrom,
  roundsFrom,
  seatsFrom,
} from './values.ts';

type ValueKind = keyof Messages['help']['values'];

/** Each command, and the kind of argument that it may take. */
export const COMMANDS = {
  duel: 'file',
  solo: 'file',
  daily: undefined,
  host: 'file',
  practice: 'file',
  test: 'file',
  resume: undefined,
  challenge: 'word',
  words: 'file',
  report: 'file',
  stats: undefined,
} satisfies Record<string, ValueKind | undefined>;

export type Command = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

/** A command or, for `host`, one of its games. */
export type Use = Exclude<Command, 'host'> | `host ${HostedGameName}`;

export type OptionSpec = {
  /** An option without this goes with everything. */
  readonly for?: readonly Use[];
  /** The menu takes it too. */
  readonly isForMenu?: true;
  /** A switch takes no value. */
  readonly value?: ValueKind;
  readonly isRepeated?: true;
  /** Throws a `UsageProblem` for a value that will not do. */
  readonly parse?: (text: string, root: URL) => unknown;
  /**
   * Where the set-up pages give it a row of its own: in sight, under "More options", or only in plain mode, since
   * the full screen has a key for it. The other options are chosen by rows such as Words.
   */
  readonly row?: 'usual' | 'rare' | 'plain';
  /** The number that its row shows while it is empty. */
  readonly usual?: number;
};

export const USUAL_PORT = 2222;

const HOSTED: Use[] = HOSTED_GAMES.map((game) => `host ${game}` as const);
const DUELS: Use[] = ['duel', 'host duel'];
const GUESS_MASTER: Use[] = ['solo', 'practice', 'host race'];
const TESTS: Use[] = ['test', 'host test'];
const ON_A_LIST: Use[] = ['duel', 'solo', 'practice', 'test', ...HOSTED];
const READERS: Use[] = [...ON_A_LIST, 'words', 'report'];

/**
 * The flags, the help, the rows of the set-up pages and the checks on both all come from this table.
 * Each option's text is under the same name in the catalog's `options`.
 */
export const OPTIONS = {
  plain: {},
  'screen-reader': {},
  locale: { value: 'tag', parse: localeFrom },
  player: {
    for: [...DUELS, ...GUESS_MASTER, 'daily', 'test', 'stats', 'report'],
    value: 'name',
    isRepeated: true,
  },
  computer: { for: [...DUELS, 'host race'], value: 'level', parse: levelFrom },
  rounds: { for: ON_A_LIST, value: 'number', parse: roundsFrom },
  shuffle: { for: [...DUELS, ...TESTS, 'host race'] },
  clues: { for: [...DUELS, ...GUESS_MASTER], row: 'usual' },
  solve: { for: [...DUELS, ...GUESS_MASTER], row: 'usual' },
  relaxed: { for: GUESS_MASTER, row: 'usual' },
  alternate: { for: DUELS, row: 'usual' },
  due: { for: ['practice'] },
  spell: { for: ['practice'], row: 'usual' },
  speak: { for: ['practice', ...TESTS] },
  new: { for: ['practice', 'host practice'], value: 'number', parse: newWordsFrom, row: 'rare', usual: 10 },
  hints: { for: ['solo', 'daily', 'practice', 'resume'], row: 'plain' },
  review: { for: [...DUELS, 'solo', 'daily', 'practice', 'resume'], row: 'plain' },
  seed: { for: [...DUELS, ...TESTS, 'solo', 'host race'], value: 'text', row: 'rare' },
  date: { for: ['daily'], value: 'date', row: 'usual' },
  code: { for: ['solo'], value: 'code' },
  pack: { for: READERS, value: 'name', parse: packFrom },
  language: { for: [...READERS, 'challenge', 'daily'], isForMenu: true, value: 'tag', parse: languageFrom },
  section: { for: READERS, value: 'name', isRepeated: true },
  'word-column': { for: READERS, value: 'column' },
  'clue-column': { for: READERS, value: 'column' },
  encoding: { for: READERS, value: 'name' },
  game: { for: HOSTED, value: 'name', parse: hostedGameFrom },
  'own-words': { for: ['host race'] },
  seats: { for: ['host duel'], value: 'number', parse: seatsFrom },
  watch: { for: HOSTED },
  port: {
    for: HOSTED,
    value: 'number',
    parse: (text) => portFrom(text, '--port'),
    row: 'rare',
    usual: USUAL_PORT,
  },
  'web-port': { for: HOSTED, value: 'number', parse: (text) => portFrom(text, '--web-port'), row: 'rare' },
  listen: { for: HOSTED, value: 'address', row: 'rare' },
  resume: { for: HOSTED },
  class: { for: [...HOSTED, 'report'], value: 'name', parse: classFrom },
  tests: { for: ['report'] },
  json: { for: ['words', 'stats', 'report'] },
  csv: { for: ['report'] },
} as const satisfies Record<keyof Messages['options'], OptionSpec>;

export type OptionName = keyof typeof OPTIONS;

export const OPTION_LIST = Object.entries(OPTIONS) as [OptionName, OptionSpec][];

/** The menu has no `use`. */
export function appliesTo(use: Use | undefined, option: OptionSpec): boolean {
  if (!use && option.isForMenu) return true;
  return option.for?.some((one) => one === use) ?? true;
}
