import { COMMANDS, OPTION_ROWS } from '../setup/options.ts';
import { builtInLanguages, packNames } from '../storage/built-in.ts';

export function helpText(root: URL): string {
  const row = (name: string, about: string, width: number): string => `  ${name.padEnd(width)}${about}`;
  const commands = Object.entries(COMMANDS).map(([name, command]) =>
    row(`wordguess-tui ${name}${'argument' in command ? ` [${command.argument}]` : ''}`, command.about, 32),
  );
  const options = OPTION_ROWS.map(([name, { value = '', about }]) => row(`--${name} ${value}`, about, 19));
  const listed = (names: readonly string[]): string =>
    names.join(', ').replace(/(.{1,76})(?: |$)/g, '  $1\n');
  return `A letter-guessing game for the terminal.

Usage
${row('wordguess-tui', 'The menu', 32)}
${commands.join('\n')}

Options
${options.join('\n')}
  --help, --version

Packs
${listed([...packNames(root), 'all'])}
Built-in languages
${listed(builtInLanguages(root).map(({ tag }) => tag))}
Examples
  wordguess-tui duel --computer easy --pack animals
  wordguess-tui host --game race --watch
  wordguess-tui practice term.xlsx --section "Week 3" --player Cara

Saved data goes in your usual data folder, or in WORDGUESS_HOME if that is set.`;
}
