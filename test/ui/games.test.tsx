import { sep } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openApp } from '../support/app.tsx';
import { tempFolder, wordFile } from '../support/files.ts';
import { DOWN, ENTER, ESC, guesses, LEFT, RIGHT, TAB, UP } from '../support/keys.ts';
import { lose, planOf, testMachine } from '../support/machine.ts';

function openGame(mode, words, options, display) {
  const machine = testMachine();
  return openApp(machine, { type: 'game', plan: planOf(machine, mode, words, options) }, display);
}

test('the board shows the word, the scores, the keyboard and the history', async () => {
  const app = await openGame('duel', ['python', 'book']);
  expect(`\n${await app.press(guesses('stpna'), 'y')}`).toMatchInlineSnapshot(`
    "
     Duel                                                              Round 1 of 2
    ╭─ Word ─────────────────────────────────────────────╮╭─ Scoreboard ───────────╮
    │                                                    ││                        │
    │                                                    ││ ► Ana                0 │
    │           ╭───╮╭───╮╭───╮╭───╮╭───╮╭───╮           ││   Ben                3 │
    │           │ P ││ _ ││ T ││ _ ││ _ ││ N │           ││                        │
    │           ╰───╯╰───╯╰───╯╰───╯╰───╯╰───╯           ││ This word              │
    │                                                    ││   Ana                0 │
    │             ✗ No letter: A in the word             ││   Ben               +3 │
    │                                                    ││                        │
    │                                                    ││                        │
    │                                                    ││                        │
    │                                                    ││                        │
    ╰────────────────────────────────────────────────────╯╰────────────────────────╯
    ╭─ Guessed letters ────────────────────────────────────────────────────────────╮
    │  Q  W  E  R [T] Y  U  I  O [P]         Ben A miss                            │
    │   ·  ·  D  F  G  H  J  K  L            Ben N +1                              │
    │    Z  X  C  V  B [N] M                 Ben P +1                              │
    │                                        Ben T +1                              │
    │  Missed S A                            Ana S miss                            │
    ╰──────────────────────────────────────────────────────────────────────────────╯
     Ana's turn. Enter a letter: y

     enter guess · esc pause · ctrl+c quit"
  `);
});

test('a duel from the menu, on a file, to its result and a rematch', async () => {
  const app = await openApp(testMachine());
  await app.press(ENTER, DOWN, DOWN, 'Ana', ENTER, 'Ben', ENTER, RIGHT, ENTER);
  expect(await app.press(wordFile('book\nhi'), ENTER)).toMatch(/All 2, in order.*2 words/s);
  expect(await app.press(ENTER, guesses('bb'))).toContain('The letter B has already been selected');
  expect(await app.press('cat', ENTER)).toMatch(/Single characters only.*Ben's turn/s);
  expect(await app.press(guesses('ok'), 'xyz')).toContain('Ben finished the word!');
  expect(await app.press(ENTER)).toMatch(/Round 2 of 2.*Ben's turn\. Enter a letter:\n/s);
  expect(await app.press(guesses('zhi'), ENTER)).toMatch(/Ben WINS!.*Ana 2 +Ben 3.*BOOK +0 +3.*HI +2 +0/s);
  expect(app.farewell.lines.join('\n')).toBe('Duel: Ana 2, Ben 3. Ben WINS!');
  expect(await app.press(ENTER)).toMatch(/Round 1 of 2.*Ana's turn/s);
});

test('Guess Master takes three presses of Enter, and a lost word is shown with its clue', async () => {
  const app = await openApp(testMachine());
  expect(await app.press(DOWN, ENTER, ENTER)).toContain('Welcome to Guess Master!');
  expect(await app.press(ENTER)).toMatch(/Guess 1 of 10.*10 guesses left/s);
  expect(await app.press(guesses('1234567890'))).toMatch(
    /Letters only.*The word was [A-Z]{4,6}\b.*Clue: .*Out of guesses/s,
  );
  expect(await app.press(ENTER, RIGHT, ENTER)).toContain('► Duel');
});

test('Tab gives the clue, then a letter, and after the word its review', async () => {
  const app = await openGame('solo', [['river', 'it flows']]);
  expect(await app.press(ENTER, TAB)).toMatch(/Clue: it flows.*Helped by a hint/s);
  await app.press(TAB);
  await app.shows(/Hint: \d+ words fit\. Try [A-Z]\./);
  expect(await app.press(guesses('rive'))).toContain('You WIN on guess 4 of 10!');
  await app.press(TAB);
  await app.shows(/Review: RIVER.*Par is \d+.*1\. R hit +■+ +\d+ +\d+%/s);
});

test('the pause menu goes on, gives up, leaves a game to continue, and ends it', async () => {
  const app = await openGame('duel', ['book', 'cat']);
  expect(await app.press(guesses('b'), ESC)).toMatch(/Paused.*Ana 1, Ben 0/s);
  expect(await app.press(ENTER)).toContain("Ana's turn");
  expect(await app.press(ESC, DOWN, ENTER)).toMatch(/The word was BOOK.*nobody scores/s);
  expect(await app.press(ENTER, ESC, UP, ENTER)).toMatch(/Continue +Duel, round 2 of 2/);
  expect(await app.press(DOWN, DOWN, ENTER, ESC, DOWN, DOWN, ENTER)).toMatch(/Ana WINS!.*ended early/s);
  expect(await app.press(ESC)).not.toContain('Continue');
});

test('the computer waits its pace, takes no typing, and stops while paused', async () => {
  const options = { players: ['Ana', 'Computer'], origin: { computer: 'hard' } };
  const app = await openGame('duel', ['river'], options, { pace: 1e6 });
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const cancelled = vi.spyOn(globalThis, 'clearTimeout');
  const frame = await app.press(guesses('zri'));
  expect(frame).toContain("Computer's turn. Thinking…");
  expect(frame).toMatch(/Computer +0/);
  expect(frame).not.toContain('[R]');
  const turn = timers.mock.results[timers.mock.calls.findIndex(([, delay]) => delay === 1e6)].value;
  await app.press(ESC);
  expect(cancelled).toHaveBeenCalledWith(turn);
  vi.restoreAllMocks();
});

test('the computer plays until it misses or finishes', async () => {
  const app = await openGame('duel', ['river'], {
    players: ['Ana', 'Computer'],
    origin: { computer: 'hard' },
  });
  await app.press(guesses('z'));
  await app.shows(/Computer [A-Z] (miss|\+\d).*(Ana's turn|Computer finished)/s);
});

test('a path completes with Tab from ~, a bad one is explained, and choices are remembered', async () => {
  vi.stubEnv(
    'HOME',
    tempFolder({ 'lists/spelling.txt': 'Title:\n\nmaple\nriver', 'lists/sport.txt': 'golf' }),
  );
  vi.stubEnv('USERPROFILE', process.env.HOME);
  const machine = testMachine();
  const app = await openApp(machine);
  await app.press(ENTER, DOWN, DOWN, 'Zoë', DOWN, DOWN, RIGHT, DOWN);
  expect(await app.press('~/l', TAB, TAB)).toMatch(/lists.sp\s.*spelling\.txt {2}sport\.txt/s);
  expect(await app.press(ENTER)).toMatch(/► File.*Cannot find/s);
  const read = await app.press('e', TAB, ENTER);
  expect(read).toMatch(/2 words.*Line 1: /s);
  expect(read).not.toMatch(/maple/i);
  expect(await app.press(DOWN.repeat(6), RIGHT)).toContain('5 at random');
  await app.press(LEFT, ENTER);
  const again = await (await openApp(testMachine(machine.home))).press(ENTER);
  expect(again).toMatch(/Zoë.*All 2, in order/s);
  expect(again).toContain(`lists${sep}spelling.txt`);
  vi.unstubAllEnvs();
});

test('a challenge word stays masked, and is handed over or made into a code', async () => {
  const app = await openApp(testMachine());
  const typed = await app.press(DOWN.repeat(4), ENTER, 'чай');
  expect(typed).toContain('•••');
  expect(typed).not.toMatch(/чай/i);
  const [, code] = /Your code is (\S+)/.exec(await app.press(UP, RIGHT, ENTER));
  expect(app.farewell.lines[0]).toContain(`--code ${code}`);
  await app.press(ENTER, DOWN.repeat(4), ENTER, UP, LEFT, DOWN, code, ENTER, ENTER);
  expect(await app.press(guesses('чай'))).toMatch(/\[Й\] Ц.*You WIN on guess 3/s);
  await app.press(ENTER, ENTER, DOWN.repeat(4), ENTER, 'hi', ENTER, ENTER);
  expect(await app.press(guesses('hi'))).toContain('You WIN on guess 2');
});

test('the daily word leaves lines to share that give no letter away', async () => {
  const app = await openApp(testMachine());
  expect(await app.press(DOWN, DOWN, ENTER, ENTER)).toContain('2026-06-15');
  await app.press(ENTER, guesses('1234567890'));
  expect(app.farewell.lines.join('\n')).toBe(
    'wordguess-tui daily 2026-06-15\nNot found\n○ ○ ○ ○ ○ ○ ○ ○ ○ ○',
  );
});

test('practice brings a lost word back with its clue, and erasing the record asks first', async () => {
  const machine = testMachine();
  lose(machine, planOf(machine, 'solo', [['maple', 'a tree']]));
  const app = await openApp(machine);
  expect(await app.press(DOWN.repeat(3), ENTER, ENTER, ENTER)).toContain('Clue: a tree');
  expect(await app.press(guesses('maple'), ENTER, ENTER)).toContain('due in 3 days');
  await app.press(ENTER);
  expect(await app.press(UP.repeat(3), ENTER)).toMatch(/Won 1 of 2 words.*lost ■+ 1/s);
  expect(await app.press(LEFT, ENTER)).toContain('Erase your record?');
  expect(await app.press(ENTER)).toContain('Won 1 of 2 words');
  expect(await app.press(LEFT, ENTER, DOWN, ENTER)).toContain('No games finished yet');
});
