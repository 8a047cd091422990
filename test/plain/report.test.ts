import { writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { command, listOf, reportRows, sit, WEEK } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';

const HINT = { type: 'hint' };
const tableOf = (csv) => Papa.parse(csv.trim()).data;

test('the report has the same rows as text, JSON and CSV, and no cell is a formula', async () => {
  const [machine, file] = [testMachine(), listOf()];
  const tries = { because: '@becuase', island: '+a;-b', February: [...Array(8).fill(HINT), 'February'] };
  await sit(machine, file, { name: '=Ζωή, "Z"', tries });

  expect(await command(machine, ['report', file])).toMatch(
    /\[\+{20}\] +0 known, 3 learning.*Most missed.*BECAUSE +1 miss.*typed @becuase.*1 of 1 \(1 nearly or with help\)/s,
  );
  expect((await reportRows(machine, file)).at(-1)).toEqual({
    player: '=Ζωή, "Z"',
    word: 'FEBRUARY',
    state: 'learning',
    tries: 1,
    misses: 0,
    due: '2026-06-17',
    helped: 1,
    clue: 'a short month',
  });
  const csv = await command(machine, ['report', file, '--csv']);
  expect(csv).toMatch(/^\uFEFFplayer,word,state,tries,misses,due,lastWrong,helped,clue\r\n/);
  expect(tableOf(csv).map((row) => row.slice(0, -1))).toMatchObject([
    { length: 8 },
    [`'=Ζωή, "Z"`, 'BECAUSE', 'learning', '2', '1', '2026-06-16', "'@becuase", '0'],
    [`'=Ζωή, "Z"`, 'ISLAND', 'learning', '2', '1', '2026-06-16', "'+a;'-b", '0'],
    [`'=Ζωή, "Z"`, 'FEBRUARY', 'learning', '1', '0', '2026-06-17', '', '1'],
  ]);
});

test('a report that is written in several parts has each row once, in order', async () => {
  const letters = (number) => [...`${number}`].map((digit) => 'ABCDEFGHIJ'[digit]).join('');
  const words = Array.from({ length: 1250 }, (_, place) => letters(1000 + place));
  const [machine, file] = [testMachine(), listOf(words.map((word) => `${word} - a clue`).join('\n'))];
  for (const name of ['Ben', 'Cara']) await sit(machine, [file, '--rounds', '1'], { name });

  const expected = ['Ben', 'Cara'].flatMap((player) => words.map((word) => ({ player, word })));
  expect(await reportRows(machine, file)).toMatchObject(expected);
  const csv = await command(machine, ['report', file, '--csv']);
  expect(Papa.parse(csv.trim(), { header: true }).data).toMatchObject(expected);
});

test('the most missed words are counted across players', async () => {
  const [machine, file] = [testMachine(), listOf()];
  await sit(machine, file, { tries: { island: 'iland', because: 'becuase' } });
  await sit(machine, file, { name: 'Dev', tries: { island: 'iland' } });
  expect(await command(machine, ['report', file])).toMatch(
    /ISLAND +2 misses \(Cara, Dev\), typed iland \(2 times\)\n +BECAUSE +1 miss \(Cara\)/,
  );
  expect(await reportRows(machine, '--player', 'dev')).toMatchObject([{ word: 'ISLAND' }]);
});

test('where every word of every player would be too much, each has the words still to learn', async () => {
  const words = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((first) =>
    [...'aeiou'].map((last) => `${first}l${last}`),
  );
  const [machine, file] = [testMachine(), listOf(words.join('\n'))];
  await sit(machine, file, { tries: { ale: 'ail' } });
  await sit(machine, file, { name: 'Dev' });
  expect(await command(machine, ['report', file])).toMatch(
    /Still to learn\n {2}Cara {2}ALE \(ail\)\n\n.*--csv/,
  );
});

test("a list's report leaves out whoever only shares a word or two with it", async () => {
  const [machine, file] = [testMachine(), listOf()];
  const other = listOf(WEEK.replace(/February.*/, 'lake,still water\nmaple,a tree'));
  for (const game of ['practice', 'test']) await sit(machine, other, { name: 'Dev', game });
  await sit(machine, [file, '--rounds', '1']);
  expect(new Set((await reportRows(machine, file)).map(({ player }) => player))).toEqual(new Set(['Cara']));
  expect(await command(machine, ['report', file, '--tests'])).toContain('Nobody has taken a test on these');
});

async function afterATest() {
  const [machine, file] = [testMachine(), listOf()];
  const tries = { because: '=becuase', island: { type: 'give-up' }, February: 'february' };
  await sit(machine, file, { game: 'test', name: 'Dev', tries });
  await sit(machine, [file, '--shuffle', '--seed', 'b'], { game: 'test' });
  return { machine, file, marks: (...flags) => command(machine, ['report', file, '--tests', ...flags]) };
}

test('the marks are a grid of pupils and words, with what each typed', async () => {
  const { marks } = await afterATest();
  expect((await marks()).split('\n').slice(2, -1)).toEqual([
    '2026-06-15: 3 words, 2 papers, average 1.5',
    '             1 2 3',
    '  Cara  3/3  ✓ ✓ ✓',
    '  Dev   0/3  ✗ ✗ ~',
    '',
    '  1. BECAUSE: =becuase (Dev)',
    '  2. ISLAND: no answer (Dev)',
    '  3. FEBRUARY: february, nearly (Dev)',
  ]);
  expect(await marks('--screen-reader')).toContain('  Cara: 3 of 3\n  Dev: 0 of 3\n');
});

test('the marks as JSON and CSV', async () => {
  const { marks } = await afterATest();
  expect(JSON.parse(await marks('--json')).tests[0]).toEqual({
    date: '2026-06-15',
    player: 'Dev',
    mark: 0,
    outOf: 3,
    list: 'week.csv',
    answers: [
      { word: 'BECAUSE', typed: '=becuase', mark: 'wrong' },
      { word: 'ISLAND', typed: '', mark: 'wrong' },
      { word: 'FEBRUARY', typed: 'february', mark: 'nearly' },
    ],
  });
  expect(tableOf(await marks('--csv'))).toEqual([
    ['date', 'player', 'mark', 'outOf', 'BECAUSE', 'ISLAND', 'FEBRUARY', 'list', 'class'],
    ['2026-06-15', 'Dev', '0', '3', 'wrong: =becuase', 'wrong', 'nearly: february', 'week.csv', ''],
    ['2026-06-15', 'Cara', '3', '3', 'right', 'right', 'right', 'week.csv', ''],
  ]);
});

test("a file that now holds next week's words has no marks yet", async () => {
  const { machine, file, marks } = await afterATest();
  writeFileSync(file, 'Word,Clue\nisland,land in the sea\nlake,still water\nmaple,a tree');
  expect(await marks()).toContain('Nobody has taken a test on these words');
  expect(await command(machine, ['report', '--tests'])).toContain('2 papers');
});
