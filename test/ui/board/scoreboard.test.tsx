import { expect, test } from 'vitest';
import { Scoreboard } from '../../../source/ui/board/scoreboard.tsx';
import { COLOUR, playerColour } from '../../../source/ui/theme.ts';
import { openScreen } from '../../support/app.tsx';
import { SIX, viewAfter } from '../../support/board.tsx';

const draw = (view, columns, rows, presence) =>
  openScreen(<Scoreboard view={view} presence={presence} size={{ columns, rows }} />, { columns, rows });

test('two players have big scores, and a pointer and a fill show whose turn it is', async () => {
  const panel = await draw(viewAfter('duel', ['banana'], 'azn'), 28, 9);
  expect(`\n${panel.frame()}`).toMatchInlineSnapshot(`
    "
    ╭─ Scoreboard ─────────────╮
    │              ▄▄▄         │
    │        Ana    ▄█         │
    │              ▄▄█         │
    │                          │
    │              ▄▄▄         │
    │      ► Ben   ▄▄█         │
    │              █▄▄         │
    ╰──────────────────────────╯"
  `);
  expect(panel.coloursOf('Ana')).toEqual([{ color: playerColour(0), fill: undefined }]);
  expect(panel.coloursOf('Ben')).toEqual([{ color: COLOUR.onFill, fill: playerColour(1) }]);
});

test('six players have a line and a colour each, and a hosted game marks you and who is away', async () => {
  const panel = await draw(viewAfter('duel', ['banana'], 'azaq', { players: SIX }), 28, 8, {
    you: [1],
    away: [4],
  });
  expect(`\n${panel.frame()}`).toMatchInlineSnapshot(`
    "
    ╭─ Scoreboard ─────────────╮
    │   Foxes                3 │
    │   Owls (you)          -1 │
    │   Hares                0 │
    │ ► Badgers              0 │
    │   Otters (away)        0 │
    │   Wrens                0 │
    ╰──────────────────────────╯"
  `);
  const colours = SIX.map((name) => panel.coloursOf(name).map(({ color, fill }) => fill ?? color)[0]);
  expect(new Set(colours).size).toBe(6);
});

test('on a projector, whose turn it is stands in large letters over large scores', async () => {
  const rowsOfBlocks = async (players) => {
    const size = { columns: 96, rows: 13 };
    const panel = <Scoreboard view={viewAfter('duel', ['banana'], '', { players })} size={size} hasSign />;
    const frame = (await openScreen(panel, size)).frame();
    return frame.split('\n').filter((line) => /[█▀▄]/.test(line)).length;
  };
  expect(await rowsOfBlocks(['Ana', 'Ben'])).toBe(4 + 4);
  expect(await rowsOfBlocks(SIX)).toBe(4 + 2 * 3);
  expect(await rowsOfBlocks(['山田', 'Ben'])).toBe(4);
});

test('Guess Master shows the guesses that are left once, in red when they are few', async () => {
  const early = await draw(viewAfter('solo', ['river'], 'rz1'), 28, 3);
  expect(early.frame()).toMatch(/│ +7 guesses left +│/);
  expect(early.coloursOf('7')[0].color).toBe(COLOUR.accent);
  const late = await draw(viewAfter('solo', ['river'], 'abcdfgh'), 28, 3);
  expect(late.coloursOf('3')[0].color).toBe(COLOUR.bad);
});

test.each([4, 6, 7, 9, 10, 13])('in %i rows the note of a hint shows under the figure', async (rows) => {
  const view = viewAfter('solo', ['river'], [{ type: 'hint' }]);
  expect((await draw(view, 40, rows)).frame()).toMatch(/guesses left.*Helped by a hint/s);
});
