import { expect, test } from 'vitest';
import { COLOUR } from '../../../source/ui/theme.ts';
import { openApp } from '../../support/app.tsx';
import { playDaily } from '../../support/board.tsx';
import { DOWN, ENTER, ESC, RIGHT, UP } from '../../support/keys.ts';
import { lose, planOf, playPlan, testMachine } from '../../support/machine.ts';

/** In ASCII, figures are ordinary text. */
const open = (machine) => openApp(machine, { type: 'statistics' }, { isAscii: true });

test('a win with a hint is counted, and the page says why it is not in the streak', async () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'solo', ['hi']), { type: 'hint' }, 'h', 'i');
  expect((await open(machine)).frame()).toMatch(
    /1 +100% +0 +0 .*Played +Won +Streak +Best.*Helped ▇+ 1 of 1.*with a hint neither adds/s,
  );
});

test('the calendar marks each day by a sign and a colour, under its weekday', async () => {
  const machine = testMachine();
  playDaily(machine);
  machine.setClock('2026-06-16T12:00:00');
  playDaily(machine, { wins: false });
  playDaily(machine, { date: '2026-06-03' });
  const app = await open(machine);
  const lines = (await app.press(RIGHT)).split('\n');
  const first = lines.findIndex((line) => line.includes('June 2026'));
  expect(`\n${lines.slice(first, first + 7).join('\n')}`).toMatchInlineSnapshot(`
    "
    │                   May 2026                       June 2026                   │
    │         Mo  Tu  We  Th  Fr  Sa  Su      Mo  Tu  We  Th  Fr  Sa  Su           │
    │                          1   2   3       1   2   3+  4   5   6   7           │
    │          4   5   6   7   8   9  10       8   9  10  11  12  13  14           │
    │         11  12  13  14  15  16  17      15✓ 16✗ 17  18  19  20  21           │
    │         18  19  20  21  22  23  24      22  23  24  25  26  27  28           │
    │         25  26  27  28  29  30  31      29  30                               │"
  `);
  expect(['15✓', '16✗'].map((day) => app.coloursOf(day)[0].fill)).toEqual([COLOUR.good, COLOUR.bad]);
  expect(app.frame()).toContain('A word played after its day is not in the streak.');
});

test('each pairing has its score, and a bar whose parts differ in shape', async () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'duel', ['hi']), ...'hi');
  playPlan(machine, planOf(machine, 'duel', ['hi']), ...'zhi');
  expect(await (await open(machine)).press(RIGHT, RIGHT)).toMatch(
    /Ana against Ben +won 1, lost 1, drawn 0.*▇{37}░{37}/s,
  );
});

test('erasing the record asks first', async () => {
  const machine = testMachine();
  lose(machine, planOf(machine, 'solo', ['maple']));
  const app = await open(machine);
  expect(await app.press('e')).toContain("Erase everyone's record?");
  expect(await app.press(ENTER)).toMatch(/Won 0 of 1 word.*lost ▇+ 1/s);
  expect(await app.press('e', DOWN, ENTER)).toContain('No games finished yet');
});

test("one player's record is chosen and erased, and the other keeps theirs", async () => {
  const machine = testMachine();
  for (const name of ['Ana', 'Ben']) lose(machine, planOf(machine, 'solo', ['maple'], { players: [name] }));
  const app = await open(machine);
  expect(app.frame()).toMatch(/Everyone.*Won 0 of 2 words/s);
  const [, name] = /► +(\w+)/.exec(await app.press('p', UP));
  expect(await app.press(ENTER)).toMatch(new RegExp(`${name}.*Won 0 of 1 word`, 's'));
  expect(await app.press('e')).toContain(`Erase the record of ${name}?`);
  expect(await app.press(ESC, 'e', DOWN, ENTER)).toMatch(/Everyone.*Won 0 of 1 word/s);
  expect(await app.press('p')).not.toContain(name);
});
