import { createRequire } from 'node:module';

/** Ends the program at once. The exit handlers run, and give the terminal back. */
export function exitNow(code: number): never {
  collectGarbage();
  process.exit(code);
}

/**
 * In Node 24, `process.exit` waits for V8's compiler threads, and hangs for good if one of them
 * is itself waiting for a collection. With one just done, none is.
 */
function collectGarbage(): void {
  // Loaded only now, to keep them out of the start.
  const load = createRequire(import.meta.url);
  const v8: typeof import('node:v8') = load('node:v8');
  const vm: typeof import('node:vm') = load('node:vm');
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('globalThis.gc?.()');
}
