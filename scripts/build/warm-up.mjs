// Plays a few moves on a pretend terminal, then saves what V8 compiled on the way as the code cache.
// It never reads a screen, so their wording and layout are free to change.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { PassThrough } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';

/** A correction, a likely hit and some likely misses. */
const KEYS = 'zz\x7f\re\rq\rj\r';
/** Time for a frame. A slow machine delays the timer too, and a key that comes early is only queued. */
const PAUSE = 20;

const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
Object.defineProperty(process, 'stdin', { value: stdin });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, getColorDepth: () => 8 });

// The build's own arguments, such as `--plain`, are already there.
process.argv.push('duel', '--pack', 'all', '--seed', 'warm-up');
const isReading = once(stdin, 'resume');
const { saveCache } = createRequire(import.meta.url)('../../dist/cli.js');
await isReading;
for (const key of KEYS) {
  await delay(PAUSE);
  stdin.write(key);
}
await delay(PAUSE);
// Not on exit: the game changes a V8 flag as it ends, and V8 refuses a cache made under other flags.
saveCache();
// Nothing is left to tidy, and `process.exit` can hang: see source/cli/exit.ts.
process.kill(process.pid, 'SIGKILL');
