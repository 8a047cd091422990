import { expect, test } from 'vitest';
import { wordFile } from '../support/files.ts';
import { guesses } from '../support/keys.ts';
import { inTerminal } from '../support/terminal.ts';

const COLOUR_CODE = new RegExp(`${'\x1b'}\\[[\\d;]*m`);

async function midGame(options) {
  const game = inTerminal(
    [
      'duel',
      wordFile('python'),
      '--player',
      'Bartholomew Featherstonehaugh',
      '--player',
      '山田太郎さんと花子さん',
    ],
    options,
  );
  await game.shows('Enter a letter:');
  // A miss comes last, so that no tile is in motion.
  game.type(`${guesses('tps')}y`);
  await game.shows(/letter: y$/m);
  return game;
}

test('after each resize the screen is exactly as if it had always been that size', async () => {
  const game = await midGame();
  for (const [columns, rows] of [
    [40, 12],
    [200, 60],
    [62, 17],
    [80, 24],
  ]) {
    const expected = (await midGame({ columns, rows })).screen();
    expect(expected).toMatch(/Scoreboard.*Guessed letters/s);
    game.resize(columns, rows);
    await expect.poll(game.screen).toBe(expected);
  }
});

test('a window that is too small says what is needed, takes no guesses, and keeps the game', async () => {
  const game = await midGame();
  const before = game.screen();
  game.resize(30, 8);
  await game.shows('Needs 40×12', 'Now 30×8');
  const written = game.output().length;
  // Ctrl+L redraws, which shows that the keys before it have been read.
  game.type('\rz\r\x0c');
  await expect.poll(() => game.output().length).toBeGreaterThan(written);
  game.resize(80, 24);
  await expect.poll(game.screen).toBe(before);
});

test('a typed letter rewrites one line, and the screen is never cleared', async () => {
  const game = await midGame();
  game.type('\x7f');
  await game.shows(/letter:$/m);
  const written = game.output().length;
  game.type('z');
  await game.shows('letter: z');
  expect(game.output().slice(written).split('\x1b[2K')).toHaveLength(2);
  for (const clear of ['\x1b[2J', '\x1b[3J', '\x1bc']) expect(game.output()).not.toContain(clear);
});

test('the real cursor sits at the prompt', async () => {
  const game = inTerminal(['duel', wordFile('python')], { columns: 120, rows: 40 });
  await game.shows('Enter a letter:');
  game.type('a図');
  const lines = (await game.shows('letter: a図')).split('\n');
  const y = lines.findIndex((line) => line.includes('Enter a letter'));
  expect(game.cursor()).toEqual({ x: lines[y].indexOf('図') + 2, y });
  expect(game.output().lastIndexOf('\x1b[?25h')).toBeGreaterThan(game.output().lastIndexOf('\x1b[?25l'));
});

test('NO_COLOR gives no colour codes and loses no facts', async () => {
  const game = await midGame({ env: { NO_COLOR: '1' } });
  expect(game.output()).not.toMatch(COLOUR_CODE);
  expect(game.screen()).toMatch(/P _ T _ _ _.*T✓.*S✗.*► 山田/s);
});

test('CI=true in a real terminal plays, in colour', async () => {
  expect((await midGame({ env: { CI: 'true' } })).output()).toMatch(COLOUR_CODE);
});
