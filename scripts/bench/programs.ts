import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Samples } from './samples.ts';
import { Run } from './terminal.ts';

export const PROMPT = /Enter a letter:/;

const scratch = mkdtempSync(join(tmpdir(), 'wordguess-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder(): string {
  return mkdtempSync(join(scratch, 'run-'));
}

export function game(args: string[], home = newFolder(), size?: [number, number]): Run {
  return new Run([process.execPath, 'dist/cli.js', ...args], home, size);
}

/** Times a run until its output matches, notes its memory, and ends it. */
export async function timeStart(samples: Samples, name: string, run: Run, pattern: RegExp): Promise<void> {
  samples.add(name, await run.until(pattern));
  samples.add(`${name}, memory`, run.peakMegabytes);
  await run.stop();
}

export function timeBareNode(samples: Samples): Promise<void> {
  const run = new Run([process.execPath, '-e', "process.stdout.write('ready'); process.stdin.resume()"], '');
  return timeStart(samples, 'bare Node', run, /ready/);
}

/** Types and sends letters at a human pace, timing each frame. None of them ends a round. */
export async function timeKeys(samples: Samples, name: string, run: Run): Promise<void> {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 80));
  for (const letter of 'qzxjvkwfgb') {
    await pause();
    samples.add(`${name}, key to frame`, await run.press(letter).until(new RegExp(`letter: ${letter}`)));
    await pause();
    samples.add(`${name}, output for a letter`, Buffer.byteLength(run.output));
    samples.add(`${name}, Enter to frame`, await run.press('\r').until(/letter:(?! [a-z])/));
  }
}
