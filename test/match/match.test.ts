import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { HOST, Match } from '../../source/match/match.ts';
import { eraseRecord } from '../../source/setup/statistics.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { actionOf } from '../support/games.ts';
import { GIVE_UP, planOf, playOn, playPlan, testMachine } from '../support/machine.ts';

const NEXT = { type: 'next' };

function duelOn(words, options, pace) {
  const machine = testMachine();
  return new Match(machine, planOf(machine, 'duel', words, options), { pace });
}

const AGAINST_COMPUTER = { players: ['Ana', 'Ben', 'Computer'], origin: { computer: 'hard' } };

test('an action from the wrong seat changes nothing, and nobody hears of it', () => {
  const match = duelOn(['a', 'book']);
  const heard = vi.fn();
  match.subscribe(heard);
  match.act(1, actionOf('a'));
  match.act(HOST, actionOf('a'));
  for (const type of ['give-up', 'pass', 'end']) match.act(0, { type });
  match.actFor({ seats: [], isHost: false }, actionOf('a'));
  expect([match.game, match.actions, heard.mock.calls]).toEqual([match.plan.game, [], []]);

  match.act(0, actionOf('a'));
  match.act(1, NEXT);
  expect(match.game.round.outcome).toBe('found');
  match.act(0, NEXT);
  match.act(HOST, { type: 'pass' });
  expect(match.game.turn).toBe(1);
  expect(heard.mock.calls.flat()).toEqual([actionOf('a'), NEXT, { type: 'pass' }]);
});

test('the computer takes the last seat, which nobody else can play', async () => {
  const match = playOn(duelOn(['river'], AGAINST_COMPUTER), 'z', 'q', 'x');
  match.act(2, actionOf('x'));
  expect([match.isComputersTurn, match.game.round.guessed]).toEqual([true, ['Z', 'Q']]);
  await new Promise((resolve) => match.subscribe(() => match.isComputersTurn || resolve()));
  expect(new Set(match.game.round.moves.slice(2).map(({ player }) => player))).toEqual(new Set([2]));
});

test('the computer waits while it is held or nobody is there', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const match = playOn(duelOn(['river'], AGAINST_COMPUTER, 1000), 'z', 'q');
  const counts = [vi.getTimerCount()];
  const counted = (result) => counts.push(vi.getTimerCount()) && result;
  const leave = counted(match.subscribe(() => {}));
  const release = counted(match.holdComputer());
  counted(release());
  counted(leave());
  vi.useRealTimers();
  expect(counts).toEqual([0, 1, 0, 1, 0]);
});

test('a game with no move stores nothing', () => {
  const machine = testMachine();
  const match = playPlan(machine, planOf(machine, 'duel', ['book']), '7', 'cat', { type: 'end' });
  expect([match.isSaved, readdirSync(machine.home)]).toEqual([false, []]);
});

test('a game stops calling itself saved once another window has erased the record', () => {
  const machine = testMachine();
  const match = playPlan(machine, planOf(machine, 'duel', ['book']), 'b');
  expect(match.isSaved).toBe(true);
  eraseRecord(testMachine(machine.home));
  expect(match.isSaved).toBe(false);
  expect(playOn(match, 'o').isSaved).toBe(false);
  expect(machine.warnings).toEqual([expect.stringContaining('no longer saved')]);
});

test('a saved game comes back with its seats, rules, choices and the date of each round', () => {
  const machine = testMachine();
  const origin = { choice: { sections: ['Week 3'], wordColumn: '2' }, series: { wins: [1, 0, 2], draws: 1 } };
  const plan = planOf(machine, 'duel', ['a', 'b', 'cd'], { players: [...'XYZ'], alternate: true, origin });
  const match = playPlan(machine, plan, 'a', NEXT, { type: 'pass' });
  machine.setClock('2026-06-17T00:01:00');
  playOn(match, GIVE_UP, NEXT, 'c');
  expect(latestUnfinished(machine.folder)).toMatchObject({
    origin,
    game: { scores: [1, 0, 1], turn: 0 },
    roundDates: ['2026-06-15', '2026-06-17'],
  });
});
