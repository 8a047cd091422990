import { UsageProblem } from '../engine/problem.ts';
import { MOST_SEATS } from '../engine/rules.ts';
import { quoted } from '../setup/values.ts';
import type { CommandLine, FlagName, Flags } from './parse.ts';

const GUESS_MASTER: FlagName[] = ['player', 'hints', 'review'];
const HOUSE_RULES: FlagName[] = ['clues', 'relaxed', 'solve'];

export const FILE_FLAGS: FlagName[] = ['section', 'word-column', 'clue-column', 'encoding'];
const WORD_LIST: FlagName[] = ['pack', 'language', ...FILE_FLAGS];
const WORD_CHOICE: FlagName[] = ['rounds', 'seed', ...WORD_LIST];
const DUEL: FlagName[] = [
  'player',
  ...WORD_CHOICE,
  'shuffle',
  'computer',
  'clues',
  'solve',
  'alternate',
  'review',
];

const NEW_HOSTED_GAME: FlagName[] = [
  ...DUEL.filter((flag) => flag !== 'player' && flag !== 'review'),
  'seats',
];

/** Every command also takes --plain and --screen-reader. */
const FLAGS_OF = {
  duel: DUEL,
  solo: [...GUESS_MASTER, ...WORD_CHOICE, ...HOUSE_RULES, 'code'],
  daily: [...GUESS_MASTER, 'date'],
  practice: [...GUESS_MASTER, ...HOUSE_RULES, ...WORD_LIST, 'rounds', 'spell'],
  resume: ['hints', 'review'],
  challenge: ['language'],
  words: [...WORD_LIST, 'json'],
  stats: ['player', 'json'],
  host: [...DUEL, 'seats', 'watch', 'port', 'listen', 'resume'],
  report: ['player', ...WORD_LIST, 'json', 'csv'],
} satisfies Record<string, FlagName[]>;

type Name = keyof typeof FLAGS_OF;
const NAMES = Object.keys(FLAGS_OF) as Name[];
const TAKES_ARGUMENT: readonly Name[] = ['duel', 'solo', 'practice', 'challenge', 'words', 'host', 'report'];

export type Command = { readonly name: Name | 'menu'; readonly argument?: string; readonly flags: Flags };

/** Refuses anything that would otherwise be ignored in silence. */
export function commandOf({ words: [word, ...rest], flags }: CommandLine): Command {
  const name = NAMES.find((known) => known === word);
  if (word !== undefined && !name) {
    const cure = /[./\\]/.test(word)
      ? 'To play a file, put duel or solo before it'
      : `Choose from ${NAMES.join(', ')}, or see --help`;
    throw new UsageProblem(`Unknown command ${quoted(word)}. ${cure}.`);
  }
  for (const flag of Object.keys(flags) as FlagName[]) {
    const takers = NAMES.filter((taker) => FLAGS_OF[taker].some((taken) => taken === flag));
    if (flag === 'plain' || flag === 'screen-reader' || (name && takers.includes(name))) continue;
    throw new UsageProblem(
      `--${flag} does not apply to ${name ?? 'the menu'}. It goes with: ${takers.join(', ')}.`,
    );
  }
  if (name && rest.length > (TAKES_ARGUMENT.includes(name) ? 1 : 0)) {
    const cure = TAKES_ARGUMENT.includes(name)
      ? 'one argument; put it in quotes if it has spaces'
      : 'no argument';
    throw new UsageProblem(`Too many arguments: ${name} takes ${cure}.`);
  }
  const command = { name: name ?? 'menu', argument: rest[0], flags } as const;
  refuseConflicts(command);
  return command;
}

function refuseConflicts({ name, argument, flags }: Command): void {
  if (argument === '')
    throw new UsageProblem(`The argument to ${name} is empty. Fill it in, or leave it out.`);
  if (argument && flags.pack)
    throw new UsageProblem('--pack chooses built-in words. Give a file or a pack, not both.');
  const choosesWord = argument
    ? 'a file'
    : WORD_CHOICE.filter((flag) => flags[flag]).map((flag) => `--${flag}`)[0];
  if (flags.code && choosesWord) {
    throw new UsageProblem(`--code carries its own word and language. Leave out ${choosesWord}.`);
  }
  const newGameFlag = NEW_HOSTED_GAME.find((flag) => flags[flag]);
  if (flags.resume && (argument || newGameFlag)) {
    const extra = argument ? 'the file' : `--${newGameFlag}`;
    throw new UsageProblem(`--resume keeps the saved duel's words, rules and seats. Leave out ${extra}.`);
  }
  if (flags.watch && flags.player)
    throw new UsageProblem(
      'With --watch nobody plays here, and guests give their own names. Leave out --player.',
    );
  if (flags.json && flags.csv) throw new UsageProblem('Give --json or --csv, not both.');
  const people = name === 'duel' || name === 'host' ? MOST_SEATS - (flags.computer ? 1 : 0) : 1;
  if ((flags.player?.length ?? 0) > people) {
    throw new UsageProblem(
      `This game has room for ${people > 1 ? `${people} names` : 'one name'}. Leave out a --player.`,
    );
  }
}
