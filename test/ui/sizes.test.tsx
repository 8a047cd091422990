import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { openGame, playDaily, SIX } from '../support/board.tsx';
import { DOWN, ENTER, ESC, guesses, RIGHT, TAB, UP } from '../support/keys.ts';
import { planOf, testMachine, win } from '../support/machine.ts';

const PHRASE = 'the quick brown fox jumps over the lazy dog while five boxing wizards jump along';
const LONG_NAMES = ['山田太郎さんと花子さんと友達みんな', 'Bartholomew Featherstonehaugh the Third'];

describe.each([
  [40, 12],
  [64, 18],
  [40, 26],
  [160, 12],
  [80, 24],
  [120, 35],
  [160, 45],
])('at %i×%i', (columns, rows) => {
  const size = { columns, rows };
  // In a large window a clue is drawn in blocks, which the word panel's own tests check.
  const smallClue = (clue) => (columns >= 110 && rows >= 35 ? [] : [clue]);

  /** The frame is the expected screen, fills the window, ends with its footer, and has its borders in line. */
  function expectScreen(frame, ...patterns) {
    for (const pattern of patterns) expect(frame).toMatch(pattern);
    const lines = frame.split('\n');
    expect(lines, frame).toHaveLength(rows);
    expect(lines.at(-1), frame).toMatch(/^ (enter|esc|↑↓|←→|!) /);
    for (const line of lines) {
      if (/^[│╭╰]/.test(line))
        expect([stringWidth(line), '│╮╯'.includes(line.at(-1))], frame).toEqual([columns, true]);
      expect(stringWidth(line), frame).toBeLessThanOrEqual(columns);
    }
  }

  test('a long phrase, long names and wide characters keep every fact', async () => {
    const words = [[PHRASE, 'every letter is in it'], '図書館'];
    const app = await openGame('duel', words, { players: LONG_NAMES, clues: true }, size);
    expectScreen(
      await app.press(guesses('ooé')),
      'E is in the word',
      ...smallClue('every letter'),
      '山田',
      '► Barth',
      'Enter a letter',
    );
    expectScreen(await app.press(ESC), 'Paused', '山田', 'Barth', 'Back to the menu');
    const revealed = await app.press(DOWN, ENTER);
    expectScreen(revealed, 'nobody scores');
    if (rows < 45)
      for (const word of PHRASE.toUpperCase().split(' '))
        expect(revealed.replaceAll(' ', '')).toContain(word);
    expectScreen(await app.press(ENTER, guesses('図'), '書'.repeat(30)), 'Round 2 of 2', /Hit 図/, /書$/m);
    expectScreen(await app.press(ESC, DOWN, DOWN, ENTER), 'Result', 'WINS!', 'Rematch');
  });

  test('six players are all on the board, the pause screen and the result', async () => {
    const app = await openGame('duel', ['wizard'], { players: SIX }, size);
    const names = SIX.map((name) => name.slice(0, 4));
    expectScreen(await app.press(guesses('qwxiy')), ...names, 'No letter: Y', /► Badg/, "Badgers' turn");
    expectScreen(await app.press(ESC), 'Paused', ...names, 'Back to the menu');
    expectScreen(await app.press(DOWN, DOWN, ENTER), 'Result', 'draw', ...names);
  });

  test('Guess Master keeps its verdict, notice, clue and prompt', async () => {
    const app = await openGame('solo', [['river', 'it flows']], { clues: true }, size);
    expectScreen(app.frame(), 'Welcome to Guess Master!', 'Press ENTER to start');
    expectScreen(
      await app.press(ENTER, guesses('abcdfgh')),
      'No letter: H',
      'Too few',
      ...smallClue('it flows'),
      'guesses left',
      'Guess 8 of 10',
    );
    expectScreen(await app.press(ESC), 'Paused', 'Back to the menu');
    await app.press(ESC, TAB, TAB);
    expectScreen(await app.shows(/Par is/), /Review: river/i, '1. A ✗');
    expectScreen(await app.press(ENTER, ENTER), 'Result', /The word was river/i, 'Play again');
  });

  test('the menu, the statistics and the rules fit', async () => {
    const machine = testMachine();
    playDaily(machine);
    win(machine, planOf(machine, 'duel', ['hi'], { players: LONG_NAMES }));
    const open = (type) => openApp(machine, { type }, size);
    expectScreen((await open('menu')).frame(), /► +Duel/, 'Outscore a friend', 'Daily word');
    expectScreen((await open('how-to-play')).frame(), 'How to play', 'uncover');
    const form = await open('menu');
    expectScreen(await form.press(DOWN, DOWN, DOWN, ENTER), 'Play together', 'Open the room');
    expectScreen(await form.press(DOWN, DOWN, DOWN, ENTER, UP, ENTER, 'otter'), 'List', '► otter');
    const statistics = await open('statistics');
    expectScreen(statistics.frame(), 'Streak', 'Won 1 of 1 word');
    expectScreen(await statistics.press(RIGHT), 'June 2026', '15✓');
    expectScreen(await statistics.press(RIGHT), /duel/, '山田');
  });
});
