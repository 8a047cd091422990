import { expect, onTestFinished, test, vi } from 'vitest';
import { App, arriveAt } from '../../../source/ui/app.tsx';
import { Farewell } from '../../../source/ui/farewell.ts';
import { openApp } from '../../support/app.tsx';
import { playDaily } from '../../support/board.tsx';
import { DOWN, ENTER, ESC, RIGHT, UP } from '../../support/keys.ts';
import { lose, planOf, playPlan, testMachine } from '../../support/machine.ts';
import { withMouse } from '../../support/mouse.ts';

/** Two daily words won, a word lost, and a duel left part-way. */
function wellUsed() {
  const machine = testMachine(undefined, '2026-06-14T12:00:00');
  playDaily(machine);
  machine.setClock('2026-06-15T12:00:00');
  playDaily(machine);
  lose(machine, planOf(machine, 'solo', ['maple'], { players: ['Player 1'] }));
  playPlan(machine, planOf(machine, 'duel', ['book', 'cat']), 'b');
  return machine;
}

test('at 80×24 every item shows in its group, with what the record says of it', async () => {
  const frame = (await openApp(wellUsed())).frame();
  expect(frame.split('\n')).toHaveLength(24);
  expect(frame).toMatch(
    /█.*PLAY +► +Duel.*Guess Master.*\n\n +Continue +Duel, round 1 of 2\n +Daily word +done, streak 2.*LEARN +Practice +1 due.*MORE.*Quit/s,
  );
});

test('on the next day the word is not done yet, and the streak stands', async () => {
  const machine = wellUsed();
  machine.setClock('2026-06-16T12:00:00');
  expect((await openApp(machine)).frame()).toMatch(/Daily word +not done yet, streak 2/);
});

test('at 40×12 it scrolls, and keeps the statuses', async () => {
  const menu = await openApp(wellUsed(), undefined, { columns: 40, rows: 12 });
  expect(menu.frame()).toMatch(/► +Duel.*Guess Master.*done, streak 2.*↓/s);
  expect(await menu.press(UP)).toMatch(/► +Quit.*Games are saved/s);
});

test('the daily word opens at once, earlier days are one key away, and the cursor is kept', async () => {
  const app = await openApp(testMachine());
  expect(await app.press(DOWN, DOWN, ENTER, ENTER)).toMatch(/Daily word 2026-06-15.*↑ earlier days/s);
  expect(await app.press('z', ENTER, UP)).toMatch(/Date +2026-06-14/);
  expect(await app.press(ENTER)).toMatch(/Daily word 2026-06-14.*Guess 1 of 10/s);
  expect(await app.press(ESC, UP, ENTER)).toMatch(/Continue .*\n +► +Daily word/);
});

test('quick keys are remembered, and send a letter as it is pressed', async () => {
  const machine = testMachine();
  const app = await openApp(machine);
  expect(await app.press(UP.repeat(3), ENTER, DOWN, DOWN, RIGHT)).toMatch(/Quick keys +‹ On ›/);
  expect(await app.press(ESC)).toMatch(/► +Settings/);
  for (const game of [app, await openApp(testMachine(machine.home))]) {
    await game.press(game === app ? DOWN.repeat(3) : '', ENTER, ENTER);
    expect(await game.press('q')).toMatch(/Player 1 +Q .*Press a letter:\n/s);
  }
});

test.each([
  ['on', [], true],
  ['off', [RIGHT], false],
])('with the Motion setting %s, a found letter moves or keeps still', async (_, keys, moves) => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'duel', ['book']), 'z');
  const app = await openApp(machine);
  await app.press(UP.repeat(3), ENTER, DOWN, DOWN, DOWN, ...keys, ESC, DOWN.repeat(5), ENTER);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const first = await app.press('o', ENTER);
  for (let step = 0; step < 5; step++) await app.after(() => vi.runOnlyPendingTimers());
  expect(first).toContain('O is in the word');
  expect(app.frame() !== first).toBe(moves);
});

test('a click goes to its item', async () => {
  const first = await arriveAt({ type: 'menu' });
  const terminal = withMouse(
    <App machine={wellUsed()} first={first} warnings={[]} farewell={new Farewell()} />,
  );
  await terminal.shows('streak 2');
  terminal.click('LEARN');
  terminal.click('round 1 of 2');
  await terminal.shows("Ana's turn");
});
