import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Match } from '../../source/match/match.ts';
import { servicesOf } from '../../source/setup/plans.ts';
import { eraseRecord } from '../../source/setup/statistics.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { actionOf } from '../support/games.ts';
import { GIVE_UP, planOf, playOn, playPlan, testMachine } from '../support/machine.ts';

const NEXT = { type: 'next' };
const HOST = { seats: [], isHost: true };
const seat = (number) => ({ seats: [number], isHost: false });
const offered = (match, viewer) => match.snapshotFor(viewer).actions.map(({ type }) => type);

function matchOn(mode, words, options, services = {}) {
  const machine = testMachine();
  return new Match(planOf(machine, mode, words, options), { ...servicesOf(machine), ...services });
}

const AGAINST_COMPUTER = { players: ['Ana', 'Ben', 'Computer'], origin: { computer: 'hard' } };

test('what a viewer is not offered changes nothing, and nobody hears of it', () => {
  const match = matchOn('duel', ['a', 'book']);
  const heard = vi.fn();
  match.subscribe(heard);
  expect([offered(match, seat(0)), offered(match, seat(1))]).toEqual([['guess'], []]);
  for (const viewer of [seat(1), HOST, { seats: [], isHost: false }]) match.send(viewer, actionOf('a'));
  for (const type of ['give-up', 'pass', 'end', 'hint', 'accept']) match.send(seat(0), { type });
  expect([match.game, heard.mock.calls]).toEqual([match.plan.game, []]);

  match.send(seat(0), actionOf('a'));
  match.send(seat(1), NEXT);
  expect(match.game.round.outcome).toBe('found');
  match.send(seat(0), NEXT);
  expect(heard.mock.calls.map(([{ type }]) => type)).toEqual(['guess', 'next']);
});

test.each(['duel', 'solo', 'spell'])('a snapshot of a %s is plain data with no secret', (mode) => {
  const words = [
    ['quartz', 'a stone'],
    ['jovial', 'merry'],
  ];
  const match = matchOn(mode, words, { origin: { file: '/private/list.txt' } });
  const snapshot = playOn(match, 'e', 'a').link.snapshot();
  const text = JSON.stringify({ ...snapshot, screen: { ...snapshot.screen, keys: undefined } });
  expect(text).not.toMatch(/quartz|"[QZ]"|jovial|merry|private/i);
  expect(structuredClone(snapshot)).toEqual(snapshot);
});

test('a move is in the store that the match was passed before anyone hears of it', () => {
  const events = [];
  const recorder = { add: ({ text }) => events.push(`add ${text}`), save: () => events.push('save') };
  const match = matchOn('duel', ['book'], {}, { recorderFor: () => recorder });
  match.subscribe(({ text }) => events.push(`hear ${text}`));
  playOn(match, 'b', '7');
  expect(events).toEqual(['add b', 'save', 'hear b', 'hear 7']);
});

test('the computer takes the last seat, which nobody else can play', async () => {
  const match = playOn(matchOn('duel', ['river'], AGAINST_COMPUTER), 'z', 'q', 'x');
  expect([match.game.turn, match.game.round.guessed]).toEqual([2, ['Z', 'Q']]);
  await new Promise((resolve) => match.subscribe(() => match.game.round.moves.length > 2 && resolve()));
  expect(match.game.round.moves[2].player).toBe(2);
});

test('the computer gives its move up when it is held or everyone leaves, and makes it afterwards', async () => {
  const asked = [];
  const computerEntry = (_view, _level, signal) => new Promise((answer) => asked.push({ signal, answer }));
  const adviserFor = async () => ({ computerEntry });
  const match = playOn(matchOn('duel', ['river'], AGAINST_COMPUTER, { adviserFor }), 'z', 'q');
  const answer = async (count, letter, meanwhile) => {
    await expect.poll(() => asked.length).toBe(count);
    const result = meanwhile?.();
    asked.at(-1).answer(letter);
    return result;
  };
  const leave = match.subscribe(() => {});
  const release = await answer(1, 'a', () => match.holdComputer());
  release();
  await answer(2, 'b', leave);
  match.subscribe(() => {});
  await answer(3, 'c');
  await expect.poll(() => match.game.round.guessed).toEqual(['Z', 'Q', 'C']);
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

test('a saved game comes back with its seats, rules and choices', () => {
  const machine = testMachine();
  const origin = { choice: { sections: ['Week 3'], wordColumn: '2' }, series: { wins: [1, 0, 2], draws: 1 } };
  const plan = planOf(machine, 'duel', ['a', 'b', 'cd'], { players: [...'XYZ'], alternate: true, origin });
  const match = playPlan(machine, plan, 'a', NEXT);
  match.apply({ type: 'pass' });
  playOn(match, GIVE_UP, NEXT, 'c');
  expect(latestUnfinished(machine.folder)).toMatchObject({
    origin,
    game: { scores: [1, 0, 1], turn: 0 },
  });
});
