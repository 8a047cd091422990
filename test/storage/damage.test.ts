import fs, { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startDaily } from '../../source/setup/daily.ts';
import { menuOf } from '../../source/setup/menu.ts';
import { resumedPlan } from '../../source/setup/plans.ts';
import { eraseRecord, readStatistics } from '../../source/setup/statistics.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { rememberChoices, rememberedChoices } from '../../source/storage/settings.ts';
import { tempFolder } from '../support/files.ts';
import { planOf, playOn, playPlan, testMachine, win } from '../support/machine.ts';

const onlyFile = (home, folder) => join(home, folder, readdirSync(join(home, folder))[0]);

function savedText(status, ...steps) {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'solo', ['café']), ...steps);
  return readFileSync(onlyFile(machine.home, status));
}

test.each([
  ['playing', 'czé'],
  ['finished', 'café'],
])('a %s game that is cut short costs only its damaged part', (status, letters) => {
  const bytes = savedText(status, ...letters);
  const lineEnds = [...bytes.keys()].filter((index) => bytes[index] === 10);
  const isTelling = (length) =>
    length % 50 === 0 ||
    bytes[length] > 127 ||
    [...lineEnds, bytes.length].some((end) => Math.abs(end - length) < 3);
  for (const length of [...bytes.keys()].filter(isTelling)) {
    const machine = testMachine(tempFolder({ [`${status}/game.jsonl`]: bytes.subarray(0, length) }));
    const wholeLines = lineEnds.filter((end) => end <= length).length;
    const isNoticeable =
      status === 'finished' || !(lineEnds.includes(length) || lineEnds.includes(length - 1));

    expect(readStatistics(machine).solo.played).toBe(0);
    expect(latestUnfinished(machine.folder)?.game.round.moves.length).toBe(
      wholeLines > 0 ? wholeLines - 1 : undefined,
    );
    expect(machine.warnings).toHaveLength(isNoticeable ? 1 : 0);
    if (isNoticeable)
      expect(readFileSync(onlyFile(machine.home, 'damaged'))).toEqual(bytes.subarray(0, length));

    const later = testMachine(machine.home);
    const saved = latestUnfinished(later.folder);
    if (saved) playPlan(later, resumedPlan(saved, {}), ...'café');
    expect([readStatistics(later).solo.won, later.warnings]).toEqual([saved ? 1 : 0, []]);
  }
});

test('settings cut at any length are set aside, and the player is told', () => {
  const { folder, home } = testMachine();
  rememberChoices(folder, 'duel', { player1: 'Ana' });
  const file = onlyFile(home, 'settings');
  const text = readFileSync(file, 'utf8').trimEnd();
  for (let length = 0; length < text.length; length++) {
    writeFileSync(file, text.slice(0, length));
    const machine = testMachine(home);
    expect([rememberedChoices(machine.folder, 'duel'), machine.warnings.length, existsSync(file)]).toEqual([
      {},
      1,
      false,
    ]);
  }
});

test('the cache keeps up with the games, and cut at any length it costs nothing', () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'solo', Array(40).fill('hi')), { type: 'give-up' });
  win(machine, planOf(machine, 'solo', ['hi']));
  readStatistics(machine);
  win(machine, planOf(machine, 'solo', ['cat']));
  const file = onlyFile(machine.home, 'cache');
  const bytes = readFileSync(file);
  for (let length = 0; length <= bytes.length; length++) {
    writeFileSync(file, bytes.subarray(0, length));
    expect(readStatistics(machine).solo.guesses).toEqual({ 2: 1, 3: 1 });
  }
  expect(machine.warnings).toEqual([]);
});

test('files from a newer version are left untouched', () => {
  const newer = '{"version":99,"something":"else"';
  const files = {
    'playing/daily-2026-06-15.jsonl': newer,
    'finished/b.jsonl': newer,
    'settings/duel.json': newer,
  };
  const machine = testMachine(tempFolder(files));
  expect(latestUnfinished(machine.folder)).toBeUndefined();
  expect(() => startDaily(machine, {})).toThrow('dailyFromNewerVersion');
  rememberChoices(machine.folder, 'duel', { player1: 'Ana' });
  eraseRecord(machine);
  for (const name of Object.keys(files)) expect(readFileSync(join(machine.home, name), 'utf8')).toBe(newer);
  expect([machine.warnings.length, existsSync(join(machine.home, 'damaged'))]).toEqual([1, false]);
});

test('control characters in a saved file do not come back out', () => {
  const text = savedText('playing', 'c').toString().replace('Ana', 'A\\u001b[2J');
  expect(
    latestUnfinished(testMachine(tempFolder({ 'playing/a.jsonl': text })).folder).game.setup.players,
  ).toEqual(['A�[2J']);
});

test('two windows on one game keep their moves apart, and the first ending counts', () => {
  const machine = testMachine();
  const first = playPlan(machine, planOf(machine, 'solo', ['cat']), 'c');
  const second = playPlan(machine, resumedPlan(latestUnfinished(machine.folder), {}), 'z');
  playOn(first, 'a');
  expect(latestUnfinished(machine.folder).game.round.guessed).toEqual(['C', 'A']);
  playOn(second, ...'at');
  playOn(first, 't');
  expect(readStatistics(machine).solo).toMatchObject({ played: 1, guesses: { 4: 1 } });
});

/** Lets each write get so many characters out. Gives the way to make room again. */
function fillDisk(room) {
  const { writeFileSync: real } = fs;
  const write = vi.spyOn(fs, 'writeFileSync').mockImplementation((file, text) => {
    real(file, text.slice(0, room));
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  const restore = () => {
    write.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  syncBuiltinESMExports();
  return restore;
}

test.each([
  ['', 'ca'],
  ['c', 'a'],
])('a disk that is full after %j gives one warning, and nothing is lost', (before, meanwhile) => {
  const machine = testMachine();
  const match = playPlan(machine, planOf(machine, 'solo', ['cart']), ...before);
  const makeRoom = fillDisk(30);
  expect(playOn(match, ...meanwhile).isSaved).toBe(false);
  makeRoom();
  const otherWindow = testMachine(machine.home);
  readStatistics(otherWindow);
  expect(playOn(match, 'r').isSaved).toBe(true);
  expect(latestUnfinished(otherWindow.folder).game.round.guessed).toEqual(['C', 'A', 'R']);
  expect([machine.warnings, otherWindow.warnings]).toEqual([
    [expect.stringContaining('the disk is full')],
    [],
  ]);
});

test('erasing does not claim to have worked if a name could not be taken out of the settings', () => {
  const machine = testMachine();
  rememberChoices(machine.folder, 'duel', { player1: 'Ana' });
  const makeRoom = fillDisk(0);
  expect(eraseRecord(machine, 'Ana')).toBe(false);
  makeRoom();
  expect([eraseRecord(machine, 'Ana'), rememberedChoices(machine.folder, 'duel')]).toEqual([true, {}]);
});

test('a line that was cut short and then written again is no damage', () => {
  const lines = savedText('playing', 'c', 'é').toString().split('\n');
  const last = Buffer.from(lines.pop());
  const cut = last.subarray(0, last.indexOf('é') + 1);
  const bytes = Buffer.concat([`${lines.join('\n')}\n`, cut, '\n', last].map((part) => Buffer.from(part)));
  const machine = testMachine(tempFolder({ 'playing/a.jsonl': bytes }));
  expect([latestUnfinished(machine.folder).game.round.guessed, machine.warnings]).toEqual([['C', 'E'], []]);
});

test('a byte-order mark that an editor added is no damage', () => {
  const machine = testMachine(
    tempFolder({
      'playing/a.jsonl': `\uFEFF${savedText('playing', 'c')}`.replaceAll('\n', '\r\n'),
      'settings/duel.json': '\uFEFF{"version":1,"choices":{"player1":"Ana"}}',
    }),
  );
  expect(latestUnfinished(machine.folder).game.round.guessed).toEqual(['C']);
  expect([rememberedChoices(machine.folder, 'duel'), machine.warnings]).toEqual([{ player1: 'Ana' }, []]);
});

test.skipIf(process.platform === 'win32')('an entry that cannot be examined is skipped with a note', () => {
  const machine = testMachine(
    tempFolder({ 'playing/a.jsonl': savedText('playing', 'c'), 'finished/b.jsonl/x': '' }),
  );
  symlinkSync('loop.jsonl', join(machine.home, 'playing/loop.jsonl'));
  expect(latestUnfinished(machine.folder).id).toBe('a');
  expect(readStatistics(machine).solo.played).toBe(0);
  expect(machine.warnings).toEqual([expect.stringMatching(/Skipped .*loop\.jsonl.*circle/)]);
});

test('the menu offers a game on a long list without opening it', async () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'duel', Array(50_000).fill('maple')), 'm');
  const read = vi.spyOn(machine.folder, 'readBytes');
  const item = menuOf(machine).find(({ label }) => label === 'Continue');
  expect(read).not.toHaveBeenCalledWith(expect.stringMatching(/^playing/));
  expect((await item.open()).match.game.round.guessed).toEqual(['M']);
});

test('the menu promises saving only where it can save', () => {
  const about = (home) => menuOf(testMachine(home)).at(-1).about;
  expect(about(join(tempFolder(), 'new'))).toBe('Games are saved as you play');
  expect(about(join(tempFolder({ file: '' }), 'file'))).toBe('Games cannot be saved here');
});
