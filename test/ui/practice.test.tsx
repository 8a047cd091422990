import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { menuOf } from '../../source/setup/menu.ts';
import { start } from '../../source/setup/start.ts';
import { builtInList } from '../../source/storage/built-in.ts';
import { KEYS } from '../../source/terminal/key-decoder.ts';
import { openApp } from '../support/app.tsx';
import { tempFolder, wordFile } from '../support/files.ts';
import { DOWN, ENTER, ESC, RIGHT, TAB, UP } from '../support/keys.ts';
import { listOf, reportRows, sit, visit } from '../support/learning.ts';
import { lose, planOf, testMachine } from '../support/machine.ts';

afterEach(() => vi.unstubAllEnvs());

const openPage = async (machine, name, size) =>
  openApp(
    machine,
    await menuOf(machine)
      .find(({ label }) => label === name)
      .open(),
    size,
  );

test('the Practice page opens on the last list, and a sitting runs to its paper and on', async () => {
  const machine = testMachine();
  await sit(machine, [listOf(), '--rounds', '1'], { tries: { because: 'becos' } });
  const app = await openPage(machine, 'Practice');
  await app.shows(/Cara.*week\.csv.*3 words: 2 new, 0 known/s);
  await app.press(ENTER);
  expect(await app.shows(/Word 1 of 3.*for the reason that/s)).not.toMatch(/guesses|Q +W +E/);
  expect(await app.press('becuase', ENTER)).toMatch(/becuase → because.*Not quite/s);
  await app.press(ENTER, TAB);
  expect(await app.press('island', ENTER)).toMatch(/Right!.*With some help/s);
  await app.press(ENTER, 'February', ENTER, ENTER, 'because', ENTER);
  expect(await app.press(ENTER)).toMatch(/1 of 3 words right at once.*More practice/s);
  await app.press(ENTER);
  await app.shows(/Word 1 of 3.*for the reason that/s);
});

test('Ctrl+K says "I was right", even of the last word', async () => {
  const [machine, file] = [testMachine(), wordFile('sofa - a seat')];
  const app = await openApp(machine, await visit(machine, 'practice', file));
  expect(await app.press(ENTER, 'couch', ENTER, KEYS.eraseToEnd, ENTER)).toMatch(/sofa +with help/);
  expect(await reportRows(machine, file)).toMatchObject([{ tries: 1, misses: 0, helped: 1 }]);
});

test('a half-typed word outlasts the pause menu, and is not left for the next word', async () => {
  const machine = testMachine();
  const app = await openApp(machine, await visit(machine, 'practice', listOf()));
  await app.press(ENTER, 'beca', ESC);
  await app.shows(/Paused/);
  await app.press(ESC);
  await app.shows(/› beca/);
  expect(await app.press('use', ENTER)).toMatch(/Right!/);
  expect(await app.press(ENTER)).toMatch(/› Type the word/);
});

test("choosing a player brings back that player's list", async () => {
  const machine = testMachine();
  await sit(machine, wordFile('perro - dog', 'spanish.txt'), { name: 'Dev' });
  await sit(machine, listOf());
  const app = await openPage(machine, 'Practice');
  await app.shows(/Cara.*week\.csv/s);
  await app.press(DOWN, TAB, ENTER);
  await app.shows(/Dev.*spanish\.txt.*1 word: 0 new/s);
});

test.each([
  [
    'Week,Spanish,English\n1,perro,dog\n2,gato,cat\n2,casa,house',
    ['--section', 'week 2', '--word-column', '3'],
    /Sections +Week 2.*Word from +English.*2 words: 1 new/s,
  ],
  [
    'Deck,Word,Clue\nAutumn::Week 1,maple,a tree\nSpring::Week 2: pets,cat,it purrs\nSpring::Week 3,lake,still water',
    ['--section', 'spring'],
    /Sections +Spring::Week 2: .*2 words: 1 new/s,
  ],
  ['English,Spanish\ndog,perro\ncat,gato', ['--language', 'es'], /Word from +Spanish.*2 words: 1 new/s],
])('the Practice page reads %j as a command did with %j', async (content, flags, page) => {
  const machine = testMachine();
  await sit(machine, [listOf(content), ...flags, '--rounds', '1']);
  await (await openPage(machine, 'Practice')).shows(page);
});

test.skipIf(process.platform !== 'linux').each([
  ['said\nthey', true, 'On'],
  ['said\nthey', false, 'Off'],
  ['said - spoke\nthey - those people', true, 'Off'],
])('for %j, with a voice %s, the page has Speak %s', async (content, hasVoice, speak) => {
  const programs = tempFolder({ 'espeak-ng': '#!/bin/sh\n' });
  chmodSync(join(programs, 'espeak-ng'), 0o755);
  vi.stubEnv('PATH', hasVoice ? programs : tempFolder());
  const machine = testMachine();
  await sit(machine, wordFile(content));
  expect(await (await openPage(machine, 'Practice')).shows(/2 words: 0 new/)).toMatch(
    new RegExp(`Speak +${speak}`),
  );
});

test('lost words are spelt by default, and the names already used are on offer', async () => {
  const machine = testMachine();
  lose(machine, planOf(machine, 'solo', [['maple', 'a tree']], { players: ['Dev'] }));
  const app = await openPage(machine, 'Practice');
  await app.shows(/Dev.*Everything that is due.*1 word is due/s);
  await app.press(DOWN, DOWN, RIGHT, UP, UP);
  await app.shows(/Spell +On.*1 word is due/s);
  expect(await app.press(DOWN, TAB)).toMatch(/Name +Dev/);
  await app.press(UP, ENTER);
  await app.shows(/a tree.*Type the word/s);
});

test('a test for one player asks before it skips, can go back, and shows no mark until it is handed in', async () => {
  const machine = testMachine();
  const app = await openApp(machine, await visit(machine, 'test', listOf()));
  expect(await app.press(TAB, 'becuase', ENTER)).not.toMatch(/because|Not quite|✗/);
  expect(await app.press(ENTER, ENTER)).toMatch(/Word 2 of 3.*Skip this word\?/s);
  expect(await app.press(TAB, UP, UP)).toMatch(/Word 1 of 3.*› becuase/s);
  expect(await app.press(KEYS.eraseToStart, 'because', DOWN, DOWN, 'Febuary', ENTER)).toMatch(
    /1 word has no answer yet.*1 because.*2 ___.*3 Febuary.*► +Hand the test in/s,
  );
  expect(await app.press(UP, ENTER, KEYS.eraseToStart, 'February', ENTER)).toMatch(/3 February.*► +Hand/s);
  expect(await app.press(ENTER)).toMatch(/Mark: 2 of 3.*island +no answer/s);
  expect(await app.press(ESC)).not.toContain('Mark');
});

test('the Report page opens on the marks after a test, and on progress after practice', async () => {
  const [machine, file] = [testMachine(), listOf()];
  const report = async () => {
    const app = await openPage(machine, 'Report');
    await app.shows(/3 words/);
    await app.press(ENTER);
    return app;
  };
  await sit(machine, file, { game: 'test', tries: { island: 'iland' } });
  await (await report()).shows(/2026-06-15.*Cara +2\/3 +✓ +✗ +✓.*ISLAND +iland/s);
  await sit(machine, [file, '--rounds', '1'], { name: 'Dev' });
  await (await report()).shows(/Cara +░+ +0 known, 3 learning.*Dev +░+▁+ .*2 new.*ISLAND +1 miss \(Cara\)/s);
});

test("a test's word can be shown to whoever reads it out, and what was typed stays", async () => {
  const machine = testMachine();
  const app = await openApp(machine, await visit(machine, 'test', wordFile('island\nbecause')));
  expect(await app.press('isl', KEYS.reveal)).toContain('island');
  expect(await app.press(ENTER)).toMatch(/› isl /);
  expect(app.frame()).not.toContain('island');
});

test.each(['practice', 'test'])(
  '%s shows the longest built-in clue with its length at 40×12',
  async (game) => {
    const machine = testMachine();
    const [longest] = builtInList(machine.root, 'all', 'de').sort(
      (one, other) => other.clue.length - one.clue.length,
    );
    const list = { entries: [longest], source: { pack: 'all' }, language: 'de', doubts: [] };
    const destination = await start(machine, { command: game, pack: 'all' }, list);
    const app = await openApp(machine, { ...destination, welcome: undefined }, { columns: 40, rows: 12 });
    const text = (await app.shows('Type the word')).replace(/[\s│┃]+/g, ' ');
    expect(text).toContain(`${longest.clue} (${longest.written.length} letters)`);
  },
);
