import meow from 'meow';
import { printable } from '../engine/text.ts';
import { UsageProblem } from '../messages/problem.ts';
import { OPTION_LIST, type OptionSpec } from '../setup/options.ts';
import type { Request } from '../setup/request.ts';
import { requestFor } from './command.ts';

const FLAGS = new Map<string, OptionSpec>([...OPTION_LIST, ['help', {}], ['version', {}]]);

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
    if (FLAGS.get(name)?.value && lacksValue)
      throw new UsageProblem({ code: 'flagNeedsValue', flag: `--${name}` });
    return [name, texts];
  });
  const request = requestFor(input, Object.fromEntries(given), root);
  // A list remembers its voice, so `--speak=false` differs from no flag at all.
  return named.includes('speak') && !request.speak ? { ...request, speak: false } : request;
}

/** meow would print an unknown flag as it came, control characters and all, and take any value for a switch. */
function flagsNamedIn(argv: readonly string[]): string[] {
  const before = argv.slice(0, argv.includes('--') ? argv.indexOf('--') : undefined);
  return before
    .filter((argument) => /^-(?!\d+$|h$)./s.test(argument))
    .map((argument) => {
      const [, flag = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(argument) ?? [];
      const option = flag.startsWith('--') && FLAGS.get(flag.slice(2));
      if (!option) throw new UsageProblem({ code: 'unknownFlag', flag: printable(flag) });
      if (!option.value && value !== undefined && value !== 'true' && value !== 'false')
        throw new UsageProblem({ code: 'flagTakesNoValue', flag, text: printable(value) });
      return flag.slice(2);
    });
}

/** meow's own name for a flag. */
function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
