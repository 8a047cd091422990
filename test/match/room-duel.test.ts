import { expect, test, vi } from 'vitest';
import { de } from '../../source/messages/de/index.ts';
import { en } from '../../source/messages/en/index.ts';
import { lobbyText } from '../../source/messages/room.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import {
  AGAIN,
  END,
  GIVE_UP,
  NEXT,
  namesOnRecord,
  START,
  screenOf,
  stopTheClock,
  waitingAt,
} from '../support/room.ts';

const viewAt = (link) => screenOf(link).view;

async function duel({ hasFullScreen, ...options } = {}) {
  const host = await openRoom({ words: ['at', 'in'], ...options });
  return { ...host, ben: host.join('Ben', { hasFullScreen }) };
}

test('a duel begins when its seats are full, and later guests watch', async () => {
  const { join, ben, play } = await duel({ seats: 3 });
  expect(ben.snapshot()).toMatchObject({ screen: { openSeats: 1 }, waiting: { for: 'seats', count: 1 } });
  join('Cara');
  const dev = join('Dev');
  expect(viewAt(dev).players).toEqual(['Ana', 'Ben', 'Cara']);
  expect(dev.snapshot()).toMatchObject({
    screen: { seats: [] },
    actions: [],
    waiting: { for: 'players', names: ['Ana'] },
  });
  for (const guest of [ben, dev]) playAt(guest, 'a', { type: 'pass' }, GIVE_UP, END);
  expect(play().screen.view).toMatchObject({ guessed: [], turn: 0, ending: undefined, isOver: false });
});

test('the host may begin with seats still open, but not alone', async () => {
  const { play, join } = await openRoom({ seats: 4 });
  expect(play(START).screen.type).toBe('lobby');
  join('Ben');
  expect(play(START).screen.view.players).toEqual(['Ana', 'Ben']);
});

test('a finished word stays up for the full screens, even if the next player has none', async () => {
  const { guess, ben } = await duel({ hasFullScreen: true });
  const pass = stopTheClock();
  guess('at');
  pass(3900);
  expect(viewAt(ben).roundNumber).toBe(1);
  pass(100);
  expect(viewAt(ben).roundNumber).toBe(2);
});

test('a quick Enter does not snatch a finished word away, whatever the time of day does', async () => {
  const { play, guess, ben } = await duel({ hasFullScreen: true });
  const pass = stopTheClock();
  guess('z');
  playAt(ben, ...'at');
  expect(waitingAt(play())).toBe('Waiting for Ben to go on');
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(playAt(ben, NEXT).screen.view.roundNumber).toBe(1);
  pass(1500);
  expect(viewAt(ben).roundNumber).toBe(2);
});

test("a missing player's turn passes by itself only when no host is there to do it", async () => {
  const { room, guess, ben } = await duel();
  const pass = stopTheClock();
  guess('z');
  ben.leave();
  pass(60_000);
  expect(waitingAt(room.host.snapshot())).toBe('Waiting for Ben, who is away');
  room.markUnattended();
  pass(30_000);
  expect(viewAt(room.host).turn).toBe(0);
});

test('a rematch goes straight on down the file, moves the first turn on and keeps the series', async () => {
  const { play, ben } = await duel({ rounds: 1 });
  play(...'at');
  const seen = [];
  ben.subscribe(() => seen.push(screenOf(ben).type));
  play(AGAIN);
  expect(new Set(seen)).toEqual(new Set(['board']));
  expect(screenOf(ben)).toMatchObject({ view: { turn: 1 }, series: { wins: [1, 0] } });
  expect(playAt(ben, ...'in').screen.view.ending.word).toBe('IN');
});

test('a rematch with too few waits in the lobby for another', async () => {
  const { play, ben, join } = await duel();
  play(END);
  ben.leave();
  play(AGAIN);
  expect(waitingAt(play({ type: 'remove', name: 'Ben' }))).toBe('Waiting for 1 more player');
  expect(screenOf(join('Cara'))).toMatchObject({ view: { players: ['Ana', 'Cara'] }, series: undefined });
});

test('the turn skips a removed guest, and the others play on without them on the record', async () => {
  const { play, join, machine } = await duel({ words: ['at'], seats: 3 });
  const cara = join('Cara');
  play('z', { type: 'remove', name: 'Ben' });
  expect(playAt(cara, ...'at').screen.view.isOver).toBe(true);
  expect(namesOnRecord(machine)).toEqual(['Ana', 'Cara']);
});

test('a duel that a removal leaves with one player ends, and is no win', async () => {
  const { play, machine } = await duel();
  expect(play('a', { type: 'remove', name: 'Ben' }).screen.view.isOver).toBe(true);
  expect(readStatistics(machine).duel.played).toBe(0);
});

test("a review lists no word of the host's file", async () => {
  const letters = [...'abcdefghijklmnopqrstuvwxy'];
  const others = letters.flatMap((one) => letters.map((other) => `zzz${one}${other}`));
  const { guess, ben } = await duel({ words: ['cat', 'cot', ...others], rounds: 1 });
  guess('cat');
  const review = await ben.review();
  expect(review.guesses[0].fitsBefore).toBe(2);
  expect(JSON.stringify(review)).not.toContain('COT');
});

test("the lobby names the words' language to those whose screens are in another", async () => {
  async function lobbies(options) {
    const { room } = await openRoom(options);
    return [en, de].map((messages) => lobbyText(screenOf(room.host), messages)).join(' | ');
  }
  expect(await lobbies({ game: 'race', pack: 'all', language: 'de' })).toMatch(/in German\. \|.*Punkte\.$/);
  expect(await lobbies({ pack: 'all' })).toMatch(/words\. \|.*auf Englisch\.$/);
  expect(await lobbies({ words: ['at', 'in'] })).not.toMatch(/are in|Geraten/);
});
