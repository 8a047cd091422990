import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tempFolder, wordFile } from '../support/files.ts';
import { ENTER } from '../support/keys.ts';
import { listOf, sit, WEEK } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';
import { piped } from '../support/piped.ts';
import { inTerminal } from '../support/terminal.ts';

test('a sitting shows a wrong attempt beside the word, which comes back', () => {
  const typed = ['', 'becuase', 's', 'island', 'february', 'because'];
  const { stdout, status } = piped(['practice', wordFile(WEEK, 'week.csv')], typed);
  expect(stdout).toContain('3 words: 3 new, 0 due, 0 known.');
  expect(stdout).toMatch(
    /Clue: for the reason that\n+Enter the word or a letter: becuase\n+The word was BECAUSE\n/,
  );
  expect(stdout).toContain('You typed: becuase\nSpelling:  because\n              ^^\n');
  expect(stdout).toMatch(
    /with some help.*The word is February.*Clue: for the reason.*1 of 3 words right at once/s,
  );
  expect(status).toBe(0);
});

test('a hint gives a letter of the word', () => {
  const { stdout } = piped(['practice', wordFile('zumo - juice'), '--hints'], ['', '?', 'zumo']);
  expect(stdout).toMatch(/Hint: 1 word fits\. Try [ZUMO]\..*To look at again: zumo/s);
});

test('a missing accent is accepted and pointed out, in the letter case of the file', () => {
  const { stdout } = piped(['practice', wordFile('der Bär - bear')], ['', 'der bar']);
  expect(stdout).toContain('Right! The word is der Bär\nMind the accent: ä');
});

test('a word with no clue is shown until Enter, and then hidden', async () => {
  const game = inTerminal(['practice', wordFile('maple'), '--plain']);
  await game.shows('Press ENTER');
  game.type(ENTER);
  await game.shows('Remember: maple');
  game.type(ENTER);
  expect(await game.shows('Enter the word or a letter')).not.toContain('maple');
});

test('with nothing due, it says when, and the offer can be declined', async () => {
  const home = tempFolder();
  const file = await listOf();
  sit(testMachine(home, new Date()), file);
  const { stdout, status } = piped(['practice', file.path, '--player', 'cara'], ['no'], { home });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/next word is due in \d days.*anyway, or type no: no\n$/s),
  ]);
});

test('the report has the same rows as text, JSON and CSV, and no cell is a formula', async () => {
  const [machine, file] = [testMachine(), await listOf()];
  sit(machine, file, { name: '=Ζωή, "Z"', tries: { because: ['@becuase'], island: ['+a;-b'] } });
  const report = (...flags) => piped(['report', file.path, ...flags], '', { home: machine.home }).stdout;

  expect(report()).toMatch(/\[\+{20}\] +0 known, 3 learning.*Most missed.*BECAUSE +1 miss.*typed @becuase/s);
  expect(JSON.parse(report('--json')).rows.at(-1)).toEqual({
    player: '=Ζωή, "Z"',
    word: 'FEBRUARY',
    state: 'learning',
    tries: 1,
    misses: 0,
    due: '2026-06-18',
  });
  const csv = report('--csv');
  expect(csv).toMatch(/^\uFEFFplayer,word,state,tries,misses,due,lastWrong\r\n/);
  expect(Papa.parse(csv.trim()).data.slice(1, 3)).toEqual([
    [`'=Ζωή, "Z"`, 'BECAUSE', 'learning', '2', '1', '2026-06-16', "'@becuase"],
    [`'=Ζωή, "Z"`, 'ISLAND', 'learning', '2', '1', '2026-06-16', "'+a;'-b"],
  ]);
});

test('a report that is written in several parts has each row once, in order', async () => {
  const letters = (number) => [...`${number}`].map((digit) => 'ABCDEFGHIJ'[digit]).join('');
  const words = Array.from({ length: 1250 }, (_, place) => letters(1000 + place));
  const machine = testMachine();
  const file = await listOf(words.map((word) => `${word} - a clue`).join('\n'));
  for (const name of ['Ben', 'Cara']) sit(machine, file, { name });
  const report = (flag) => piped(['report', file.path, flag], '', { home: machine.home }).stdout;

  const expected = ['Ben', 'Cara'].flatMap((player) => words.map((word) => ({ player, word })));
  expect(JSON.parse(report('--json')).rows).toMatchObject(expected);
  expect(Papa.parse(report('--csv').trim(), { header: true }).data).toMatchObject(expected);
});
