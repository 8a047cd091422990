import fs, { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planDaily } from '../../source/session/daily.ts';
import { resumedPlan } from '../../source/session/plan.ts';
import { eraseRecord, readStatistics } from '../../source/session/record.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { rememberChoices, rememberedChoices } from '../../source/storage/settings.ts';
import { tempFolder } from '../support/files.ts';
import { actionOf } from '../support/games.ts';
import { OPTIONS, planOf, playPlan, testHost, win } from '../support/host.ts';

const onlyFile = (home, folder) => join(home, folder, readdirSync(join(home, folder))[0]);

function savedText(shelf, ...steps) {
  const host = testHost();
  playPlan(host, planOf(host, 'solo', ['café']), ...steps);
  return readFileSync(onlyFile(host.home, shelf));
}

test.each([
  ['playing', 'czé'],
  ['finished', 'café'],
])('a %s game cut at any length costs only its damaged part', (shelf, letters) => {
  const bytes = savedText(shelf, ...letters);
  const lineEnds = [...bytes.keys()].filter((index) => bytes[index] === 10);
  for (let length = 0; length < bytes.length; length++) {
    const host = testHost(tempFolder({ [`${shelf}/game.jsonl`]: bytes.subarray(0, length) }));
    const wholeLines = lineEnds.filter((end) => end <= length).length;
    const isNoticeable =
      shelf === 'finished' || !(lineEnds.includes(length) || lineEnds.includes(length - 1));

    expect(readStatistics(host).solo.played).toBe(0);
    expect(latestUnfinished(host.folder)?.game.round.moves.length).toBe(
      wholeLines > 0 ? wholeLines - 1 : undefined,
    );
    expect(host.warnings).toHaveLength(isNoticeable ? 1 : 0);
    if (isNoticeable) expect(readFileSync(onlyFile(host.home, 'damaged'))).toEqual(bytes.subarray(0, length));

    const later = testHost(host.home);
    const saved = latestUnfinished(later.folder);
    if (saved) playPlan(later, resumedPlan(saved, {}), ...'café');
    expect([readStatistics(later).solo.won, later.warnings]).toEqual([saved ? 1 : 0, []]);
  }
});

test('settings cut at any length are set aside, and the player is told', () => {
  const { folder, home } = testHost();
  rememberChoices(folder, 'duel', { player1: 'Ana' });
  const file = onlyFile(home, 'settings');
  const text = readFileSync(file, 'utf8').trimEnd();
  for (let length = 0; length < text.length; length++) {
    writeFileSync(file, text.slice(0, length));
    const host = testHost(home);
    expect([rememberedChoices(host.folder, 'duel'), host.warnings.length, existsSync(file)]).toEqual([
      {},
      1,
      false,
    ]);
  }
});

test('the cache keeps up with the games, and cut at any length it costs nothing', () => {
  const host = testHost();
  playPlan(host, planOf(host, 'solo', Array(2000).fill('hi')), { type: 'give-up' });
  win(host, planOf(host, 'solo', ['hi']));
  readStatistics(host);
  win(host, planOf(host, 'solo', ['cat']));
  const file = onlyFile(host.home, 'cache');
  const bytes = readFileSync(file);
  for (let length = 0; length <= bytes.length; length++) {
    writeFileSync(file, bytes.subarray(0, length));
    expect(readStatistics(host).solo.guesses).toEqual({ 2: 1, 3: 1 });
  }
  expect(host.warnings).toEqual([]);
});

test('files from a newer version are left untouched', () => {
  const newer = '{"version":2,"something":"else"';
  const files = {
    'playing/daily-2026-06-15.jsonl': newer,
    'finished/b.jsonl': newer,
    'settings/duel.json': newer,
  };
  const host = testHost(tempFolder(files));
  expect(latestUnfinished(host.folder)).toBeUndefined();
  expect(() => planDaily(host, OPTIONS)).toThrow(/newer version/);
  rememberChoices(host.folder, 'duel', { player1: 'Ana' });
  eraseRecord(host);
  for (const name of Object.keys(files)) expect(readFileSync(join(host.home, name), 'utf8')).toBe(newer);
  expect([host.warnings.length, existsSync(join(host.home, 'damaged'))]).toEqual([1, false]);
});

test('control characters in a saved file do not come back out', () => {
  const text = savedText('playing', 'c').toString().replace('Ana', 'A\\u001b[2J');
  expect(
    latestUnfinished(testHost(tempFolder({ 'playing/a.jsonl': text })).folder).game.setup.players,
  ).toEqual(['A�[2J']);
});

test('two windows on one game keep their moves apart, and the first ending counts', () => {
  const host = testHost();
  const first = playPlan(host, planOf(host, 'solo', ['cat']), 'c');
  const second = playPlan(host, resumedPlan(latestUnfinished(host.folder), {}), 'z');
  first.apply(actionOf('a'));
  expect(latestUnfinished(host.folder).game.round.guessed).toEqual(['C', 'A']);
  for (const letter of 'at') second.apply(actionOf(letter));
  first.apply(actionOf('t'));
  expect(readStatistics(host).solo).toMatchObject({ played: 1, guesses: { 4: 1 } });
});

test('a full disk gives one warning, and the guesses are saved once there is room', () => {
  const host = testHost();
  const session = playPlan(host, planOf(host, 'solo', ['cart']));
  const write = vi.spyOn(fs, 'writeFileSync').mockImplementation(() => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  const restore = () => {
    write.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  syncBuiltinESMExports();
  for (const letter of 'ca') session.apply(actionOf(letter));
  restore();
  session.apply(actionOf('r'));
  expect(host.warnings).toEqual([expect.stringContaining('the disk is full')]);
  expect(latestUnfinished(host.folder).game.round.guessed).toEqual(['C', 'A', 'R']);
});
