import { expect, test } from 'vitest';
import { playerColour } from '../../../source/ui/theme.ts';
import { openApp } from '../../support/app.tsx';
import { dailyOn, openGame, playDaily, SIX } from '../../support/board.tsx';
import { DOWN, ENTER, ESC, guesses, TAB } from '../../support/keys.ts';
import { testMachine } from '../../support/machine.ts';

/** Figures are then ordinary text. */
const ASCII = { isAscii: true };

test('the result of six players names the winner in their colour, and has a column for each', async () => {
  const app = await openGame('duel', ['hi'], { players: SIX }, ASCII);
  expect(await app.press(guesses('abhi'), ENTER)).toMatch(
    /Hares WINS!.*Word +Foxes +Owls +Hares +Badgers +Otters +Wrens.*HI +0 +0 +2 +0 +0 +0/s,
  );
  expect(app.coloursOf('Hares WINS!')[0].color).toBe(playerColour(2));
});

test('all five words of a usual duel show at 80×24', async () => {
  const words = ['a', 'b', 'c', 'd', 'e'];
  const app = await openGame('duel', words);
  const frame = await app.press(...words.map((word) => guesses(word) + ENTER));
  expect(frame).toMatch(/Final score.*A +1 +0.*E +1 +0/s);
  expect(frame).not.toContain('more');
});

test('several words of Guess Master are listed with how each went', async () => {
  const app = await openGame('solo', ['hi', 'ox']);
  expect(await app.press(ENTER, guesses('hi'), ENTER, ESC, DOWN, ENTER, ENTER)).toMatch(
    /You found 1 of 2 words.*✓ HI +on guess 2.*✗ OX +given up/s,
  );
});

test('the daily result has par and the streak, and C copies lines that give no letter away', async () => {
  const machine = testMachine();
  playDaily(machine);
  machine.setClock('2026-06-16T12:00:00');
  const visit = dailyOn(machine);
  const letters = [...new Set(visit.match.game.round.secret)];
  const app = await openApp(machine, visit, ASCII);
  await app.press(guesses(`1${letters.join('')}`), ENTER);
  await app.shows(/Par is \d+.* 2 +2 .*Streak +Best streak/s);
  expect(await app.press('c')).toContain('c asked the terminal to copy');
  const share = `wordguess-tui daily 2026-06-16\nWon on guess ${letters.length + 1} of 10\n○${' ●'.repeat(letters.length)}`;
  expect(app.copied).toEqual([share]);
  expect(app.farewell.lines.join('\n')).toBe(share);
});

test('the review keeps its columns, lists the last few words, says whose they are, and begins with two figures', async () => {
  const app = await openGame('solo', ['river'], {}, { ...ASCII, rows: 30 });
  await app.press(ENTER, guesses('ertiv'), TAB);
  const frame = await app.shows(/Review: river.*Par is \d+/is);
  expect(frame).toMatch(/1\. E ✓ +▇+ +[\d,]+ +\d+% +\w/);
  expect(frame).toMatch(/ \d+ +\d+ .*Skill +Luck.*It could have been .*RIVER.*Words are counted/s);
  const chanceColumns = frame
    .split('\n')
    .filter((line) => /^│ +\d\. /.test(line))
    .map((line) => line.indexOf('%'));
  expect(chanceColumns).toEqual(Array(5).fill(chanceColumns[0]));
});

test('the welcome says that Tab gives the clue, unless the clue shows or there is none', async () => {
  const app = await openGame('solo', [['river', 'it flows']]);
  expect(app.frame()).toContain('Tab gives you the clue');
  expect(await app.press(ENTER, TAB)).toContain('Clue: it flows');
  expect((await openGame('solo', [['river', 'it flows']], { clues: true })).frame()).not.toContain('Tab');
  expect((await openGame('solo', ['river'])).frame()).not.toContain('Tab');
});

test('after a loss under the default rules, E gives another word with its clue and Solve', async () => {
  const app = await openGame('solo', [['river', 'it flows']]);
  expect(await app.press(ENTER, guesses('abcdfghjkl'), ENTER)).toMatch(
    /Press E for an easier word.* whole word\./,
  );
  expect(await app.press('e')).toMatch(/Clues · Solve.*Clue: .*Enter a letter or the word/s);
  expect(await app.press(ESC, DOWN, ENTER, ENTER)).not.toContain('easier');

  const daily = testMachine();
  const lost = await openApp(daily, dailyOn(daily));
  expect(await lost.press(ENTER, ESC, DOWN, ENTER, ENTER, 'e')).toMatch(/Guess Master +Clues · Solve/);

  const winner = await openGame('solo', [['hi', 'a greeting']]);
  expect(await winner.press(ENTER, guesses('hi'), ENTER, 'e')).toMatch(/You WIN(?!.*easier)/s);
});
