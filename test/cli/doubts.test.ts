import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, wordFile } from '../support/files.ts';
import { ON_LOOPBACK } from '../support/hosting.ts';
import { ENTER } from '../support/keys.ts';
import { piped } from '../support/piped.ts';
import { inTerminal } from '../support/terminal.ts';

const LIST = 'Hund\tdog\nKatze\tcat\nWand=e\twall\n';

test('the preview marks a doubted entry and lists it first, and stops a player only for a new doubt', async () => {
  const [file, home] = [wordFile(LIST), tempFolder()];
  const duel = () => inTerminal(['duel', file, '--player', 'Ana'], { home });
  const first = duel();
  expect(await first.shows('Check the words', 'KATZE')).toMatch(/\? WAND=E +wall.*\n\W+HUND/);
  first.type(ENTER);
  await first.shows("Ana's turn");

  appendFileSync(file, 'Maus\tmouse\n');
  await duel().shows("Ana's turn");
  appendFileSync(file, 'r Löffel\tspoon\n');
  await duel().shows('Check the words', '? R LÖFFEL');
});

test.each([[[]], [['--plain']]])('a host is asked before the room opens: %j', async (flags) => {
  const game = inTerminal(['host', wordFile(LIST), ...ON_LOOPBACK, ...flags]);
  expect(await game.shows('Check the words', '? WAND=E', /start/i)).not.toContain('127.0.0.1');
  game.type(ENTER);
  await game.shows('127.0.0.1');
});

test('a typed list raises no doubt, though the same lines in a file do', () => {
  const text = 'hello, world\nmaple\nriver\n';
  const home = tempFolder({ 'lists/2026-06-15.txt': text });
  const errorsOf = (command, file) => piped([command, file], '', { home }).stderr;
  for (const command of ['words', 'duel']) {
    expect(errorsOf(command, join(home, 'lists/2026-06-15.txt'))).not.toContain('hello, world');
    expect(errorsOf(command, wordFile(text))).toContain('hello, world');
  }
});
