import type { Destination } from '../setup/destination.ts';
import type { Machine } from '../storage/machine.ts';
import { unquote } from '../storage/paths.ts';
import { readWordFile, type WordFile } from '../storage/word-file.ts';
import { explain } from './explain.ts';
import { ask, closeInput } from './input.ts';
import { playGame } from './play-game.ts';

export async function runPlain(machine: Machine, start: Destination): Promise<void> {
  if (start.type === 'game') await playGame(machine, start.plan);
  else if (start.type === 'statistics')
    await (await import('./statistics.ts')).showStatistics(machine, false);
  else await (await import('./menu.ts')).runMenu(machine);
  closeInput();
}

/** An empty answer gives no file, which means the built-in words. */
export async function askForWordFile(language: string | undefined): Promise<WordFile | undefined> {
  for (;;) {
    const path = unquote(await ask('Enter the name of your word file: '));
    if (path === '') return undefined;
    const file = await readWordFile(path, { language }).catch(explain);
    if (file) return file;
  }
}
