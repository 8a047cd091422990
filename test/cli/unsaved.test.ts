import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { readHistory } from '../../source/storage/history.ts';
import { tempFolder, wordFile } from '../support/files.ts';
import { guestOf, invitationIn, ON_LOOPBACK } from '../support/hosting.ts';
import { CTRL_C, DOWN, ENTER, ESC, guesses, TAB, UP } from '../support/keys.ts';
import { testMachine } from '../support/machine.ts';
import { inTerminal } from '../support/terminal.ts';

const REMINDER = 'Not saved yet: a file is in the way.';
const winsIn = (home) => readStatistics(testMachine(home)).solo.won;

/** No game can be saved, since a file stands where their folder should be. */
function onBadDisk(...args) {
  const home = tempFolder({ playing: '' });
  const game = inTerminal(args, { home, columns: 100 });
  return { ...game, home, mend: () => rmSync(join(home, 'playing')) };
}

async function wonOnBadDisk(...flags) {
  const game = onBadDisk('solo', wordFile('hi'), ...flags);
  await game.shows('Press ENTER');
  game.type(ENTER + guesses('hi'));
  await game.shows('You WIN', REMINDER);
  return game;
}

describe('on the full screen', () => {
  test('the reminder stays on every page until the disk takes the game', async () => {
    const game = await wonOnBadDisk();
    game.type(ENTER + ESC);
    await game.shows('Quit', REMINDER);
    game.mend();
    await expect.poll(game.screen).not.toContain(REMINDER);
    game.type(UP + ENTER);
    expect([await game.exited, winsIn(game.home)]).toEqual([0, 1]);
  });

  test('Ctrl+C and Quit both ask, and another folder takes the game', async () => {
    const game = await wonOnBadDisk();
    game.type(CTRL_C);
    await game.shows('are not saved', 'Go back');
    game.type(ENTER);
    await game.shows('You WIN');
    game.type(ENTER + ESC + UP + ENTER);
    await game.shows('are not saved');
    game.type(`${DOWN}${DOWN}${ENTER}${join(game.home, 'playing')}${ENTER}`);
    await game.shows('Cannot save to');
    const other = tempFolder();
    game.type(`\x15${other}${ENTER}`);
    expect([await game.exited, winsIn(other)]).toEqual([0, 1]);
    expect(game.screen()).toContain(`Saved in ${other}`);
  });

  test("a class's marks are not called kept, and are saved on quitting once the disk is free", async () => {
    const game = onBadDisk('host', wordFile('book: read it'), '--game', 'test', ...ON_LOOPBACK);
    const ben = await guestOf(invitationIn(await game.shows(/@127\.0\.0\.1/)), 'Ben');
    await game.shows('Ben');
    game.type(ENTER);
    await ben.shows('read it');
    ben.type(`book${ENTER}`);
    await game.shows('1 of 1 answered', REMINDER);
    game.type(CTRL_C);
    await game.shows(en.roomScreens.collecting.andClose);
    game.type(TAB + ENTER);
    await game.shows('are not saved');
    game.type(ENTER);
    expect(await game.shows(REMINDER, 'Finished')).not.toContain('kept');
    game.type(CTRL_C);
    await game.shows('are not saved');
    game.mend();
    game.type(DOWN + ENTER);
    expect(await game.exited).toBe(130);
    expect(readHistory(testMachine(game.home))).toMatchObject([{ paper: [{ mark: 'right' }] }]);
  });
});

describe('in plain mode', () => {
  test('the end of a game asks, and another folder takes it', async () => {
    const game = await wonOnBadDisk('--plain');
    await game.shows('Save in another folder');
    const other = tempFolder();
    game.type(`2${ENTER}${other}${ENTER}`);
    expect([await game.exited, winsIn(other)]).toEqual([0, 1]);
  });

  test('Ctrl+C asks too, and the answer is no guess', async () => {
    const game = onBadDisk('solo', wordFile('hi'), '--plain');
    await game.shows('Press ENTER');
    game.type(ENTER + guesses('h'));
    await game.shows(REMINDER);
    game.type(CTRL_C);
    await game.shows('Try again');
    game.mend();
    game.type(`1${ENTER}`);
    expect(await game.exited).toBe(130);
    expect(game.screen()).toContain('Everything is saved now.');
    expect(game.screen()).not.toContain('Letters only');
  });
});
