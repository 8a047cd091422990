import { expect, test } from 'vitest';
import { WordPanel } from '../../../source/ui/board/word-panel.tsx';
import { COLOUR, playerColour } from '../../../source/ui/theme.ts';
import { openScreen } from '../../support/app.tsx';
import { viewAfter } from '../../support/board.tsx';

const _SPELL = { spell: true };
const draw = (view, columns, rows, abilities) =>
  openScreen(<WordPanel view={view} size={{ columns, rows }} />, { columns, rows, ...abilities });

test('with no colour, letters are cut out of solid tiles, with an arrow at the newest', async () => {
  const panel = await draw(viewAfter('duel', ['book'], 'bzo'), 44, 11, { hasColour: false });
  expect(`\n${panel.frame()}`).toMatchInlineSnapshot(`
    "
    ╭─ Word ───────────── B O O _ · 4 letters ─╮
    │                                          │
    │      █▀▀▀▀██ ██▀▀▀██ ██▀▀▀██ ░░░░░░░     │
    │      █ ███ █ █ ███ █ █ ███ █ ░░░░░░░     │
    │      █ ▄▄▄▀█ █ ███ █ █ ███ █ ░░░░░░░     │
    │      █ ▀▀▀▄█ █▄▀▀▀▄█ █▄▀▀▀▄█ ░░░░░░░     │
    │      ▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀ ░░░░░░░     │
    │                 ▲       ▲                │
    │   ✓ O is in the word twice: +2 for Ben   │
    │                                          │
    ╰──────────────────────────────────────────╯"
  `);
});

test('each tile is filled with the colour of whoever found it', async () => {
  const panel = await draw(viewAfter('duel', ['maple'], 'mzl'), 38, 8);
  expect(panel.coloursOf('M').at(-1)).toEqual({ color: COLOUR.onFill, fill: playerColour(0) });
  expect(panel.coloursOf('L').at(-2)).toEqual({ color: COLOUR.onFill, fill: playerColour(1) });
});

test.each([
  [40, 5, 1],
  [40, 9, 3],
  [80, 12, 5],
  [120, 19, 10],
  [160, 24, 14],
])('in a panel of %i×%i a tile is %i rows tall', async (columns, rows, tall) => {
  const frame = (await draw(viewAfter('solo', ['python'], ''), columns, rows)).frame();
  expect(frame.split('\n').filter((line) => line.includes('░'))).toHaveLength(tall);
});

test.each([
  ['a long snake that squeezes its prey, in Asia', true],
  ["l'été, ça (über) ___?", true],
  ['большая змея', true],
  ['大きな蛇', false],
  ['a very long clue '.repeat(9), false],
])('on a projector the clue %s is in large letters: %s', async (clue, isLarge) => {
  const frame = (await draw(viewAfter('solo', [['python', clue]], '', { clues: true }), 160, 29)).frame();
  expect([/[█▀▄]/.test(frame), frame.includes('Clue:')]).toEqual([isLarge, !isLarge]);
  expect(frame.split('\n').filter((line) => line.includes('░')).length).toBeGreaterThanOrEqual(14);
});

test("another's wrong word that is withheld is told by whose it was", async () => {
  const view = viewAfter('duel', ['python'], ['poison'], { solve: true });
  const event = { ...view.event, move: { ...view.event.move, text: '', typed: '' } };
  expect((await draw({ ...view, event }, 80, 12)).frame()).toContain('✗ Ana tried a wrong word');
});

test('two words that are hidden alike are drawn alike', async () => {
  const one = await draw(viewAfter('solo', ['tête'], 't'), 80, 12);
  const other = await draw(viewAfter('solo', ['tutu'], 't'), 80, 12);
  expect(one.frame()).toContain('T _ T _');
  expect(one.frame()).toBe(other.frame());
});

test('a script that the font lacks has tiles with ordinary letters, split as the engine splits them', async () => {
  expect((await draw(viewAfter('solo', ['図書館'], '書'), 80, 12)).frame()).toMatch(/░ +書 +░/);
  const lost = viewAfter('solo', ['किताब'], [{ type: 'give-up' }]);
  expect((await draw(lost, 80, 12)).frame()).toMatch(/कि {3,}ता {3,}ब/);
});

test('a phrase wraps at its spaces', async () => {
  const view = viewAfter('solo', ['once upon a very strange time'], [{ type: 'give-up' }]);
  expect((await draw(view, 40, 9)).frame()).toMatch(
    /O N C E {3}U P O N {3}A {3}V E R Y +│\n.*\n│ +S T R A N G E {3}T I M E/,
  );
});

test('it says so once too few guesses are left to win, and not before', async () => {
  expect((await draw(viewAfter('solo', ['river'], 'abcdfg'), 80, 12)).frame()).not.toContain('Too few');
  expect((await draw(viewAfter('solo', ['river'], 'abcdfgh'), 80, 12)).frame()).toContain(
    'Too few guesses are left to win',
  );
});
