import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eraseRecord } from '../../source/setup/statistics.ts';
import { glanceAtLatest } from '../../source/storage/saved-games.ts';
import { tempFolder } from '../support/files.ts';
import { LOOPBACK, openRoom, playAt } from '../support/hosting.ts';
import { planOf, playPlan, testMachine } from '../support/machine.ts';
import {
  AGAIN,
  END,
  keyOf,
  LOCK,
  NEXT,
  offersAt,
  problemAt,
  START,
  screenOf,
  stopTheClock,
  waitingAt,
} from '../support/room.ts';

const words = [
  ['book', 'to read'],
  ['cat', 'a pet'],
];
const GAMES = [
  ['a duel', { words, seats: 3 }, ['b'], 'host'],
  ['a race', { game: 'race', words }, ['b']],
  [
    'own words',
    { game: 'race', 'own-words': true, watch: true },
    [{ type: 'set-word', word: 'dog', clue: 'barks' }],
  ],
  ['a practice', { game: 'practice', words }, ['bok', NEXT]],
  ['a test', { game: 'test', words }, ['bok']],
];

/** Opens what is on the disk at this moment, as after a crash. */
function reopen({ machine }, flags) {
  const home = tempFolder();
  cpSync(machine.home, home, { recursive: true, preserveTimestamps: true });
  return openRoom({ machine: testMachine(home, '2026-06-15T13:00:00'), resume: true, ...flags });
}

test.each(GAMES)('%s goes on from its lobby, its start and its last move', async (_, flags, steps, mover) => {
  const first = await openRoom({ ...flags, port: 2300, listen: '127.0.0.2' });
  const [ben, cara] = ['Ben', 'Cara'].map((name) =>
    name === 'Ben' || mover !== 'host' ? first.join(name) : undefined,
  );
  const moments = [[], [[first.room.host, START]], [[mover ? first.room.host : ben, ...steps]]];
  for (const moves of moments) {
    for (const move of moves) playAt(...move);
    const second = await reopen(first);
    expect(second).toMatchObject({ port: 2300, webPort: 2301, addresses: ['127.0.0.2'] });
    if (cara) second.join('Cara', { key: keyOf(cara) });
    expect(screenOf(second.join('Ben', { key: keyOf(ben) }))).toEqual(screenOf(ben));
  }
});

test('a move is on the disk before any screen hears of it', async () => {
  const first = await openRoom({ game: 'race' });
  const ben = first.join('Ben');
  first.play(START);
  const reopened = [];
  ben.subscribe(() => reopened.push(reopen(first)));
  playAt(ben, 'b');
  expect(screenOf((await reopened[0]).join('Ben', { key: keyOf(ben) })).own.guessed).toEqual(['B']);
});

test('the lock, a new name and a removal are kept, and flags can move the room', async () => {
  const first = await openRoom({ game: 'race', listen: '127.0.0.2' });
  const [ben] = ['Ben', 'Cara'].map((name) => first.join(name));
  first.play(START, LOCK, { type: 'rename', name: 'Ben', to: 'Benji' }, { type: 'remove', name: 'Cara' });
  const second = await reopen(first, { port: 2400, listen: LOOPBACK });
  expect(second).toMatchObject({ port: 2400, webPort: 2401, addresses: [LOOPBACK] });
  expect(problemAt(second.join('Cara').snapshot())).toContain('locked');
  const back = second.join('Benji', { key: keyOf(ben) });
  expect(screenOf(back).racers.map(({ name }) => name)).toEqual(['Ana', 'Benji']);
});

test('the first one back does not end the word for those who are still joining', async () => {
  const first = await openRoom({ game: 'race' });
  first.join('Ben');
  first.play(START);
  const pass = stopTheClock();
  const second = await reopen(first);
  second.guess('bok');
  pass(14_000);
  expect(second.play().screen.phase).toBe('guessing');
  pass(1000);
  expect(second.play().screen.phase).toBe('shown');
});

test('nobody waits for a player who has erased their record', async () => {
  const first = await openRoom({ game: 'race' });
  first.join('Ben');
  first.play(START);
  await first.close();
  eraseRecord(first.machine, 'Ben');
  const second = await reopen(first);
  const waits = [];
  second.room.host.subscribe(() => waits.push(waitingAt(second.room.host.snapshot())));
  expect(second.guess('bok').screen.phase).toBe('shown');
  expect(waits.join()).not.toContain('erased');
});

test('a game goes on, and is played again, though its file has gone', async () => {
  const first = await openRoom({ game: 'race', words });
  first.play(START);
  rmSync(first.room.options.argument[0]);
  const second = await reopen(first);
  expect(second.play(END, AGAIN, NEXT).screen.word).toBe('CAT');
});

test("the host can take a guest's seat in a race, and leave their own to be asked for", async () => {
  const first = await openRoom({ game: 'race' });
  const ben = first.join('Ben');
  first.play(START);
  playAt(ben, 'k');
  const second = await reopen(first, { player: ['ben'] });
  expect(second.play().screen.own.guessed).toEqual(['K']);
  expect(screenOf(second.join('Ana'))).toMatchObject({ type: 'key', isAway: true });
});

test('a room is opened before an older duel at one keyboard, and that duel once the room is done', async () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'duel', ['older']), 'z');
  const first = await openRoom({ machine, game: 'race' });
  expect((await reopen(first)).play().room.game).toBe('race');
  await first.close();
  const second = await reopen(first);
  const ben = second.join('Ben', { key: '' });
  second.play({ type: 'admit', name: 'Ben' });
  expect([screenOf(ben).view.guessed, offersAt(ben)]).toEqual([['Z'], ['guess']]);
});

test('a long race that was left is not offered as a game to continue at one keyboard', async () => {
  const { machine, play, join, close } = await openRoom({ game: 'race', watch: true, relaxed: true });
  const ben = join('Ben');
  play(START);
  playAt(ben, ...Array(300).fill('z'.repeat(500)));
  await close();
  expect(glanceAtLatest(machine.folder)).toBeUndefined();
});

test('a room that is closed is kept only while its game is unfinished', async () => {
  const first = await openRoom({ game: 'race' });
  first.play(START);
  await first.close();
  const second = await reopen(first);
  second.play(END);
  await second.close();
  await expect(reopen(second)).rejects.toThrow('no unfinished game');
});
