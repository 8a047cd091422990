import meow from 'meow';
import { UsageProblem } from '../messages/problem.ts';
import { COMMANDS, type Command, OPTION_ROWS, type Option } from '../setup/options.ts';
import { type Request, requestFrom } from '../setup/request.ts';
import { quoted } from '../setup/values.ts';

const FLAGS = new Map<string, Pick<Option, 'value'>>([...OPTION_ROWS, ['help', {}], ['version', {}]]);
const SEE_HELP = 'Run wordguess-tui --help to see the flags.';

export function parseCommandLine(argv: readonly string[], root: URL): Request | 'help' | 'version' {
  const named = flagsNamedIn(argv);
  const { input, flags } = meow({
    importMeta: import.meta,
    argv,
    pkg: { name: 'wordguess-tui', version: '', bin: 'wordguess-tui' },
    autoHelp: false,
    autoVersion: false,
    flags: Object.fromEntries(
      // Taking repeats here lets us refuse them in our own words.
      Array.from(FLAGS, ([name, { value }]) => [
        camelCase(name),
        value
          ? { type: 'string', isMultiple: true }
          : { type: 'boolean', ...(name === 'help' && { shortFlag: 'h' }) },
      ]),
    ),
  });
  if (flags.help) return 'help';
  if (flags.version) return 'version';

  const given = named.map((name): [string, string[]] => {
    const texts = [flags[camelCase(name)] ?? []]
      .flat()
      .filter((value) => value !== false)
      .map(String);
    const lacksValue =
      texts.length < named.filter((other) => other === name).length || texts.some((text) => !text.trim());
    if (FLAGS.get(name)?.value && lacksValue) throw new UsageProblem(`--${name} needs a value. ${SEE_HELP}`);
    return [name, texts];
  });
  const [word, ...argument] = input;
  return requestFrom(commandNamed(word, argument.length), { ...Object.fromEntries(given), argument }, root);
}

/** meow would print an unknown flag as it came, control characters and all, and take any value for a switch. */
function flagsNamedIn(argv: readonly string[]): string[] {
  const before = argv.slice(0, argv.includes('--') ? argv.indexOf('--') : undefined);
  return before
    .filter((argument) => /^-(?!\d+$|h$)./s.test(argument))
    .map((argument) => {
      const [, flag = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(argument) ?? [];
      const option = flag.startsWith('--') && FLAGS.get(flag.slice(2));
      if (!option) throw new UsageProblem(`Unknown flag ${quoted(flag)}. ${SEE_HELP}`);
      if (!option.value && value !== undefined && value !== 'true' && value !== 'false')
        throw new UsageProblem(`${quoted(value)} is not a value for ${flag}. Give the flag alone.`);
      return flag.slice(2);
    });
}

function commandNamed(word: string | undefined, argumentCount: number): Request['command'] {
  if (word === undefined) return 'menu';
  const names = Object.keys(COMMANDS) as Command[];
  const name = names.find((known) => known === word);
  if (!name) {
    const cure = /[./\\]/.test(word)
      ? 'To play a file, put duel or solo before it'
      : `Choose from ${names.join(', ')}, or see --help`;
    throw new UsageProblem(`Unknown command ${quoted(word)}. ${cure}.`);
  }
  const takesOne = 'argument' in COMMANDS[name];
  if (argumentCount <= Number(takesOne)) return name;
  const cure = takesOne ? 'one argument; put it in quotes if it has spaces' : 'no argument';
  throw new UsageProblem(`Too many arguments: ${name} takes ${cure}.`);
}

/** meow's own name for a flag. */
function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
