import { Problem, UsageProblem } from '../engine/problem.ts';
import { printable } from '../engine/text.ts';
import { printError } from '../plain/output.ts';
import { codeOf } from '../storage/system-error.ts';
import { exitNow } from './exit-now.ts';

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

/** A signal's default handling would skip the exit handlers, which give the terminal back. */
export function exitOnSignals(): void {
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS)) {
    if (process.listenerCount(signal) === 0) process.on(signal, () => exitNow(128 + number));
  }
}

export function exitOnErrors(): void {
  process.on('uncaughtException', fail);
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      // EPIPE: the reader, such as `head`, has all that it wants. EIO: the terminal has closed.
      if (codeOf(error) === 'EPIPE') exitNow(0);
      if (codeOf(error) === 'EIO') exitNow(128 + SIGNAL_NUMBERS.SIGHUP);
      fail(error);
    });
  }
}

export function fail(error: unknown): never {
  const cause = printable(error instanceof Error ? error.message : String(error));
  const message =
    error instanceof Problem ? cause : `Something went wrong: ${cause}. Any game in progress is saved.`;
  // Added last, so that it prints after the full screen has closed.
  process.on('exit', () => printError(message));
  const code = error instanceof UsageProblem ? 2 : 1;
  try {
    exitNow(code);
  } finally {
    // Reached only if Ink, drawing a last frame as the process exits, met the same fault again.
    exitNow(code);
  }
}
