// Plays a few moves on a pretend terminal, then adds what V8 compiled on the way to the code cache.
// Its arguments are the game's. It never reads a screen, so their wording and layout are free to change.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { PassThrough } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';

/** In a game: a correction, a hit and some misses. In the menu: into its first entry. */
const KEYS = '\r\rzz\x7f\re\rq\rj\r';
/** Time for a frame. A slow machine delays the timer too, and a key that comes early is only queued. */
const PAUSE = 20;

const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
Object.defineProperty(process, 'stdin', { value: stdin });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, getColorDepth: () => 8 });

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
// Nothing is left to tidy, and `process.exit` can hang: see source/cli/exit-now.ts.
process.kill(process.pid, 'SIGKILL');
