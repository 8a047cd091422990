// Plays a real game in the built program, and draws what the terminal showed as docs/demo.svg.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { animation, rowsOf } from './record/svg.mjs';

const [DOWN, RIGHT, LEFT, ENTER] = ['\x1b[B', '\x1b[C', '\x1b[D', '\r'];
/** The person in the recording tries letters in this order. */
const LETTERS = 'eaortinslcumphdgbywfkvzxjq';

const home = mkdtempSync(join(tmpdir(), 'wordguess-record-'));
const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
const env = { TERM: 'xterm-256color', WORDGUESS_HOME: home };
const game = spawn(process.execPath, ['dist/cli.js'], { cols: terminal.cols, rows: terminal.rows, env });
const frames = [];
game.onData((text) =>
  terminal.write(text, () => {
    if (!terminal.modes.synchronizedOutputMode)
      frames.push({ time: performance.now(), rows: rowsOf(terminal) });
  }),
);

const screen = () =>
  Array.from({ length: terminal.rows }, (_, y) => terminal.buffer.active.getLine(y).translateToString()).join(
    '\n',
  );

async function press(keys, pause) {
  for (const key of keys) {
    game.write(key);
    await delay(pause);
  }
}

async function playWord() {
  while (!screen().includes('finished the word')) {
    // On the keyboard, a letter that was guessed has a mark after it.
    const keyboard = screen()
      .split('Guessed letters')[1]
      .split('\n')
      .slice(1, 4)
      .map((row) => row.split('││')[1]);
    const letter = [...LETTERS].find((unused) => keyboard.join('').includes(` ${unused.toUpperCase()} `));
    if (screen().includes('Enter a letter')) await press([letter, ENTER], 450);
    await delay(100);
  }
}

while (!screen().includes('Quit')) await delay(50);
await delay(1800);
await press([ENTER], 700);
// The easy computer, Ana, the animals pack, one word, and under More options a seed.
await press([DOWN, RIGHT, DOWN, DOWN, ...'Ana', DOWN, DOWN, RIGHT, RIGHT, DOWN, LEFT, LEFT], 170);
await press([DOWN.repeat(4), ENTER, ...'otter', DOWN], 120);

await delay(900);
await press([ENTER], 1000);
await playWord();
await delay(2200);
await press(['\t'], 4500);
await press([ENTER + ENTER], 3000);

writeFileSync('docs/demo.svg', animation(frames, performance.now(), terminal));
game.onExit(() => rmSync(home, { recursive: true, force: true }));
game.kill();
