import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLI, environment, fixture, ROOT, tempFolder, wordFile } from '../support/files.ts';
import { DEADLINE, piped } from '../support/piped.ts';

function expectRefusal({ stdout, stderr, status }, code, reason) {
  expect(stderr).toMatch(reason);
  expect(stderr).toMatch(/^\P{Cc}+\n$/u);
  expect([stdout, status]).toEqual(['', code]);
}

test.each([
  ['dual', /Unknown command "dual"/],
  ['words.txt', /put duel or solo before it/],
  ['duel --fast\x1b[2J', /Unknown flag/],
  ['duel a b', /Too many arguments/],
  ['stats now', /takes no argument/],
  ['duel --rounds 0', /not a number of rounds/],
  ['duel --rounds -1', /not a number of rounds/],
  ['duel --rounds 2.5', /not a number of rounds/],
  ['duel --rounds', /needs a value/],
  ['duel --seed a --seed b', /more than once/],
  ['duel --computer genius', /easy, medium, hard/],
  ['duel --pack ../daily', /not a pack/],
  ['duel --language elvish', /language tag/],
  ['duel a --pack food', /not both/],
  ['duel --clues=maybe', /"maybe" is not a value for --clues/],
  ['duel --relaxed', /does not apply to duel/],
  ['duel --hints', /does not apply to duel/],
  ['duel --json', /does not apply to duel/],
  ['solo --player A --player B', /one name/],
  [`duel ${[...'ABCDEF'].map((name) => `--player ${name} `).join('')}--computer easy`, /5 names/],
  ['solo --section 1', /Name the file too/],
  ['solo --alternate', /does not apply to solo/],
  ['duel --player Sam --player sam', /another name/],
  ['solo --shuffle', /does not apply to solo/],
  ['solo --code 1234-5678', /code is not right/],
  ['solo --code 1234 --rounds 2', /Leave out --rounds/],
  ['daily --solve', /does not apply to daily/],
  ['daily --date 2026-02-30', /not a date/],
  ['daily --date 2025-12-31', /begin on 2026-01-01/],
  ['daily --date 2999-01-01', /future/],
  ['challenge 1234', /letter/],
  ['challenge 16MG-W6K3-0SM', /already a code/],
  ['solo --language sv', /en, en-GB, de, es, fr|en-GB.*es.*fr/],
  ['solo --clue-column english', /clue-column/],
  ['test', /file|pack/],
  ['test a --hints', /does not apply to test/],
  ['practice --new many', /not a number of new words/],
  ['host --game chess', /duel, race, practice, test/],
  ['host a --game practice --speak', /each guest is on a word of their own.*--game test/],
  ['host --own-words', /does not apply to host --game duel/],
  ['host --game race --seats 3', /does not apply to host --game race/],
  ['host a --game race --own-words', /Leave out the file/],
  ['host --web-port 70000', /--web-port/],
  ['report --json --csv', /not both/],
  ['--seed 1', /does not apply to the menu/],
])('%j is refused with exit code 2', (line, reason) => {
  expectRefusal(piped(line.split(' ')), 2, reason);
});

test('a file that cannot be used gives exit code 1', () => {
  const large = wordFile('');
  truncateSync(large, 32 * 1024 * 1024 + 1);
  expectRefusal(piped(['duel', 'no\x1b[2J.txt']), 1, /no such file/);
  expectRefusal(piped(['solo', tempFolder()]), 1, /is a folder/);
  expectRefusal(piped(['solo', wordFile('')]), 1, /empty/);
  expectRefusal(piped(['words', large]), 1, /larger than 32 MB/);
});

// The hang that this prevents is a rare race, so the cure is what is checked.
test('a forced exit collects garbage first', () => {
  const options = { env: environment(), encoding: 'utf8', ...DEADLINE };
  const { stdout, status } = spawnSync(process.execPath, ['--trace-gc', CLI, 'solo', wordFile('')], options);
  // V8 gives "testing" as the reason for a collection that was asked for.
  expect(stdout).toMatch(/Mark-Compact.* testing/);
  expect(status).toBe(1);
});

test('input that ends early gives exit code 1', () => {
  expect(piped(['duel', wordFile('book')], ['b'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/input ended/),
  });
  expect(piped([]).status).toBe(1);
});

test('help and version', () => {
  expect(piped(['duel', '--help']).stdout).toMatch(/Usage.*--computer.*animals/s);
  expect(piped(['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).version,
  );
});

test('words shows the reading, as text and as JSON', () => {
  const file = wordFile('Week 1:\n\nmaple - a tree\nriver - it flows');
  expect(piped(['words', file])).toMatchObject({
    stdout: 'MAPLE - a tree\nRIVER - it flows\n',
    stderr: expect.stringMatching(/^2 words, with clues\nLine 1: /),
  });
  const { words, notes } = JSON.parse(piped(['words', file, '--json']).stdout);
  expect([words[0], notes[0].line]).toEqual([{ word: 'MAPLE', clue: 'a tree' }, 1]);
  expect(JSON.parse(piped(['words', '--json']).stdout).words.length).toBeGreaterThan(3000);
});

test.each(['windows-1252.txt', 'clues-from-excel.csv', 'khangman.kvtml'])(
  'the bundle has what %s needs',
  (name) => {
    const expected = JSON.parse(readFileSync(fixture('word-files/expected.json'), 'utf8'))[name].words;
    const { words } = JSON.parse(piped(['words', fixture(`word-files/${name}`), '--json']).stdout);
    expect(words.map(({ word }) => word)).toEqual(expected);
  },
);

test('with nothing stored, the commands say how to begin', () => {
  expect(piped(['stats']).stdout).toMatch(/to begin your record/);
  expect(piped(['practice']).stdout).toMatch(/Nothing is due/);
  expect(piped(['resume']).stdout).toMatch(/no unfinished game/);
  expect(JSON.parse(piped(['stats', '--json']).stdout)).toMatchObject({
    solo: { played: 0, won: 0 },
    duel: { played: 0 },
    daily: { played: 0, streak: 0 },
  });
});

describe.skipIf(process.platform === 'win32')('in a shell', () => {
  const shell = (script) =>
    spawnSync('bash', ['-o', 'pipefail', '-c', script, process.execPath, CLI], {
      env: environment(),
      encoding: 'utf8',
      ...DEADLINE,
    });

  test('a pipe works as a word file, and an endless file is refused', () => {
    expect(shell('"$0" "$1" words <(echo maple)').stdout).toBe('MAPLE\n');
    expectRefusal(shell('"$0" "$1" words /dev/zero'), 1, /larger than 32 MB/);
  });

  test.skipIf(process.platform !== 'linux')('a full disk is a sentence', () => {
    expectRefusal(
      shell('"$0" "$1" words --json > /dev/full'),
      1,
      /^Cannot write the output: the disk is full/,
    );
  });

  test('a closed pipe ends quietly', () => {
    expect(shell('(yes z || true) | "$0" "$1" duel --pack all | head -n 1')).toMatchObject({
      stdout: 'Round: 1\n',
      stderr: '',
      status: 0,
    });
  });
});
