import { expect, test } from 'vitest';
import { wordFile } from '../support/files.ts';
import { piped } from '../support/piped.ts';

function spoken(args, lines) {
  const { stdout, status } = piped([...args, '--screen-reader'], lines);
  expect([stdout.match(/_|--|●|○/), status]).toEqual([null, 0]);
  return stdout;
}

test('a duel is told in sentences', () => {
  const said = spoken(['duel', wordFile('papaya'), '--player', 'Ana'], [...'pzp', 'xy', ...'ay']);
  expect(said).toContain("6 letters: blank, blank, blank, blank, blank, blank\nAna's turn.");
  expect(said).toContain(
    'P is in the word twice, at positions 1 and 3. Ana scores 2 points and has 2 points.\n6 letters: P, blank, P, blank, blank, blank',
  );
  expect(said).toContain('Z is not in the word.');
  expect(said).toContain('Player 2 loses 1 point and has minus 1 point.');
  expect(said).toContain('xy\nSingle characters only.');
  expect(said).toMatch(/The word was PAPAYA.*Ana has 6 points\. Player 2 has minus 1 point\.\nAna WINS!/s);
});

test('commands cost no guess, with or without their slash', () => {
  const commands = ['/board', '/letters', '/score', '/help', '?', 'HELP', '/nonsense'];
  const said = spoken(
    ['solo', wordFile('ice cream - ice cream is cold'), '--clues'],
    ['', 'c', 'z', ...commands, '/give-up'],
  );
  expect(said).toContain(
    '/board\n8 letters: blank, C, blank, space, C, blank, blank, blank, blank\nClue: blank',
  );
  expect(said).toContain('In the word: C. Not in the word: Z.');
  expect(said.match(/These commands are free/g)).toHaveLength(4);
  expect(said).toContain('Guess 3 of 12. Enter a letter: /give-up\nThe word was ICE CREAM');
});

test('quit leaves without showing the word, unless it may be the word', () => {
  expect(spoken(['solo', wordFile('maple')], ['', 'quit'])).not.toContain('MAPLE');
  expect(spoken(['solo', wordFile('quit'), '--solve'], ['', 'quit'])).toContain('You WIN on guess 1');
});

test('it says when the word can no longer be won, and reads a daily result in words', () => {
  const said = spoken(['daily', '--date', '2026-01-01'], ['', 'k', ...'12345678', '/give-up']);
  expect(said).toMatch(/8\nLetters only\.\n.*\nToo few guesses are left to win/);
  expect(said).toContain('hit, miss, miss');
});

test('without the flag, the same entries cost guesses as they always did', () => {
  expect(piped(['solo', wordFile('a')], ['', '/help', 'quit', 'a']).stdout).toContain('You WIN on guess 3');
});
