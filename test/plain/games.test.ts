import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder, wordFile } from '../support/files.ts';
import { piped } from '../support/piped.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const alphabets = (count) => Array(count).fill(ALPHABET).flat();
const finishedWords = (stdout) => stdout.match(/^[A-Z]( [A-Z])+$/gm).map((mask) => mask.replaceAll(' ', ''));

test('a file that cannot be used is asked for again, and no answer means five built-in words', () => {
  const { stdout, stderr, status } = piped(['duel'], ['missing.txt', '', ...alphabets(6)]);
  expect(stdout.match(/Enter the name of your word file: /g)).toHaveLength(2);
  expect(stderr).toMatch(/^Cannot find missing.txt/);
  expect([new Set(finishedWords(stdout)).size, status]).toEqual([5, 0]);
});

test('names replace the players everywhere, without their control characters', () => {
  const { stdout } = piped(
    ['duel', wordFile('a'), '--player', 'Ana\x1b[2J', '--player', '007'],
    ['z\x1b', 'z', 'a'],
  );
  expect(stdout).toContain("Ana�[2J's turn");
  expect(stdout).toContain('007 WINS!');
  expect(stdout).not.toContain('Player');
  expect(stdout).not.toContain('\x1b');
});

test('rounds take the first words of a duel, and a seed repeats a shuffle', () => {
  const file = wordFile('ab\ncd\nef\ngh\nij\nkl');
  const play = (...flags) => finishedWords(piped(['duel', file, ...flags], alphabets(7)).stdout);
  expect(play('--rounds', '2')).toEqual(['AB', 'CD']);
  // Written out, since a seed must give the same game in every release.
  expect(play('--shuffle', '--seed', 'x')).toEqual(['CD', 'GH', 'KL', 'AB', 'IJ', 'EF']);
  expect(play('--shuffle', '--seed', 'y')).not.toEqual(play('--shuffle', '--seed', 'x'));
});

test('several words of Guess Master are numbered and counted, and too few are all played', () => {
  const { stdout, stderr } = piped(
    ['solo', wordFile('ab\nba\nAb'), '--rounds', '3'],
    ['', 'a', 'b', ...'cdefghijkl'],
  );
  expect(stdout).toMatch(
    /start: \n\nRound: 1\n\n_ _\n.*guess 2 of 10!\n\nRound: 2\n\n_ _\n.*\n\nYou found 1 of 2 words\n$/s,
  );
  expect(stderr).toBe('The list has only 2 words, not 3, so all are played.\n');
});

test('house rules show the clue, change the welcome and take an attempt', () => {
  const args = ['solo', wordFile('word,clue\ncard,you send it'), '--clues', '--relaxed', '--solve'];
  const { stdout } = piped(args, ['', 'c', 'cart', 'card']);
  expect(stdout).toContain('Only misses and wrong attempts use up guesses.');
  expect(stdout).toContain('_ _ _ _\n\nClue: you send it\n');
  expect(stdout).toContain('Guess 1 of 10. Enter a letter: cart\nThe word is not CART');
  expect(stdout).toContain('You WIN on guess 2 of 10!');
});

test('? is free with --hints, and a guess like any other without', () => {
  const file = wordFile('word,clue\ncard,you send it');
  const { stdout } = piped(['solo', file, '--hints'], ['', '?', '?', ...'card']);
  expect(stdout).toMatch(
    /\?\nClue: you send it\nGuess 1 of 10.*\?\nHint: \d+ words fit\. Try [A-Z]\.\nGuess 1 of 10/,
  );
  expect(piped(['solo', file], ['', '?', ...'card']).stdout).toContain('?\nLetters only');
});

test('the review gives odds and par, or says that it does not know the word', () => {
  const review = (word) => piped(['solo', wordFile(word), '--review'], ['', 'e', ...word]).stdout;
  expect(review('card')).toMatch(
    /Review:\n1\. E, miss: [\d,]+ words fitted, \d+% chance\. The best choice, but unlucky.*Par is \d+.*Skill \d+, luck \d+/s,
  );
  expect(review('qzx')).toMatch(/Review: This word is outside the vocabulary[^\d]*$/);
});

test('the computer plays as if typing, the same way for the same seed', () => {
  const file = wordFile('otter\nmaple\nriver');
  const play = () => piped(['duel', file, '--computer', 'easy', '--seed', '1'], alphabets(9));
  const { stdout, status } = play();
  expect(stdout).toMatch(
    /Computer's turn\n-+\n.*\nThe Score for Computer is: 0\n-+\n\nEnter a letter: [a-z]\n/,
  );
  expect([play().stdout, status]).toEqual([stdout, 0]);
});

test('the computer finishes a word in another alphabet, and declines a script without one', () => {
  expect(piped(['duel', wordFile('ёжик'), '--computer', 'hard'], Array(60).fill('z')).stdout).toContain(
    'Computer WINS!',
  );
  expect(piped(['duel', wordFile('图书馆'), '--computer', 'hard'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/alphabet/),
  });
});

test('a challenge code is printed alone and plays in any letter case', () => {
  const { stdout: code } = piped(['challenge', 'niño', '--language', 'es']);
  expect(code).toMatch(/^[\dA-Z-]+\n$/);
  expect(piped(['challenge', '--language', 'es'], ['niño']).stdout).toBe(code);
  expect(piped(['solo', '--code', code.trim().toLowerCase()], ['', ...'nioñ']).stdout).toContain(
    'NIÑO\nYou WIN on guess 4',
  );
});

test('the menu sets up and plays a game on a file, by names or by numbers', () => {
  const typed = ['1', 'player 1', 'Ana', 'WORDS', 'file', wordFile('hi'), '', 'h', 'i', 'q'];
  const { stdout, status } = piped([], typed);
  expect(stdout).toContain('Rounds: All 1, in order');
  expect(stdout).toContain('Ana WINS!');
  expect(status).toBe(0);
});

test('piped games leave nothing behind', () => {
  const home = tempFolder();
  expect(piped(['solo', wordFile('a')], ['', 'a'], { home }).status).toBe(0);
  expect(piped([], ['2', '', '', ...ALPHABET.slice(0, 10)], { home }).status).toBe(0);
  expect(readdirSync(home)).toEqual([]);
});

test('against the computer, the question for a file says what Enter does', () => {
  const { stdout, stderr } = piped(['duel', '--computer', 'easy', '--rounds', '1'], ['', ...alphabets(2)]);
  expect(stderr).toBe('To play the built-in words, just press Enter.\n');
  expect(stdout).toMatch(/^Enter the name of your word file: \nRound: 1/);
});

test('three players each get a score line, and alternate passes the turn after a hit', () => {
  const players = ['Ana', 'Ben', 'Cara'].flatMap((name) => ['--player', name]);
  const { stdout } = piped(['duel', wordFile('book\nab'), ...players, '--alternate'], [...'bokab']);
  expect(stdout.match(/\w+(?='s turn)/g)).toEqual(['Ana', 'Ben', 'Cara', 'Ana', 'Ben']);
  expect(stdout).toMatch(/Ana is: 2\n.*Ben is: 3\n.*Cara is: 1\n-+\n\nBen WINS!\n$/);
});

test('a rematch is offered just before Quit, which is always last', () => {
  const file = wordFile('# Week 1\n\nab\ncd\n\n# Week 2\n\nhi\n', 'term.md');
  const setUp = ['duel', 'words', 'file', file, 'sections', '2', ''];
  const { stdout, status } = piped([], [...setUp, 'h', 'i', 'rematch', 'h', 'i', 'quit']);
  expect(stdout).toMatch(/Player 1 WINS!.*\d\. Rematch\n\d+\. Quit.*Player 2 WINS!/s);
  expect(stdout.match(/\d+\. Quit.*\n\n/g)).toHaveLength(3);
  expect(status).toBe(0);
});

test('a name that fits no item, or two, is asked for again', () => {
  const { stderr, status } = piped([], ['d', 'chess', '99', 'quit']);
  expect(stderr).toMatch(/^.*more of the name\.\n.*or a name\.\n.*or a name\.\n$/);
  expect(status).toBe(0);
});

test.each(['duel', 'solo'])('with Solve, a %s tells a word of the wrong length as that', (mode) => {
  const typed = [...(mode === 'solo' ? [''] : []), 'cards', 'card'];
  const { stdout } = piped([mode, wordFile('card'), '--solve'], typed);
  expect(stdout).toMatch(/cards\n.*wrong number of letters/);
  expect(stdout).not.toContain('Single characters only');
});
