import { print, printError } from '../plain/output.ts';
import { DataFolder, dataFolderPath } from '../storage/data-folder.ts';
import type { Machine } from '../storage/machine.ts';
import type { Command } from './commands.ts';
import { exitOnSignals } from './exit.ts';
import { exitNow } from './exit-now.ts';
import { startOf } from './start.ts';

/** Runs a command in the front end that suits the terminal. Only that one is loaded. */
export async function run(command: Command, root: URL): Promise<void> {
  const { stdin, stdout, env } = process;
  const isPlain = command.flags.plain || !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb';
  const folder = new DataFolder(dataFolderPath());
  const frontEnd = isPlain ? 'plain' : 'full-screen';
  const machine: Machine = { root, folder, now: () => new Date(), records: !!stdin.isTTY, frontEnd };
  folder.onWarning = printError;

  if (command.name === 'words') return (await import('./reports.ts')).printWords(machine, command);
  // A file argument may be a silent pipe, which only the default handling of Ctrl+C can interrupt.
  if (!command.argument) exitOnSignals();
  if (command.name === 'challenge') return (await import('./reports.ts')).printChallenge(command);
  if (command.flags.json) return (await import('./reports.ts')).printStatisticsAsJson(machine);

  const plain = isPlain ? await import('../plain/run-plain.ts') : undefined;
  // A warning printed now would be hidden behind the full screen.
  const warnings: string[] = [];
  if (!plain) folder.onWarning = (warning) => warnings.push(warning);
  const start = await startOf(machine, command, plain?.askForWordFile);
  exitOnSignals();

  if (start.type === 'message') {
    for (const warning of warnings) printError(warning);
    return print(...start.lines);
  }
  if (plain) return plain.runPlain(machine, start);
  await (await import('../ui/run-full-screen.ts')).runFullScreen(machine, start, warnings);
  // Standard input is still being read, and would keep the program running.
  exitNow(0);
}
