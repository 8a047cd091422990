import { chmodSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readHistory } from '../../source/storage/history.ts';
import { keptHostKey } from '../../source/storage/host-key.ts';
import { saveRoom } from '../../source/storage/rooms.ts';
import { rememberChoices, rememberedChoices } from '../../source/storage/settings.ts';
import { keepTypedList } from '../../source/storage/typed-lists.ts';
import { tempFolder, wordFile } from '../support/files.ts';
import { planOf, playPlan, testMachine, win } from '../support/machine.ts';
import { piped } from '../support/piped.ts';
import { machineWith } from './support.ts';

const everythingIn = (home) => ['', ...readdirSync(home, { recursive: true })];
const openIn = (home) => everythingIn(home).filter((name) => statSync(join(home, name)).mode & 0o077);

function openUp(home) {
  for (const path of everythingIn(home).map((name) => join(home, name)))
    chmodSync(path, statSync(path).isDirectory() ? 0o755 : 0o644);
}

describe.skipIf(process.platform === 'win32')('only its owner can read', () => {
  test('whatever the game makes', () => {
    const mask = process.umask(0);
    onTestFinished(() => void process.umask(mask));
    const machine = testMachine(join(tempFolder(), 'new'));
    const { folder, home } = machine;
    win(machine, planOf(machine, 'solo', ['hi']));
    playPlan(machine, planOf(machine, 'solo', Array(40).fill('hi')), 'h');
    readHistory(machine);
    rememberChoices(folder, 'duel', { player1: 'Ana' });
    keepTypedList(folder, 'week', 'because');
    saveRoom(folder, 'a', { code: 'a-b-c', options: {}, members: [], isLocked: false, games: [] });
    keptHostKey(folder, Boolean, () => 'key');
    folder.write('settings/solo.json', '{');
    rememberedChoices(folder, 'solo');
    expect([readdirSync(home).length, openIn(home)]).toEqual([8, []]);
  });

  test('a folder from an earlier release, once any command has run', () => {
    const { home } = machineWith(['every-kind-v2'], undefined, { 'damaged/a.jsonl.1': 'Ana' });
    openUp(home);
    piped(['challenge', 'maple'], '', { home });
    expect(openIn(home)).toEqual([]);
  });

  test("the game's part of a folder that holds other things, which keep their modes", () => {
    const { folder, home } = machineWith(['saved-v1'], undefined, { 'notes.txt': '', 'lists/a.txt': '' });
    symlinkSync(wordFile('shared'), join(home, 'lists/link.txt'));
    openUp(home);
    folder.makePrivate();
    expect(openIn(home).sort()).toEqual(['', 'lists/link.txt', 'notes.txt']);
  });
});
