import { print, printError } from '../plain/output.ts';
import type { Host } from '../session/host.ts';
import { DataFolder, dataFolderPath } from '../storage/data-folder.ts';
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
  const host: Host = { root, folder, now: () => new Date(), records: !!stdin.isTTY, frontEnd };
  folder.onWarning = printError;

  if (command.name === 'words') return (await import('./reports.ts')).printWords(host, command);
  // A file argument may be a silent pipe, which only the default handling of Ctrl+C can interrupt.
  if (!command.argument) exitOnSignals();
  if (command.name === 'challenge') return (await import('./reports.ts')).printChallenge(command);
  if (command.flags.json) return (await import('./reports.ts')).printStatisticsAsJson(host);

  const plain = isPlain ? await import('../plain/run-plain.ts') : undefined;
  // A warning printed now would be hidden behind the full screen.
  const warnings: string[] = [];
  if (!plain) folder.onWarning = (warning) => warnings.push(warning);
  const start = await startOf(host, command, plain?.askForWordFile);
  exitOnSignals();

  if (start.type === 'message') {
    for (const warning of warnings) printError(warning);
    return print(...start.lines);
  }
  if (plain) return plain.runPlain(host, start);
  await (await import('../tui/run-full-screen.ts')).runFullScreen(host, start, warnings);
  // Standard input is still being read, and would keep the program running.
  exitNow(0);
}
