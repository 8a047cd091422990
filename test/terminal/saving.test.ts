import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, wordFile } from '../support/files.ts';
import { ENTER, guesses } from '../support/keys.ts';
import { piped } from '../support/piped.ts';
import { inTerminal } from '../support/terminal.ts';

const statistics = (home) => JSON.parse(piped(['stats', '--json'], '', { home }).stdout);

test('after kill -9 a game resumes exactly, in either front end, without its word file', async () => {
  const home = tempFolder();
  const file = wordFile('book\ncat');
  const game = inTerminal(['duel', file, '--player', 'Ana'], { home });
  game.type(guesses('boz'));
  const before = await game.shows('No letter: Z');
  game.signal('SIGKILL');
  await game.exited;
  rmSync(file);

  const resumed = inTerminal(['resume'], { home });
  expect(await resumed.shows('Enter a letter')).toBe(before);
  resumed.signal('SIGKILL');

  const plain = inTerminal(['resume', '--plain'], { home });
  await plain.shows('Guessed so far: B O Z', 'B O O _', "Player 2's turn", 'The Score for Ana is: 3');
  plain.type(guesses('kcat'));
  expect(await plain.exited).toBe(0);
  expect(statistics(home).duel.headToHead).toEqual([
    { player: 'Ana', opponent: 'Player 2', won: 0, lost: 1, drawn: 0 },
  ]);
});

test('several windows at once lose nothing', async () => {
  const home = tempFolder();
  const windows = Array.from({ length: 6 }, () => inTerminal(['solo', wordFile('hi'), '--plain'], { home }));
  for (const window of windows) await window.shows('Press ENTER');
  for (const window of windows) window.type(ENTER + guesses('hi'));
  await Promise.all(windows.map(({ exited }) => exited));
  expect(statistics(home).solo).toMatchObject({ played: 6, won: 6 });
});

test('a game played on in two windows counts once', async () => {
  const home = tempFolder();
  const first = inTerminal(['solo', wordFile('cat'), '--plain'], { home });
  first.type(ENTER + guesses('c'));
  await first.shows('C _ _');
  const second = inTerminal(['resume', '--plain'], { home });
  await second.shows('C _ _');
  first.type(guesses('at'));
  second.type(guesses('zta'));
  expect(await Promise.all([first.exited, second.exited])).toEqual([0, 0]);
  expect(statistics(home).solo).toMatchObject({ played: 1, won: 1 });
});

test('a folder that cannot be written gives one warning, and play goes on', async () => {
  const home = join(tempFolder(), 'a-file');
  writeFileSync(home, '');
  const game = inTerminal(['duel', wordFile('book')], { home });
  game.type(guesses('b'));
  await game.shows('Cannot save', 'Enter a letter');
  game.type(guesses('ok'));
  expect(await game.shows('finished the word')).not.toContain('Cannot save');
});
