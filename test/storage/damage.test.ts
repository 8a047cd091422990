import fs, { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { resumedPlan } from '../../source/match/plan.ts';
import { planDaily } from '../../source/setup/daily.ts';
import { menuOf } from '../../source/setup/menu.ts';
import { eraseRecord, readStatistics } from '../../source/setup/statistics.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { rememberChoices, rememberedChoices } from '../../source/storage/settings.ts';
import { tempFolder } from '../support/files.ts';
import { OPTIONS, planOf, playOn, playPlan, testMachine, win } from '../support/machine.ts';

const onlyFile = (home, folder) => join(home, folder, readdirSync(join(home, folder))[0]);

function savedText(shelf, ...steps) {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'solo', ['café']), ...steps);
  return readFileSync(onlyFile(machine.home, shelf));
}

test.each([
  ['playing', 'czé'],
  ['finished', 'café'],
])('a %s game cut at any length costs only its damaged part', (shelf, letters) => {
  const bytes = savedText(shelf, ...letters);
  const lineEnds = [...bytes.keys()].filter((index) => bytes[index] === 10);
  for (let length = 0; length < bytes.length; length++) {
    const machine = testMachine(tempFolder({ [`${shelf}/game.jsonl`]: bytes.subarray(0, length) }));
    const wholeLines = lineEnds.filter((end) => end <= length).length;
    const isNoticeable =
      shelf === 'finished' || !(lineEnds.includes(length) || lineEnds.includes(length - 1));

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
  playPlan(machine, planOf(machine, 'solo', Array(2000).fill('hi')), { type: 'give-up' });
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
  expect(() => planDaily(machine, OPTIONS)).toThrow(/newer version/);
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

test('a full disk gives one warning, and the guesses are saved once there is room', () => {
  const machine = testMachine();
  const match = playPlan(machine, planOf(machine, 'solo', ['cart']));
  const write = vi.spyOn(fs, 'writeFileSync').mockImplementation(() => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  const restore = () => {
    write.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  syncBuiltinESMExports();
  playOn(match, ...'ca');
  expect(match.isSaved).toBe(false);
  restore();
  expect(playOn(match, 'r').isSaved).toBe(true);
  expect(machine.warnings).toEqual([expect.stringContaining('the disk is full')]);
  expect(latestUnfinished(machine.folder).game.round.guessed).toEqual(['C', 'A', 'R']);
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

test('the menu offers a game on a long list without opening it', () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'duel', Array(50_000).fill('maple')), 'm');
  const read = vi.spyOn(machine.folder, 'readBytes');
  const item = menuOf(machine).find(({ label }) => label === 'Continue');
  expect(read).not.toHaveBeenCalled();
  expect(item.open().plan.game.round.guessed).toEqual(['M']);
});

test('the menu promises saving only where it can save', () => {
  const about = (home) => menuOf(testMachine(home)).at(-1).about;
  expect(about(join(tempFolder(), 'new'))).toBe('Games are saved as you play');
  expect(about(join(tempFolder({ file: '' }), 'file'))).toBe('Games cannot be saved here');
});
