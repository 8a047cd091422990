import { closeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isatty } from 'node:tty';
import { printable } from '../engine/text.ts';
import type { Messages } from '../messages/catalog.ts';
import { en } from '../messages/en/index.ts';
import { Problem, problemText, UsageProblem } from '../messages/problem.ts';
import { causeOf, codeOf } from '../storage/system-error.ts';

/** SIGBREAK is Ctrl+Break on Windows. Elsewhere it is never sent. */
const SIGNAL_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;

let lastTask: (() => Promise<void>) | undefined;
let lastQuestion: (() => Promise<void> | undefined) | undefined;
let isLeaving = false;
let messages = en;

export function reportErrorsIn(language: Messages): void {
  messages = language;
}

/** Work that a signal or a fault waits for. It must end by itself, and soon. */
export function beforeExit(task: () => Promise<void>): void {
  lastTask = task;
}

/** Ctrl+C waits for this question, if it gives one. A second Ctrl+C does not. */
export function beforeInterrupt(question: () => Promise<void> | undefined): void {
  lastQuestion = question;
}

/** A signal's default handling would skip the exit handlers, which give the terminal back. */
export function exitOnSignals(): void {
  for (const [signal, code] of Object.entries(SIGNAL_CODES)) {
    if (process.listenerCount(signal) === 0)
      process.on(signal, () => (signal === 'SIGINT' ? interrupt() : exitSoon(code)));
  }
}

function interrupt(): void {
  const asked = lastQuestion?.();
  const exit = (): void => exitSoon(SIGNAL_CODES.SIGINT);
  lastQuestion = undefined;
  if (asked) asked.then(exit, fail);
  else exit();
}

export function exitOnErrors(): void {
  process.on('uncaughtException', fail);
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      // The reader, such as `head`, has all that it wants.
      if (codeOf(error) === 'EPIPE') exitSoon(0);
      else fail(new Problem({ code: 'cannotWriteOutput', cause: causeOf(error) }));
    });
  }

  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.on('exit', () => {
    // Node aborts if it cannot reset a terminal on its way out, but passes over a closed descriptor.
    for (const descriptor of terminals.filter((terminal) => !isatty(terminal))) {
      closeSync(descriptor);
      process.exitCode = SIGNAL_CODES.SIGHUP;
    }
  });
}

export function fail(error: unknown): void {
  // A terminal that has hung up goes on to fail every write.
  if (isLeaving) return;
  const cause = printable(error instanceof Error ? error.message : String(error));
  const message = printable(
    problemText(error instanceof Problem ? error.facts : { code: 'fault', cause }, messages),
  );
  // Added last, so that it prints after the full screen has closed.
  process.on('exit', () => process.stderr.write(`${message}\n`));
  exitSoon(error instanceof UsageProblem ? 2 : 1);
}

function exitSoon(code: number): void {
  const exit = (): void => {
    try {
      exitNow(code);
    } finally {
      // Reached only if Ink, drawing a last frame as the process exits, met a fault again.
      exitNow(code);
    }
  };
  if (isLeaving) return;
  isLeaving = true;
  if (lastTask) lastTask().then(exit, exit);
  else exit();
}

/**
 * Ends the program at once. In Node 24, `process.exit` waits for V8's compiler threads, and hangs for
 * good if one of them is itself waiting for a collection. With one just done, none is.
 */
export function exitNow(code: number): never {
  // Loaded only now, to keep them out of the start.
  const load = createRequire(import.meta.url);
  const v8: typeof import('node:v8') = load('node:v8');
  const vm: typeof import('node:vm') = load('node:vm');
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('globalThis.gc?.()');
  process.exit(code);
}
