import meow from 'meow';
import { UsageProblem } from '../engine/problem.ts';
import { quoted } from '../setup/values.ts';

const SWITCHES = [
  'plain',
  'screen-reader',
  'shuffle',
  'clues',
  'relaxed',
  'solve',
  'alternate',
  'spell',
  'watch',
  'resume',
  'csv',
  'hints',
  'review',
  'json',
  'help',
  'version',
] as const;
const REPEATED = ['player', 'section'] as const;
const VALUED = [
  ...REPEATED,
  'rounds',
  'seed',
  'pack',
  'language',
  'computer',
  'date',
  'code',
  'word-column',
  'clue-column',
  'encoding',
  'seats',
  'port',
  'listen',
] as const;

type Switch = (typeof SWITCHES)[number];
type Repeated = (typeof REPEATED)[number];
type Valued = (typeof VALUED)[number];
export type FlagName = Switch | Valued;

/** Only the flags that were given are present. */
export type Flags = { [Name in Switch]?: true } & { [Name in Exclude<Valued, Repeated>]?: string } & {
  [Name in Repeated]?: string[];
};

export type CommandLine = { readonly words: readonly string[]; readonly flags: Flags };

const SEE_HELP = 'Run wordguess-tui --help to see the flags.';

export function parseCommandLine(argv: readonly string[], version: string): CommandLine {
  const given = flagArguments(argv).map((argument) => argument.replace(/=.*/s, ''));
  // meow would print an unknown flag as it came, control characters and all.
  const unknown = given.find(
    (flag) => flag !== '-h' && ![...SWITCHES, ...VALUED].some((name) => flag === `--${name}`),
  );
  if (unknown) throw new UsageProblem(`Unknown flag ${quoted(unknown)}. ${SEE_HELP}`);

  for (const argument of flagArguments(argv)) {
    const [, name, value] = /^--([^=]+)=(.*)$/s.exec(argument) ?? [];
    if (SWITCHES.some((known) => known === name) && value !== 'true' && value !== 'false') {
      throw new UsageProblem(`${quoted(value ?? '')} is not a value for --${name}. Give the flag alone.`);
    }
  }

  const { input, flags: parsed } = meow({
    importMeta: import.meta,
    argv,
    pkg: { name: 'wordguess-tui', version, bin: 'wordguess-tui' },
    autoHelp: false,
    autoVersion: false,
    flags: Object.fromEntries([
      ...SWITCHES.map((name) => [
        camelCase(name),
        { type: 'boolean', ...(name === 'help' && { shortFlag: 'h' }) },
      ]),
      // Taking repeats here lets us refuse them in our own words.
      ...VALUED.map((name) => [camelCase(name), { type: 'string', isMultiple: true }]),
    ]),
  });

  const flags: Flags = {};
  for (const name of SWITCHES) if (parsed[camelCase(name)]) flags[name] = true;
  for (const name of VALUED) {
    const values = [parsed[camelCase(name)] ?? []].flat().map(String);
    const count = given.filter((flag) => flag === `--${name}`).length;
    if (count === 0) continue;
    if (values.length < count || values.some((value) => value.trim() === '')) {
      throw new UsageProblem(`--${name} needs a value. ${SEE_HELP}`);
    }
    if (name === 'player' || name === 'section') flags[name] = values;
    else if (count > 1) throw new UsageProblem(`--${name} was given more than once. Keep one.`);
    else flags[name] = values[0];
  }
  return { words: input, flags };
}

function flagArguments(argv: readonly string[]): string[] {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  return argv.slice(0, end).filter((argument) => /^-(?!\d+$)./s.test(argument));
}

/** meow's own name for a flag. */
function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
