import { parseArgs } from 'node:util';
import type { Messages } from '../messages/catalog.ts';
import { localeFor } from '../messages/locales.ts';
import { COMMAND_NAMES, COMMANDS, OPTION_LIST } from '../setup/options.ts';
import { builtInLanguages, packNames } from '../storage/built-in.ts';
import { DataFolder, dataFolderPath } from '../storage/data-folder.ts';
import { fail, reportErrorsIn } from './exit.ts';
import { messagesOf } from './language.ts';

type Pair = readonly [typed: string, about: string];

export async function printHelp(argv: readonly string[], root: URL): Promise<void> {
  process.stdout.write(`${helpText(root, await messagesForArguments(argv))}\n`);
}

/** Ends the program with what is wrong with its command line. */
export async function refuse(argv: readonly string[], error: unknown): Promise<void> {
  reportErrorsIn(await messagesForArguments(argv));
  fail(error);
}

/** There is no request to go by, so the few flags that choose a language are read leniently. */
function messagesForArguments(argv: readonly string[]): Promise<Messages> {
  const { values, positionals } = parseArgs({
    args: [...argv],
    strict: false,
    options: { locale: { type: 'string' } },
  });
  const output = {
    command: positionals[0],
    locale: localeFor(String(values.locale))?.tag,
    plain: !!values.plain,
    'screen-reader': !!values['screen-reader'],
    json: !!values.json,
  };
  return messagesOf(output, new DataFolder(dataFolderPath()));
}

export function helpText(root: URL, { help, options }: Messages): string {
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
