import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { tempFolder, wordFile } from '../support/files.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import { command, listOf, sit } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';
import { piped } from '../support/piped.ts';
import { NEXT, START } from '../support/room.ts';

const FIRST = ['because', 'island'];
const SECOND = ['colour', 'friend', 'maple'];

/** Each pupil's answers are in the order of the words, and one with none only sits there. */
async function classTest(machine, day, words, papers, { isCollected = true, correct = [], ...options } = {}) {
  machine.setClock(`2026-06-${day}T12:00:00`);
  const room = await openRoom({ machine, game: 'test', words, ...options });
  const pupils = Object.entries(papers).map(([name, answers]) => [room.join(name), answers]);
  room.play(START);
  for (const place of words.keys()) {
    for (const [link, answers] of pupils) if (answers[place]) playAt(link, answers[place]);
    if (isCollected || place + 1 < words.length) room.play(NEXT);
  }
  for (const change of correct) room.play({ type: 'correct', change });
  await room.close();
}

async function afterTwoTests() {
  const machine = testMachine();
  await classTest(machine, 15, FIRST, { Ben: ['=1+1', 'island'], Cara: FIRST, Dev: [] });
  await classTest(machine, 16, FIRST.toReversed(), { Ben: [], Dev: ['7/10', '_x0041_'] });
  const correct = [{ type: 'accept', word: 0, text: 'color' }];
  await classTest(
    machine,
    22,
    SECOND,
    { Ben: ['color', 'friend', 'constructor'], Cara: [], Eve: SECOND },
    { correct },
  );
  return { machine, marks: (...flags) => command(machine, ['report', '--tests', ...flags]) };
}

const tableOf = (csv) => Papa.parse(csv.trim()).data;

test('several tests open with one grid, where a late paper counts with the class and a blank one for nothing', async () => {
  const { marks } = await afterTwoTests();
  const printed = await marks();
  expect(printed.split('\n').slice(1, 11)).toEqual([
    '',
    '             1    2   All',
    '  Ben      1/2  2/3   60%',
    '  Cara     2/2    -  100%',
    '  Dev      0/2         0%',
    '  Eve           3/3  100%',
    '  Average  1.0  2.5',
    '',
    '  1. 2026-06-15 words.csv',
    '  2. 2026-06-22 words.csv',
  ]);
  expect(printed).toMatch(
    /Test 2: .*2 papers, average 2\.5.*no mark: Cara\n {2}Corrected by the teacher: Ben\n.*Test 1: .*Sat later: Dev \(2026-06-16\)/s,
  );
  expect(await marks('--screen-reader')).toContain('  Ben: test 1, 1 of 2; test 2, 2 of 3. In all, 60%.\n');
});

test("a report on one class names it once, and data keeps each pupil's full name", async () => {
  const machine = testMachine();
  const marks = (...flags) => command(machine, ['report', '--tests', ...flags]);
  await classTest(machine, 15, FIRST, { Sam: ['becuase', 'island'], Ana: FIRST }, { class: '4B' });
  expect((await marks()).match(/4B/g)).toHaveLength(1);
  await classTest(machine, 15, FIRST, { Sam: FIRST }, { class: '4C' });
  expect(await marks()).toMatch(/Sam \(4B\) +1\/2.*Sam \(4C\) +2\/2/s);
  expect(await marks('--class', '4B')).toMatch(/class 4B.*Sam +1\/2.*becuase \(Sam\)/s);
  expect(await marks('--class', '4B', '--csv')).toContain('Sam (4B)');
});

test('a late paper that was out of fewer words counts in the average in proportion', async () => {
  const machine = testMachine();
  await classTest(machine, 15, SECOND, { Ben: SECOND });
  const correct = [{ type: 'strike', word: 0 }];
  await classTest(machine, 16, SECOND, { Dev: SECOND }, { correct });
  expect(await command(machine, ['report', '--tests'])).toMatch(/average 3\.0.*Ben +3\/3.*Dev +2\/2/s);
});

test('a paper that is sat on a later day is marked as its own class was', async () => {
  const machine = testMachine();
  const correct = [
    { type: 'accept', word: 0, text: 'color' },
    { type: 'strike', word: 1 },
  ];
  const answers = ['color', 'frend', 'maple'];
  await classTest(machine, 15, SECOND, { Ben: answers }, { correct, class: '4B' });
  await classTest(machine, 16, SECOND.toReversed(), { Dev: answers.toReversed() }, { class: '4b' });
  await classTest(machine, 17, SECOND, { Eve: answers }, { class: '4C' });
  await classTest(machine, 18, SECOND, { Ben: answers }, { class: '4B' });
  const { tests } = JSON.parse(await command(machine, ['report', '--tests', '--json']));
  expect(tests.map(({ mark, outOf }) => `${mark}/${outOf}`)).toEqual(['2/2', '2/2', '1/3', '2/3']);
});

test('a test that is sat again has a column of its own, so that no mark hides another', async () => {
  const machine = testMachine();
  await classTest(machine, 15, FIRST, { Ben: ['becuase', 'iland'] });
  await classTest(machine, 19, FIRST, { Ben: FIRST });
  expect(await command(machine, ['report', '--tests'])).toContain('  Ben      0/2  2/2  50%\n');
});

test('a word that is struck out does not part a late paper from its class', async () => {
  const machine = testMachine();
  await classTest(machine, 15, FIRST, { Ben: FIRST });
  await classTest(machine, 16, FIRST, { Dev: FIRST }, { correct: [{ type: 'strike', word: 0 }] });
  expect(await command(machine, ['report', '--tests'])).toContain('  Ben  2/2  ✓ ✓\n  Dev  1/1    ✓\n');
});

test('JSON has the list, and says which papers are blank and which answers were corrected', async () => {
  const { tests } = JSON.parse(await (await afterTwoTests()).marks('--json'));
  const [ben, cara] = tests.slice(-3);
  expect(Object.keys(ben)).toEqual(['date', 'player', 'mark', 'outOf', 'answers', 'list']);
  expect(ben.answers.slice(0, 2)).toEqual([
    { word: 'COLOUR', typed: 'color', mark: 'right', corrected: true },
    { word: 'FRIEND', typed: 'friend', mark: 'right' },
  ]);
  expect(cara).toMatchObject({ player: 'Cara', list: 'words.csv', blank: true });
});

test('CSV for tests on different words has numbered columns, and no mark for a blank paper', async () => {
  const table = tableOf(await (await afterTwoTests()).marks('--csv'));
  expect([0, 1, 3, 5].map((row) => table[row])).toEqual([
    ['date', 'player', 'mark', 'outOf', '1', '2', '3', 'list', 'class'],
    ['2026-06-15', 'Ben', '1', '2', 'BECAUSE wrong: =1+1', 'ISLAND right', '', 'words.csv', ''],
    ['2026-06-15', 'Dev', '', '2', '', '', '', 'words.csv', ''],
    ['2026-06-16', 'Dev', '0', '2', 'BECAUSE wrong: _x0041_', 'ISLAND wrong: 7/10', '', 'words.csv', ''],
  ]);
});

test('ten times the history gives ten times the CSV', async () => {
  async function size(count) {
    const machine = testMachine();
    for (let week = 0; week < count; week++) {
      const letters = [...`${100 + week}`].map((digit) => 'abcdefghij'[digit]).join('');
      await sit(machine, listOf([...'abcdefgh'].map((last) => letters + last).join('\n')), {
        game: 'test',
        name: letters,
      });
    }
    return (await command(machine, ['report', '--tests', '--csv'])).length;
  }
  expect((await size(40)) / (await size(4))).toBeLessThan(10);
});

test('--class keeps two pupils of one name apart', async () => {
  const machine = testMachine();
  await classTest(machine, 15, FIRST, { Sam: FIRST }, { class: '4B' });
  await classTest(machine, 15, FIRST, { Sam: ['becuase'] }, { class: '4C' });
  const report = (...flags) => command(machine, ['report', ...flags]);
  expect(await report('--tests')).toMatch(/Sam \(4B\) +2\/2.*Sam \(4C\) +0\/2/s);
  expect(
    JSON.parse(await report('--tests', '--json', '--class', '4c', '--player', 'sam')).tests,
  ).toMatchObject([{ player: 'Sam (4C)', class: '4C', mark: 0 }]);
  expect(await report('--class', '4B')).toBe(
    'Report: Every word missed, class 4B\nNo word has been missed yet.\n',
  );
});

describe('a test that was not collected', () => {
  async function unfinished() {
    const machine = testMachine();
    await classTest(machine, 15, FIRST, { Ben: FIRST, Cara: ['becuase'] }, { isCollected: false });
    return machine;
  }

  test.each([[[]], [['--tests']], [['--tests', '--csv']], [['--json']]])(
    'is named by report %j',
    async (flags) => {
      expect(await command(await unfinished(), ['report', ...flags])).toContain(
        'the test of 2026-06-15 on words.csv, with answers from Ben and Cara.',
      );
    },
  );

  test('is not named in the report on another list', async () => {
    expect(await command(await unfinished(), ['report', wordFile('maple'), '--tests'])).not.toContain(
      'Unfinished',
    );
  });

  test('is collected and corrected from Report', async () => {
    const lines = ['report', '', 'correct', '1', 'yes', 'accept', '1', '1', '', 'quit'];
    expect(await command(await unfinished(), [], lines)).toMatch(
      /Unfinished.*With gaps: Cara\..*Cara: 0 of 2.*"becuase" is accepted for because.*2 papers, average 1\.5/s,
    );
  });
});

describe('from the menu', () => {
  /** Gives the cells of each sheet, as numbers and strings. */
  function sheetsIn(path) {
    const files = unzipSync(readFileSync(path));
    const all = (text, pattern) => [...text.matchAll(pattern)];
    const strings = all(strFromU8(files['xl/sharedStrings.xml']), /<t[ >](?:[^>]*>)?([^<]*)<\/t>/g).map(
      ([, text]) => text,
    );
    const sheets = all(strFromU8(files['xl/workbook.xml']), /<sheet [^>]*name="([^"]*)"/g).map(
      ([, name], index) => {
        const xml = strFromU8(files[`xl/worksheets/sheet${index + 1}.xml`]);
        expect(xml).toMatch(/fitToPage="1".*fitToWidth="1"/s);
        expect(xml).not.toContain('<f>');
        const rows = all(xml, /<row .*?<\/row>/g).map(([row]) => {
          const cells = [];
          for (const [, column, attributes, value] of all(row, /<c r="([A-Z])\d+"([^>]*)><v>([^<]*)/g))
            cells[column.charCodeAt(0) - 65] = attributes.includes('t="s"') ? strings[value] : Number(value);
          return Array.from(cells);
        });
        return [name, rows];
      },
    );
    return Object.fromEntries(sheets);
  }

  function saved(machine, kind) {
    const cwd = tempFolder();
    const save = ['report', 'words', 'any', 'kind', kind, 'where', 'file', ''];
    const { stdout } = piped([], [...save, ...save, 'quit'], { home: machine.home, cwd });
    const paths = readdirSync(cwd).map((name) => join(cwd, name));
    expect(paths.map((path) => path.endsWith('.xlsx') && stdout.includes(path))).toEqual([true, true]);
    return sheetsIn(paths[0]);
  }

  test('the marks are saved as a workbook, with numbers for marks and text for what was typed', async () => {
    const sheets = saved((await afterTwoTests()).machine, 'marks');
    expect(Object.keys(sheets)).toEqual(['Marks', '1. 2026-06-15 words.csv', '2. 2026-06-22 words.csv']);
    expect(sheets.Marks.slice(2)).toEqual([
      ['Ben', 1, 2, 0.6],
      ['Cara', 2, undefined, 1],
      ['Dev', 0, undefined, 0],
      ['Eve', undefined, 3, 1],
      ['Average', 1, 2.5],
      ['Out of', 2, 3],
    ]);
    expect(sheets['1. 2026-06-15 words.csv'].slice(3, 7)).toEqual([
      ['Name', 'Mark', 'Out of', 'BECAUSE', 'ISLAND', 'Date'],
      ['Ben', 1, 2, '=1+1', '✓', '2026-06-15'],
      ['Cara', 2, 2, '✓', '✓', '2026-06-15'],
      ['Dev', 0, 2, '_x005F_x0041_', '7/10', '2026-06-16'],
    ]);
    expect(sheets['2. 2026-06-22 words.csv'].slice(4, 6)).toEqual([
      ['Ben', 2, 3, '✓ color', '✓', 'constructor'],
      ['Cara'],
    ]);
  });

  test('progress is saved as a workbook too', async () => {
    const machine = testMachine();
    await sit(machine, listOf(), { tries: { island: 'iland' } });
    expect(saved(machine, 'progress')['Most missed'].at(-1)).toEqual(['ISLAND', 1, 1, 'iland']);
  });
});
