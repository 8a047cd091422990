import { expect, test } from 'vitest';
import { wordFile } from '../support/files.ts';
import { DOWN, ENTER, guesses, LEFT, RIGHT, TAB, UP } from '../support/keys.ts';
import { clickOn } from '../support/mouse.ts';
import { inTerminal } from '../support/terminal.ts';

async function duelOn(words, options) {
  const game = inTerminal(['duel', wordFile(words)], options);
  await game.shows('Enter a letter:');
  return game;
}

const typed = (text) => new RegExp(`Enter a letter: ${text}$`, 'm');

test.each([
  ['CR', '\r'],
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('guesses in one write, each sent once with %s', async (_, enter) => {
  const game = await duelOn('book\ncat');
  game.type(`b${enter}o${enter}k${enter}`);
  // A doubled Enter would have gone on to the second word.
  await game.shows('Round 1 of 2', 'B +1  O +2  K +1', 'finished the word');
  game.type(TAB);
  await game.shows('Review: BOOK');
});

test('editing keys work as in a shell', async () => {
  const game = await duelOn('book');
  const edits = [
    ['abcde\x7f\x7f\b', 'ab'],
    ['\x15one two\x17x', 'one x'],
    [`\x15abc${LEFT}${LEFT}\x1b[3~z`, 'azc'],
    ['\x01<\x05>', '<azc>'],
    ['\x15k😀e\u0301\x7f\x7fm', 'km'],
  ];
  for (const [keys, text] of edits) {
    game.type(keys);
    await game.shows(typed(text));
  }
});

test('arrows, function keys and chords type nothing', async () => {
  const game = await duelOn('book');
  game.type(
    `${UP}${DOWN}${LEFT}${RIGHT}\x1bOP\x1b[15~\x1b[[A\x1b[1;5C\x1bx\x07\x0f\x10\x12\x14\x18\0${TAB}k`,
  );
  await game.shows(typed('k'));
});

test('a paste is text and never submits', async () => {
  const game = await duelOn('book');
  game.type('\x1b[200~b\ro\x1b[31m\rk\r\x1b[201~!');
  await game.shows(typed('b o k!'), 'No guesses yet');
});

test('a character split across two reads arrives whole', async () => {
  const game = await duelOn('чай');
  const [first, second] = Buffer.from('ч');
  game.type(Buffer.from([0x78, first]));
  await game.shows(typed('x'));
  game.type(Buffer.from([second]));
  await game.shows(typed('xч'));
});

test('the field holds no more than its bound', async () => {
  const game = await duelOn('book');
  game.type(`${'x'.repeat(998)}abcd${'y'.repeat(5000)}\x7f`);
  await game.shows(/xxxa$/m);
});

test('typing ahead of the first frame and through the menus loses nothing', async () => {
  const game = inTerminal([]);
  const setUp = `${ENTER}${DOWN.repeat(3)}Ana${ENTER}Ben${ENTER}${ENTER}${UP}${UP}${ENTER}${wordFile('book')}${ENTER}${ENTER}`;
  game.type(`${setUp}${guesses('bzo')}k`);
  await game.shows(/► Ben/, /Ana +B \+1 +Z ✗/, /Ben +O \+2/, typed('k'));
});

test('letters typed while a finished word waits are dropped', async () => {
  const game = await duelOn('a\nxyz');
  game.type(`a${ENTER}xy${ENTER}z`);
  await game.shows('Round 2 of 2', 'No guesses yet', typed('z'));
});

test("letters typed during the computer's turn are dropped", async () => {
  const game = inTerminal(['duel', wordFile('qzx'), '--computer', 'medium']);
  game.type(`a${ENTER}q${ENTER}z`);
  const screen = await game.shows(/Computer +[A-Z] ✗/, /Enter a letter:$/m);
  expect(screen).toMatch(/► Player 1/);
  expect(screen).not.toMatch(/Player 1 +[QZ] /);
});

test('a click on a drawn key guesses it, and a double click only once', async () => {
  const game = await duelOn('book');
  game.type(clickOn(game.screen(), 'O   P').repeat(2) + clickOn(game.screen(), 'Z   X'));
  await game.shows(/Player 1 +O \+2 +Z ✗ +│/);
});

test('Esc alone pauses', async () => {
  const game = await duelOn('book');
  game.type('\x1b');
  await game.shows('Paused');
});

test('a secret word typed in plain mode is never echoed', async () => {
  const program = inTerminal(['challenge']);
  await program.shows('Enter the secret word');
  program.type(`zebrx\x7fa${ENTER}`);
  expect(await program.exited).toBe(0);
  expect(program.output()).not.toMatch(/zebr/i);
  const code = program.screen().trim().split('\n').at(-1);
  const game = inTerminal(['solo', '--code', code]);
  game.type(ENTER + guesses('zebra'));
  await game.shows('You WIN');
});
