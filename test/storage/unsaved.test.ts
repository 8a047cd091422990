import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { eraseHistory } from '../../source/storage/erase.ts';
import { readHistory } from '../../source/storage/history.ts';
import { fullDisk } from '../support/disk.ts';
import { tempFolder } from '../support/files.ts';
import { planOf, playOn, playPlan, testMachine } from '../support/machine.ts';
import { refusalOf } from '../support/messages.ts';
import { stopTheClock } from '../support/room.ts';

const finishedOn = (machine) => readHistory(machine).map(({ finished }) => finished);

/** The disk fills after `saved` of the two guesses that end the game. */
function unsavedGame(saved) {
  const machine = testMachine();
  const match = playPlan(machine, planOf(machine, 'solo', ['hi']), ...'hi'.slice(0, saved));
  const free = fullDisk(machine.home);
  playOn(match, ...'hi'.slice(saved));
  return { machine, match, free, unsaved: machine.folder.unsaved };
}

test.each([0, 1])('a game that ends on a full disk is saved once there is space (%i)', async (saved) => {
  const wait = stopTheClock();
  const { machine, match, free, unsaved } = unsavedGame(saved);
  wait(60_000);
  await Promise.resolve();
  expect([unsaved.failure.cause, match.isSaved]).toEqual(['ENOSPC', false]);

  const listener = vi.fn();
  unsaved.subscribe(listener);
  free();
  wait(2000);
  await Promise.resolve();
  expect([unsaved.failure, match.isSaved, finishedOn(machine)]).toEqual([undefined, true, [true]]);
  expect(listener).toHaveBeenCalledOnce();
});

test.each([0, 1])('it can be saved whole in another folder (%i)', (saved) => {
  const { machine, unsaved } = unsavedGame(saved);
  expect(refusalOf(() => unsaved.copyTo(join(machine.home, 'here')))).toMatch(
    /here: the disk is full. Choose another folder/,
  );
  const stick = join(tempFolder(), 'my marks');
  expect(unsaved.copyTo(`'${stick}'`)).toBe(stick);
  expect(finishedOn(testMachine(stick))).toEqual([true]);
});

test('what was erased is not saved afterwards', () => {
  const { machine, free, unsaved } = unsavedGame(0);
  eraseHistory(machine.folder);
  free();
  expect([unsaved.retry(), finishedOn(machine)]).toEqual([true, []]);
});
