import { expect, test, vi } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { farewellLines } from '../../source/messages/room.ts';
import { openRoom, playAt, presentIn } from '../support/hosting.ts';
import { planOf, testMachine, win } from '../support/machine.ts';
import {
  keyOf,
  LOCK,
  offersAt,
  problemAt,
  START,
  screenOf,
  stopTheClock,
  waitingAt,
} from '../support/room.ts';

/** A race in play, in which Ben has guessed once. */
async function race(options) {
  const host = await openRoom({ game: 'race', ...options });
  const ben = host.join('Ben');
  host.play(START);
  playAt(ben, 'b');
  return { ...host, ben, ...ben.snapshot().room.you };
}

const wrongKey = (key) => `${(Number(key) + 1) % 10_000}`.padStart(4, '0');

test('a guest who leaves is told their key, and a name alone does not take the seat', async () => {
  const { ben, key, join } = await race();
  ben.leave();
  expect(farewellLines(screenOf(ben), en).join('\n')).toContain(`Your key is ${key}`);
  const other = join('ben');
  expect(playAt(other, 'z')).toMatchObject({ screen: { type: 'key', name: 'Ben', isAway: true } });
  expect(other.snapshot().room).toBeUndefined();
  expect(screenOf(join('BEN', { key: ` ${key} ` })).own.guessed).toEqual(['B']);
});

test.each(['key', 'token'])(
  'the %s takes a seat from a dead connection in a full, locked room',
  async (kind) => {
    const host = await race();
    for (let count = 2; count < 100; count++) host.join(`Pupil ${count}`);
    expect(problemAt(host.join('One more'))).toContain('full, with 100 players');
    host.play(LOCK);
    const back = host.join('Ben', { key: host[kind] });
    expect(screenOf(host.ben)).toMatchObject({ type: 'gone', reason: 'replaced' });
    playAt(host.ben, 'z');
    host.ben.leave();
    expect(playAt(back, 'o').screen.own.guessed).toEqual(['B', 'O']);
  },
);

test('a first Join that is sent again with its token takes the same seat', async () => {
  const host = await race();
  const key = 'a1'.repeat(18);
  const unheard = host.join('Cara', { key });
  expect(host.join('Cara', { key }).snapshot().room.you).toMatchObject({ name: 'Cara', token: key });
  expect(screenOf(unheard).reason).toBe('replaced');
  expect(screenOf(host.join('Cara', { key: 'b2'.repeat(18) })).type).toBe('key');
});

test('in a full room, the place of someone who has gone and is in no game goes to a newcomer', async () => {
  const { join } = await openRoom({ game: 'test' });
  const [first] = Array.from({ length: 100 }, (_, count) => join(`Pupil ${count}`));
  first.leave();
  const knocker = join('Pupil 0', { key: '' });
  expect(screenOf(join('Late')).type).toBe('lobby');
  expect(screenOf(knocker).type).toBe('name');
});

test('without the key the host is asked, one at a time, and may say no or yes', async () => {
  const { ben, join, play } = await race();
  ben.leave();
  const first = join('Ben', { key: '' });
  expect(waitingAt(first.snapshot())).toBe('Waiting for the host to let you in');
  expect(problemAt(join('Ben', { key: '' }))).toContain('Someone else has asked');
  playAt(first, { type: 'admit', name: 'Ben' });
  expect(play({ type: 'admit', name: 'Cara' }).room.knocking).toEqual(['Ben']);
  play({ type: 'refuse', name: 'Ben' });
  expect(first.snapshot()).toMatchObject({
    screen: { type: 'name' },
    problem: { code: 'seatRefused' },
  });

  const second = join('Ben', { key: '' });
  expect(play({ type: 'admit', name: 'ben' }).room.knocking).toEqual([]);
  expect(screenOf(second).own.guessed).toEqual(['B']);
});

test('a seat in use cannot be asked for, and a knock ends when its owner is back or the knocker goes', async () => {
  const { ben, key, join, room } = await race();
  const pass = stopTheClock();
  expect(screenOf(join('Ben', { key: '' })).type).toBe('name');
  ben.leave();
  const impatient = join('Ben', { key: '' });
  pass(1000);
  expect(room.host.snapshot().room.knocking).toEqual(['Ben']);
  impatient.leave();
  pass(1000);
  expect(room.host.snapshot().room.knocking).toEqual([]);
  const knocker = join('Ben', { key: '' });
  join('Ben', { key });
  expect(problemAt(knocker)).toBe('Ben has come back.');
});

test('five wrong keys shut a seat for ten minutes, whatever the time of day does', async () => {
  const { key, token, join } = await race();
  const pass = stopTheClock();
  for (let count = 0; count < 5; count++)
    expect(problemAt(join('Ben', { key: wrongKey(key) }))).toBe('That is not the key.');
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(problemAt(join('Ben', { key }))).toContain('Too many wrong keys');
  expect(screenOf(join('Ben', { key: token })).type).toBe('race');
  pass(600_000);
  expect(screenOf(join('Ben', { key })).type).toBe('race');
});

test('wrong keys are limited across seats too', async () => {
  const { key, join } = await race();
  for (let count = 0; count < 30; count++) {
    const name = `Pupil ${count}`;
    join(name, { key: wrongKey(keyOf(join(name))) });
  }
  expect(problemAt(join('Ben', { key }))).toContain('Too many wrong keys');
});

test("a slip that is no key, or another room's token, uses up no try", async () => {
  const { key, join } = await race();
  for (let count = 0; count < 6; count++) {
    expect(problemAt(join('Ben', { key: 'Benny' }))).toContain('A key is 4 digits');
    expect(problemAt(join('Ben', { key: crypto.randomUUID() }))).toBeUndefined();
  }
  expect(screenOf(join('Ben', { key })).type).toBe('race');
});

test.each([
  ['ANA', 'Ana is here already'],
  ['A\u200Bna', 'Ana is here already'],
  ['computer', 'kept for the computer'],
  ['(removed)', 'kept for the computer'],
  [' \u2800', 'Type a name'],
  ['x'.repeat(25), 'too long'],
])('the name %j gets no seat', async (name, reason) => {
  const host = await openRoom();
  expect(problemAt(host.join(name))).toContain(reason);
  expect(presentIn(host)).toEqual(['Ana']);
});

test('names that share one record cannot both sit down', async () => {
  const { join } = await race();
  join('ali');
  expect(screenOf(join('ALİ'))).toEqual({ type: 'key', name: 'ali', isAway: false });
});

test('a name with a record keeps its spelling, and is marked for the host alone', async () => {
  const machine = testMachine();
  win(machine, planOf(machine, 'solo', ['at'], { players: ['McKay'] }));
  const { join, play } = await openRoom({ machine, game: 'test' });
  const guest = join('MCKAY');
  join('Ben');
  const marks = ({ room }) => room.people.map(({ name, lastHere }) => [name, lastHere]);
  expect(marks(guest.snapshot())[0]).toEqual(['McKay', undefined]);
  expect(marks(play({ type: 'rename', name: 'mckay', to: 'Mckay' }))).toEqual([
    ['Mckay', '2026-06-15'],
    ['Ben', undefined],
  ]);
});

test('a locked room turns newcomers away until it is unlocked', async () => {
  const { join, play } = await race();
  play(LOCK);
  expect(problemAt(join('Cara'))).toContain('locked');
  play(LOCK);
  expect(screenOf(join('Cara')).type).toBe('race');
});

test('a renamed guest keeps their board and key, and cannot be given a name that is taken', async () => {
  const { ben, key, join, play } = await race();
  expect(problemAt(play({ type: 'rename', name: 'Ben', to: 'ana' }))).toContain('Ana is here already');
  expect(problemAt(play({ type: 'rename', name: 'Bob', to: 'Rob' }))).toBe('No guest is called Bob.');
  play({ type: 'rename', name: 'ben', to: ' Ben  B ' });
  expect(ben.snapshot().room.you.name).toBe('Ben B');
  expect(screenOf(join('Ben B', { key })).own.guessed).toEqual(['B']);
  expect(screenOf(join('Ben')).own.guessed).toEqual([]);
});

test('a removed guest is put out, leaves no name on any screen, and their page cannot come back', async () => {
  const { ben, token, join, play } = await race({ frontEnd: 'full-screen' });
  expect(JSON.stringify(play({ type: 'remove', name: 'Ben' }))).not.toContain('Ben');
  expect(farewellLines(screenOf(ben), en)).toEqual(['The host has removed you from the room.']);
  expect(screenOf(join('Ben', { key: token })).reason).toBe('removed');
});

test("a guest has none of the host's powers", async () => {
  const { ben, join, room } = await race();
  join('Cara');
  expect(offersAt(ben)).toEqual(['guess', 'give-up']);
  const before = room.host.snapshot();
  for (const type of [
    'lock',
    'next',
    'end',
    'start',
    'again',
    'remove',
    'rename',
    'marks',
    'computer',
    'join',
  ])
    ben.send({ type, name: 'Cara', to: 'Dev', level: 'easy' });
  expect(playAt(room.host, { type: 'back' })).toEqual(before);
});

test('closing tells everyone, and whoever comes too late', async () => {
  const { ben, key, join, close } = await race();
  await close();
  expect(farewellLines(screenOf(ben), en).join(' ')).toMatch(
    new RegExp(`saved.*Your key is ${key}.*closed the game`),
  );
  expect(screenOf(join('Cara')).reason).toBe('closed');
});
