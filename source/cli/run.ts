import { Dialogue } from '../plain/dialogue.ts';
import type { Destination } from '../setup/destination.ts';
import type { Serve } from '../setup/hosting.ts';
import { DataFolder, dataFolderPath } from '../storage/data-folder.ts';
import type { Machine } from '../storage/machine.ts';
import type { Command } from './commands.ts';
import { exitNow, exitOnSignals } from './exit.ts';
import type { Flags } from './parse.ts';
import { startOf } from './start.ts';

/** This process's own streams, as lines. */
export function localDialogue(flags: Flags): Dialogue {
  const { stdin, stdout, stderr, env } = process;
  const dialogue = new Dialogue({
    input: stdin.on('interrupt', () => process.emit('SIGINT', 'SIGINT')),
    output: stdout,
    errors: stderr,
    isTyped: !!stdin.isTTY,
    canErase: stdout.isTTY && env.TERM !== 'dumb' && !flags['screen-reader'],
    isSpoken: flags['screen-reader'],
  });
  process.on('exit', () => dialogue.onCutOff?.());
  return dialogue;
}

/** Runs a command in the front end that suits the terminal. Only that one is loaded. */
export async function run(command: Command, root: URL, dialogue: Dialogue): Promise<void> {
  const { name, argument, flags } = command;
  const { isTyped, canErase } = dialogue.streams;
  const isPlain = flags.plain || !isTyped || !canErase;
  const folder = new DataFolder(dataFolderPath());
  const frontEnd = isPlain ? 'plain' : 'full-screen';
  const machine: Machine = { root, folder, now: () => new Date(), records: isTyped, frontEnd };
  folder.onWarning = (warning) => dialogue.printError(warning);

  // A file argument may be a silent pipe, which only the default handling of Ctrl+C can interrupt.
  if (!argument) exitOnSignals();
  if (name === 'words' || name === 'challenge' || name === 'report' || flags.json) {
    return (await import('./reports.ts')).printReport(machine, dialogue, command);
  }

  // A warning printed now would be hidden behind the full screen.
  const warnings: string[] = [];
  if (!isPlain) folder.onWarning = (warning) => warnings.push(warning);
  const serve: Serve = async (request) => (await import('./serve.ts')).serve(machine, request);
  const planned = await startOf(machine, dialogue, command);
  const start = planned.type === 'host' ? await serve(planned) : planned;
  exitOnSignals();

  if (isPlain || start.type === 'message') {
    for (const warning of warnings) dialogue.printError(warning);
    await runPlain(machine, dialogue, start, serve);
    return dialogue.close();
  }
  const [{ launch }, { localTerminal }] = await Promise.all([
    import('../ui/launch.tsx'),
    import('../terminal/local.ts'),
  ]);
  const { farewell, closed } = launch(machine, localTerminal(), start, warnings, serve);
  // Added after the terminal's own exit handler, so that this lands on the main screen.
  process.on('exit', () => dialogue.print(...farewell.lines));
  await closed;
  // Standard input is still being read, and would keep the program running.
  exitNow(0);
}

async function runPlain(
  machine: Machine,
  dialogue: Dialogue,
  start: Destination,
  serve: Serve,
): Promise<void> {
  if (start.type === 'message') dialogue.print(...start.lines);
  else if (start.type === 'game')
    await (await import('../plain/game.ts')).playGame(machine, dialogue, start.plan);
  else if (start.type === 'lobby') await (await import('../plain/lobby.ts')).host(machine, dialogue, start);
  else if (start.type === 'statistics') {
    await (await import('../plain/statistics.ts')).showStatistics(machine, dialogue, false, start.player);
  } else await (await import('../plain/menu.ts')).runMenu(machine, dialogue, serve);
}
