import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { planDaily } from '../../source/setup/daily.ts';
import { openApp } from '../support/app.tsx';
import { DOWN, ENTER, ESC, guesses, RIGHT, TAB, UP } from '../support/keys.ts';
import { OPTIONS, planOf, testMachine, win } from '../support/machine.ts';

const PHRASE = 'the quick brown fox jumps over the lazy dog while five boxing wizards jump along';
const PLAYERS = ['山田太郎さんと花子さんと友達みんな', 'Bartholomew Featherstonehaugh the Third'];

describe.each([
  [40, 12],
  [47, 15],
  [60, 16],
  [66, 21],
  [40, 26],
  [88, 12],
  [80, 24],
  [88, 26],
])('at %i×%i', (columns, rows) => {
  /** Every frame fills the window exactly, ends with its footer, and has its borders in line. */
  function whole(frame) {
    const lines = frame.split('\n');
    expect(lines, frame).toHaveLength(rows);
    expect(lines.at(-1), frame).toMatch(/^ (enter|esc|↑↓|←→) /);
    for (const line of lines) {
      if (/^[│╭╰]/.test(line))
        expect([stringWidth(line), '│╮╯'.includes(line.at(-1))], frame).toEqual([columns, true]);
      expect(stringWidth(line), frame).toBeLessThanOrEqual(columns);
    }
    return frame;
  }

  test('a long phrase, long names and wide characters keep every fact and border', async () => {
    const machine = testMachine();
    const plan = planOf(machine, 'duel', [[PHRASE, 'every letter is in it'], '図書館'], { players: PLAYERS });
    const app = await openApp(machine, { type: 'game', plan }, { columns, rows });
    expect(whole(await app.press(guesses('oñé'), guesses('ж')))).toMatch(
      /山田\S* +14.*► Barth.* 0.*Ж.*Enter a letter/s,
    );
    const revealed = whole(await app.press(ESC, DOWN, ENTER)).replaceAll(' ', '');
    for (const word of PHRASE.toUpperCase().split(' ')) expect(revealed).toContain(word);
    expect(whole(await app.press(ENTER, guesses('図'), '書'.repeat(30)))).toContain('図');
    whole(await app.press(ESC));
    expect(whole(await app.press(DOWN, DOWN, ENTER))).toContain('WINS!');
  });

  test('every other screen fits', async () => {
    const machine = testMachine();
    win(machine, planDaily(machine, OPTIONS));
    win(machine, planOf(machine, 'duel', ['hi'], { players: PLAYERS }));
    const app = await openApp(machine, { type: 'menu' }, { columns, rows });
    const visits = [
      [ENTER, DOWN.repeat(4), RIGHT, DOWN, 'missing', ENTER, UP.repeat(6), ESC],
      [DOWN.repeat(2), ENTER, ENTER, ENTER, ENTER, ESC],
      [DOWN.repeat(3), ENTER, ESC],
      [DOWN.repeat(4), ENTER, ESC],
      [DOWN.repeat(5), ENTER, RIGHT, RIGHT, RIGHT, ENTER, ESC, ESC],
      [DOWN.repeat(6), ENTER, DOWN, ESC],
      [DOWN, ENTER, ENTER, ENTER, TAB, guesses('1234567890'), TAB],
    ];
    for (const keys of visits.flat()) whole(await app.press(keys));
    whole(await app.shows(/Par is/));
  });
});
