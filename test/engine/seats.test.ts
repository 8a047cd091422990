import { expect, test } from 'vitest';
import { resultOf } from '../../source/engine/result.ts';
import { after, duel, solo } from '../support/games.ts';

const NEXT = { type: 'next' };
const PASS = { type: 'pass' };

const turnsOf = (game) => game.round.moves.map(({ player }) => player);

test('the turn passes round a table of six', () => {
  expect(turnsOf(after(duel(['cat'], { seats: 6 }), ...'zyxcwvua'))).toEqual([0, 1, 2, 3, 3, 4, 5, 0]);
});

test('a rematch can begin at any seat', () => {
  expect([1, 2, 3].map((firstTurn) => duel(['cat'], { seats: 3, firstTurn }).turn)).toEqual([1, 2, 0]);
});

test('the highest score wins, and a shared one is a draw', () => {
  const winnerAfter = (entries) => resultOf(after(duel(['book'], { seats: 3 }), ...entries)).winner;
  expect(winnerAfter('bzkyo')).toBe(2);
  expect(winnerAfter('zbkyo')).toBeUndefined();
});

test('a player who was removed neither wins nor draws', () => {
  const winnerAfter = (...steps) => resultOf(after(duel(['book'], { seats: 3 }), ...steps)).winner;
  const removal = { type: 'remove', seat: 0 };
  expect(winnerAfter('b', 'o', removal, 'k')).toBe(1);
  expect(winnerAfter('o', removal, 'b', 'k')).toBe(1);
});

test('a pass moves the turn on and costs nothing', () => {
  const game = after(duel(['cat'], { seats: 3 }), 'z', PASS);
  expect(game).toMatchObject({ turn: 2, scores: [0, 0, 0], event: { type: 'passed', player: 1 } });
  expect(turnsOf(game)).toEqual([0]);
});

test('there is no pass alone, or once the word is over', () => {
  for (const game of [solo(['cat']), after(duel(['a', 'b']), 'a')]) expect(after(game, PASS)).toBe(game);
});

test('alternate: a hit passes the turn, and the next word begins with the next player', () => {
  const game = after(duel(['book', 'cat'], { seats: 3, alternate: true }), ...'o7zbk');
  expect([turnsOf(game), game.scores]).toEqual([
    [0, 1, 2, 0],
    [3, 0, 1],
  ]);
  expect(after(game, NEXT).turn).toBe(1);
});

test('alternate: so does solving the word', () => {
  const game = after(duel(['book', 'cat'], { alternate: true, solve: true }), 'book', NEXT);
  expect([game.scores, game.turn]).toEqual([[4, 0], 1]);
});
