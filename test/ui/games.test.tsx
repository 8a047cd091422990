import { expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../support/app.tsx';
import { openGame } from '../support/board.tsx';
import { wordFile } from '../support/files.ts';
import { DOWN, ENTER, ESC, guesses, RIGHT, TAB, UP } from '../support/keys.ts';
import { testMachine } from '../support/machine.ts';

const BACKSPACE = '\x7f';
const AGAINST_THE_COMPUTER = { players: ['Ana', 'Computer'], origin: { computer: 'hard' } };

test('the board shows the word, the scores, the keyboard and the history', async () => {
  const app = await openGame('duel', [['python', 'a snake'], 'book'], { clues: true }, { hasColour: false });
  expect(`\n${await app.press(guesses('stpna'), 'y')}`).toMatchInlineSnapshot(`
    "
     [Duel] Clues                                                      Round 1 of 2
    ╭─ Word ───────────────────────────────────────────── P _ T _ _ N · 6 letters ─╮
    │                                                                              │
    │                █▀▀▀▀██ ░░░░░░░ █▀▀▀▀▀█ ░░░░░░░ ░░░░░░░ █▀███▀█               │
    │                █ ███ █ ░░░░░░░ ███ ███ ░░░░░░░ ░░░░░░░ █ ▀██ █               │
    │                █ ▄▄▄██ ░░░░░░░ ███ ███ ░░░░░░░ ░░░░░░░ █ █▄▀ █               │
    │                █ █████ ░░░░░░░ ███ ███ ░░░░░░░ ░░░░░░░ █ ███ █               │
    │                ▀▀▀▀▀▀▀ ░░░░░░░ ▀▀▀▀▀▀▀ ░░░░░░░ ░░░░░░░ ▀▀▀▀▀▀▀               │
    │                                                                              │
    │                          ✗ No letter: A in the word                          │
    │                                Clue: a snake                                 │
    │                                                                              │
    ╰──────────────────────────────────────────────────────────────────────────────╯
    ╭─ Scoreboard ──────────────╮╭─ Guessed letters ───────────────────────────────╮
    │               ▄▄▄         ││      Q   W   E   R   T✓  Y   U   I   O   P✓     │
    │       ► Ana   █ █         ││        A✗  S✗  D   F   G   H   J   K   L        │
    │               █▄█         ││            Z   X   C   V   B   N✓  M            │
    │                           ││                                                 │
    │               ▄▄▄         ││ Ana  S ✗                                        │
    │         Ben    ▄█         ││ Ben  T +1  P +1  N +1  A ✗                      │
    │               ▄▄█         ││                                                 │
    ╰───────────────────────────╯╰─────────────────────────────────────────────────╯
     Ana's turn. Enter a letter: y
     enter guess · esc pause · ctrl+c quit"
  `);
});

test('a duel to its result, and a rematch that keeps the score of the series', async () => {
  const app = await openGame(
    'duel',
    ['book', 'hi'],
    { origin: { file: wordFile('book\nhi') } },
    { rows: 16 },
  );
  expect(await app.press(guesses('bb'))).toContain('The letter B has already been selected');
  expect(await app.press('cat', ENTER)).toMatch(/Single characters only.*Ben's turn/s);
  expect(await app.press(guesses('ok'), 'xyz')).toContain('Ben finished the word!');
  expect(await app.press(ENTER)).toMatch(/Round 2 of 2.*Ben's turn\. Enter a letter:\n/s);
  expect(await app.press(guesses('zhi'), ENTER)).toMatch(
    /Ben WINS!.* 2 +3 .*Ana +Ben.*BOOK +0 +3.*HI +2 +0/s,
  );
  expect(app.farewell.lines).toEqual(['Duel: Ana 2, Ben 3. Ben WINS!']);
  expect(await app.press(ENTER)).toMatch(/Round 1 of 2.*Ben's turn/s);
  expect(await app.press(guesses('bok'), ENTER, guesses('hi'), ENTER)).toMatch(/Ben WINS!.*Series 0–2/s);
});

test('the welcome takes no letter in silence and comes once, and a lost word is shown with its clue', async () => {
  const app = await openApp(testMachine());
  expect(await app.press(DOWN, ENTER, ENTER)).toContain('Welcome to Guess Master!');
  expect(await app.press('e')).toContain('Not guessed. Press ENTER first');
  expect(await app.press(ENTER)).toMatch(/guesses left.*Guess 1 of 10/s);
  expect(await app.press(guesses('1234567890'))).toMatch(
    /Letters only.*The word was [A-Z]{4,6}\b.*Clue: .*Out of guesses/s,
  );
  expect(await app.press(ENTER, RIGHT, ENTER)).toMatch(/► +Guess Master/);
  expect(await app.press(ENTER, ENTER)).toContain('Guess 1 of 10');
});

test('Tab gives the clue, and then a letter', async () => {
  const app = await openGame('solo', [['river', 'it flows']]);
  expect(await app.press(ENTER, TAB)).toMatch(/Clue: it flows.*Helped by a hint/s);
  await app.press(TAB);
  await app.shows(/Hint: \d+ words fit\. Try [A-Z]\./);
  expect(await app.press(guesses('rive'))).toContain('You WIN on guess 4 of 10!');
});

test('once the word cannot be won, play may go on, and Tab shows the word', async () => {
  const app = await openGame('solo', ['river']);
  expect(await app.press(ENTER, guesses('abcdfgh'))).toMatch(/Too few guesses.*tab give up/s);
  expect(await app.press(guesses('r'))).toMatch(/Too few guesses.*Guess 9 of 10/s);
  expect(await app.press(TAB)).toContain('The word was RIVER');
});

test('a slip of the keyboard is held with a warning, until it is changed or entered again', async () => {
  const app = await openGame('solo', ['сок']);
  expect(await app.press(ENTER, 'c', ENTER)).toMatch(
    /Guess 1 of 10\. Enter a letter: c\n ! Not this word's alphabet/,
  );
  expect(await app.press(BACKSPACE, 'с', ENTER)).toMatch(/С is in the word.*Guess 2 of 10.*enter guess/s);
  expect(await app.press('´', ENTER)).toMatch(/Guess 2 of 10.*A stray accent key/s);
  expect(await app.press(ENTER)).toMatch(/Letters only.*Guess 3 of 10/s);
});

test('the pause menu goes on, gives up, leaves a game to continue, and ends it', async () => {
  const app = await openGame('duel', ['book', 'cat'], {}, { rows: 12 });
  expect(await app.press(guesses('b'), ESC)).toMatch(/Paused.*Ana: 1 · Ben: 0.*it is saved/s);
  expect(await app.press(ENTER)).toContain("Ana's turn");
  expect(await app.press(ESC, DOWN, ENTER)).toMatch(/The word was BOOK.*nobody scores/s);
  expect(await app.press(ENTER, ESC, UP, ENTER)).toMatch(/Continue +Duel, round 2 of 2/);
  expect(await app.press(DOWN, DOWN, ENTER, ESC, DOWN, DOWN, ENTER)).toMatch(/Ana WINS!.*ended early/s);
  expect(await app.press(ESC)).toMatch(/Guess Master.*\n +Daily word/);
});

test('the computer waits its pace, takes no typing, and stops while paused', async () => {
  const app = await openGame('duel', ['river'], AGAINST_THE_COMPUTER, { pace: 1000 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  async function letTimePass() {
    for (let second = 0; second < 20; second++) {
      await vi.advanceTimersByTimeAsync(1000);
      await vi.dynamicImportSettled();
    }
  }
  expect(await app.press(guesses('zri'))).toMatch(/_ _ _ _ _.*Computer's turn\. Thinking…/s);
  await app.press(ESC);
  await app.after(letTimePass);
  expect(await app.press(ESC)).toMatch(/_ _ _ _ _.*Computer's turn\. Thinking…/s);
  expect(app.frame()).not.toMatch(/Computer +[A-Z] /);
  await app.after(letTimePass);
  await app.shows(/Computer +[A-Z] /);
});

test('the computer plays until it misses or finishes', async () => {
  const app = await openGame('duel', ['river'], AGAINST_THE_COMPUTER);
  await app.press(guesses('z'));
  await app.shows(/Computer +[A-Z] (✗|\+\d).*(Ana's turn|Computer finished)/s);
});

test('with Solve on, a word of the wrong length is told as that, and the right one wins', async () => {
  const app = await openGame('solo', ['agree'], { solve: true });
  const frame = await app.press(ENTER, 'agreed', ENTER);
  expect(frame).toMatch(/5 letters.*✗ .*letters.*Enter a letter or the word/s);
  expect(frame).not.toContain('Single characters');
  expect(await app.press('agree', ENTER)).toContain('You WIN');
});

test('a name that ends in s has its turn', async () => {
  const app = await openGame('duel', ['book'], { players: ['Otters', 'Ben'] });
  expect(app.frame()).toContain("Otters' turn");
});

test.each([
  ['es', 'niño', /Q +W +E +R +T +Y.*K +L +Ñ/s],
  ['fr', 'été', /A +Z +E +R +T +Y/],
  ['de', 'bär', /R +T +Z +U/],
  ['en-GB', 'grey', /Q +W +E +R +T +Y/],
])('in %s the keyboard has its own layout and letters', async (language, word, keys) => {
  expect((await openGame('duel', [word], { language })).frame()).toMatch(keys);
});
