import type { Messages } from '../messages/catalog.ts';
import { en } from '../messages/en/index.ts';
import { COMMAND_NAMES, COMMANDS, OPTION_LIST } from '../setup/options.ts';
import { builtInLanguages, packNames } from '../storage/built-in.ts';

type Pair = readonly [typed: string, about: string];

export function helpText(root: URL, { help, options }: Messages = en): string {
  const { headings, values } = help;
  const commands = COMMAND_NAMES.map((name): Pair => {
    const argument = COMMANDS[name];
    return [`wordguess-tui ${name}${argument ? ` [${values[argument]}]` : ''}`, help.commands[name]];
  });
  const flags = OPTION_LIST.map(
    ([name, { value }]): Pair => [`--${name}${value ? ` ${values[value]}` : ''}`, options[name].about],
  );
  return [
    help.summary,
    section(headings.usage, columns([['wordguess-tui', help.commands.menu], ...commands])),
    section(headings.options, [...columns(flags), '--help, --version']),
    section(headings.packs, wrapped([...packNames(root), 'all'])),
    section(headings.languages, wrapped(builtInLanguages(root).map(({ tag }) => tag))),
    section(headings.examples, help.examples),
    help.savedData,
  ].join('\n\n');
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines].join('\n  ');
}

function columns(pairs: readonly Pair[]): string[] {
  const width = Math.max(...pairs.map(([typed]) => typed.length)) + 2;
  return pairs.map(([typed, about]) => typed.padEnd(width) + about);
}

function wrapped(names: readonly string[]): string[] {
  return names.join(', ').match(/\S.{0,75}(?= |$)/g) ?? [];
}
