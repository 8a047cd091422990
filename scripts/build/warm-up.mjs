// Begins a duel on a pretend terminal, then saves what V8 compiled on the way as the code cache.
import { writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';

const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => {} });
Object.defineProperty(process, 'stdin', { value: stdin });
Object.assign(process.stdout, { isTTY: true, getColorDepth: () => 8 });

const { script } = await import('../../dist/cli.js');
process.stdout.write = (frame) => {
  if (!frame.includes('Missed')) return true;
  writeFileSync('dist/program.cache', script.createCachedData());
  // Nothing is left to tidy, and `process.exit` can hang: see source/cli/exit-now.ts.
  return process.kill(process.pid, 'SIGKILL');
};
// Through the menu and the set-up, then guesses of which at least one must miss.
stdin.write('\r\re\rq\rzz\x7f\rj\r');
