import { describe, expect, test } from 'vitest';
import { isOver, play } from '../../source/engine/game.ts';
import { resultOf } from '../../source/engine/result.ts';
import { viewOf } from '../../source/engine/view.ts';
import { after, duel, solo } from '../support/games.ts';

const NEXT = { type: 'next' };
const HINT = { type: 'hint' };

describe('the rule table, after a hit on K and a miss on Z', () => {
  // entry, verdict, duel points, passes the turn, uses a guess, uses one when relaxed
  const table = [
    ['e', 'hit', 2, false, true, false],
    [' T ', 'hit', 2, false, true, false],
    ['l', 'hit', 1, false, true, false],
    ['a', 'miss', 0, true, true, true],
    ['k', 'repeat', -1, true, true, false],
    ['Z', 'repeat', -1, true, true, false],
    ['7', 'not-a-letter', 0, false, true, false],
    ['👩‍👩‍👧', 'not-a-letter', 0, false, true, false],
    ['cat', 'too-long', 0, false, true, false],
    ['kettle', 'too-long', 0, false, true, false],
  ];

  test.each(table)('%j is a %s', (entry, verdict, points, passes, uses, usesRelaxed) => {
    const contest = after(duel(['kettle']), 'k', 'z', entry);
    expect(contest.event.move.verdict).toBe(verdict);
    expect(contest.scores).toEqual([1, points]);
    expect(contest.turn).toBe(passes ? 0 : 1);
    expect(after(solo(['kettle']), 'k', 'z', entry).round.guessesUsed).toBe(uses ? 3 : 2);
    expect(after(solo(['kettle'], { relaxed: true }), 'k', 'z', entry).round.guessesUsed).toBe(
      usesRelaxed ? 2 : 1,
    );
  });

  test.each([duel, solo])('an empty entry changes nothing', (start) => {
    const game = start(['kettle']);
    expect(after(game, '', '   ')).toBe(game);
  });

  test('a duel asks again after a malformed entry, and keeps it out of the history', () => {
    expect(after(duel(['kettle']), '7', 'cat').round.moves).toEqual([]);
  });
});

describe('a duel', () => {
  test('whoever finishes a word starts the next, with the letters reset and the scores kept', () => {
    const game = after(duel(['ab', 'ab']), 'z', 'a', 'b', NEXT);
    expect([game.turn, game.scores, game.round.guessed]).toEqual([1, [0, 2], []]);
    expect(after(game, 'a').scores).toEqual([0, 3]);
  });

  test('no number of misses ends a round', () => {
    expect(after(duel(['ab']), ...'cdefghijklmnopqrstuvwxyz').round.outcome).toBeUndefined();
  });

  test('a finished word takes no guesses, and an unfinished one cannot be skipped', () => {
    const game = duel(['a', 'b']);
    expect(play(game, NEXT)).toBe(game);
    const finished = after(game, 'a');
    expect(after(finished, 'z')).toBe(finished);
  });

  test('giving up shows the word, scores nothing and keeps the turn', () => {
    const view = viewOf(after(duel(['book', 'cat']), 'z', 'o', { type: 'give-up' }));
    expect([view.ending, view.scores, view.turn]).toEqual([
      { outcome: 'given-up', word: 'BOOK', written: 'BOOK' },
      [0, 2],
      1,
    ]);
  });

  test('the result names the winner, a draw, or an early end', () => {
    expect(resultOf(after(duel(['book']), ...'baok'))).toMatchObject({
      winner: 1,
      words: [{ points: [1, 3] }],
    });
    expect(resultOf(after(duel(['book']), ...'baoqk')).winner).toBeUndefined();
    expect(resultOf(after(duel(['book']), 'b', { type: 'end' }))).toMatchObject({
      winner: 0,
      endedEarly: true,
    });
    expect(resultOf(after(duel(['book']), 'b')).words).toEqual([]);
  });
});

describe('Guess Master', () => {
  test.each([
    ['cat', 10],
    ['kettle', 10],
    ['teacher', 11],
    ['ice cream', 12],
    ['straße', 11],
  ])('%s gets %i guesses', (word, limit) => {
    expect(viewOf(solo([word])).guessLimit).toBe(limit);
  });

  test('the last guess can win, and otherwise loses', () => {
    const last = after(solo(['jump']), ...'abcdefjum');
    expect(isOver(last)).toBe(false);
    expect(after(last, 'p').round.outcome).toBe('found');
    expect(after(last, 'x').round.outcome).toBe('out-of-guesses');
  });

  test('a hint is free, gives an unseen clue first, and marks the word as helped', () => {
    const game = solo([['jump', 'leap']]);
    expect(viewOf(game).clue).toBeUndefined();
    expect(viewOf(play(game, HINT))).toMatchObject({
      event: { type: 'clue' },
      clue: 'leap',
      helped: true,
      guessesUsed: 0,
    });
    expect(after(game, HINT, HINT).event.type).toBe('hint');
    expect(play(solo(['jump']), HINT).event.type).toBe('hint');
    expect(play(solo([['jump', 'leap']], { clues: true }), HINT).event.type).toBe('hint');
    expect(viewOf(play(duel([['jump', 'leap']]), HINT)).clue).toBeUndefined();
  });
});

describe('solving', () => {
  const solve = { solve: true };

  test('in a duel scores each hidden letter, or passes the turn', () => {
    const game = after(duel(['ice cream'], solve), 'c');
    expect(after(game, 'Ice-Cream')).toMatchObject({ scores: [8, 0], round: { outcome: 'found' } });
    expect(after(game, 'ice dream')).toMatchObject({ scores: [2, 0], turn: 1 });
    expect(after(game, 'ice')).toMatchObject({ turn: 0, event: { type: 'asked-again' } });
  });

  test('in Guess Master uses one guess, even when relaxed if it is wrong', () => {
    expect(after(solo(['card'], solve), 'cart', 'card').round).toMatchObject({
      guessesUsed: 2,
      outcome: 'found',
    });
    expect(after(solo(['card'], { ...solve, relaxed: true }), 'cart').round.guessesUsed).toBe(1);
  });

  test('needs two letters or more', () => {
    expect(after(solo(['a1'], solve), 'a1').event.move.verdict).toBe('too-long');
  });
});

test('the view says when too few guesses are left to win', () => {
  const canWin = (misses, rules) =>
    viewOf(after(solo(['book'], rules), ...'zyxwvutsr'.slice(0, misses))).canWin;
  expect([canWin(7), canWin(8)]).toEqual([true, false]);
  expect([canWin(9, { solve: true }), canWin(9, { relaxed: true })]).toEqual([true, true]);
  expect(viewOf(after(duel(['book']), ...'zyxwvutsrqp')).canWin).toBe(true);
});
