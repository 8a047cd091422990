import { expect, test } from 'vitest';
import { GuessedLetters } from '../../../source/ui/board/guessed-letters.tsx';
import { COLOUR, playerColour } from '../../../source/ui/theme.ts';
import { openScreen } from '../../support/app.tsx';
import { viewAfter } from '../../support/board.tsx';
import { withMouse } from '../../support/mouse.ts';

const draw = (view, columns, rows) =>
  openScreen(<GuessedLetters view={view} size={{ columns, rows }} />, { columns, rows });

test('hits and misses stay readable on the keyboard, and the history reads turn by turn', async () => {
  const panel = await draw(viewAfter('duel', ['python'], 'stpnat'), 52, 9);
  expect(`\n${panel.frame()}`).toMatchInlineSnapshot(`
    "
    ╭─ Guessed letters ────────────────────────────────╮
    │      Q   W   E   R   T✓  Y   U   I   O   P✓      │
    │        A✗  S✗  D   F   G   H   J   K   L         │
    │            Z   X   C   V   B   N✓  M             │
    │                                                  │
    │ Ana  S ✗                                         │
    │ Ben  T +1  P +1  N +1  A ✗                       │
    │ Ana  T repeat -1                                 │
    ╰──────────────────────────────────────────────────╯"
  `);
  expect(panel.coloursOf('T✓')).toEqual([{ color: COLOUR.onFill, fill: playerColour(1) }]);
  expect(panel.coloursOf('S✗')).toEqual([{ color: COLOUR.quiet, fill: undefined }]);
});

test('when the room runs out, the oldest turns go', async () => {
  const frame = (await draw(viewAfter('duel', ['python'], 'abcdefg'), 52, 9)).frame();
  expect(frame.match(/(Ana|Ben) +\w/g)).toEqual(['Ana  E', 'Ben  F', 'Ana  G']);
});

test('Guess Master numbers its guesses', async () => {
  expect((await draw(viewAfter('solo', ['river'], 'rz1r'), 52, 9)).frame()).toContain(
    '1. R ✓  2. Z ✗  3. 1 slip  4. R repeat',
  );
});

test('the keyboard is that of the word, and with none the letters are listed', async () => {
  expect((await draw(viewAfter('solo', ['чай'], 'йц'), 52, 9)).frame()).toMatch(/Й✓ +Ц✗ +У/);
  expect((await draw(viewAfter('solo', ['ねこ'], 'ねあ'), 80, 12)).frame()).toMatch(/あ✗.*ね✓/s);
  expect((await draw(viewAfter('solo', ['図書館'], '書山'), 52, 9)).frame()).toContain('Hit 書  Missed 山');
});

test('a guessed letter that the keyboard lacks is added to it', async () => {
  expect((await draw(viewAfter('duel', ['python'], 'þж'), 52, 9)).frame()).toMatch(/N +M +Þ✗ +Ж✗/);
});

test('keys grow into keycaps and no further, and a miss loses its cap', async () => {
  const frame = (await draw(viewAfter('duel', ['python'], 's'), 110, 18)).frame();
  expect(frame).toMatch(/│ A │ +S✗ +│ D │/);
  expect(frame).not.toMatch(/[█▀▄]/);
});

test("another's entry that is withheld leaves no hole", async () => {
  const view = viewAfter('duel', ['python'], ['poison'], { solve: true });
  const moves = view.moves.map((move) => ({ ...move, text: '', typed: '' }));
  expect((await draw({ ...view, moves }, 52, 9)).frame()).toContain('Ana  … ✗');
});

test.each([
  [52, 9],
  [110, 18],
])('at %i×%i a click guesses a key, unless it was tried', async (columns, rows) => {
  const guessed = [];
  const view = viewAfter('duel', ['python'], 'st');
  const panel = <GuessedLetters view={view} size={{ columns, rows }} onGuess={(key) => guessed.push(key)} />;
  const terminal = withMouse(panel, 120, 24);
  await terminal.shows('S✗');
  for (const key of ['Q', 'S✗', 'T✓', 'P', 'L', 'M']) terminal.click(key);
  await expect.poll(() => guessed).toEqual(['Q', 'P', 'L', 'M']);
});

test.each([
  [52, 9, /I✓/],
  [30, 4, /Hit I/],
])('at %i×%i a letter that a hint gave is no miss', async (columns, rows, pattern) => {
  const view = { ...viewAfter('solo', ['river'], 'i'), moves: [] };
  const size = { columns, rows };
  expect((await openScreen(<GuessedLetters view={view} size={size} />, size)).frame()).toMatch(pattern);
});
