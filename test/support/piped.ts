import { spawnSync } from 'node:child_process';
import { CLI, environment } from './files.ts';

/** Vitest cannot time out a synchronous call, so a program that hangs would stall the whole run. */
export const DEADLINE = { timeout: 60_000, killSignal: 'SIGKILL' };

/** Runs the built program with its input piped. `input` is text, or a list of lines. */
export function piped(args, input = '', { home, cwd, env } = {}) {
  const text = Array.isArray(input) ? `${input.join('\n')}\n` : input;
  const options = { input: text, cwd, env: environment(home, env), encoding: 'utf8', maxBuffer: 2 ** 26 };
  return spawnSync(process.execPath, [CLI, ...args], { ...options, ...DEADLINE });
}
