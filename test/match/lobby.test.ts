import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { viewOf } from '../../source/engine/view.ts';
import { Lobby } from '../../source/match/lobby.ts';
import { gameForm } from '../../source/setup/forms/game-form.ts';
import { planOf, playOn, testMachine } from '../support/machine.ts';

afterEach(() => vi.useRealTimers());

/** Ana hosts in plain mode, and Ben has joined. */
function lobbyOf({ hasFullScreen = false, words = ['at', 'in'], ...extra } = {}) {
  const machine = { ...testMachine(), frontEnd: 'plain' };
  const plan = {
    ...planOf(machine, 'duel', words, { origin: extra.origin }),
    fileEntries: extra.fileEntries,
  };
  const lobby = new Lobby(machine, plan, 2, ['Ana']);
  onTestFinished(() => lobby.close());
  const ben = { hasFullScreen };
  lobby.join(ben, 'Ben');
  return { lobby, ben, match: lobby.match };
}

test('a finished word stays up for the full screens, even if the next player has none', () => {
  vi.useFakeTimers();
  const { match } = lobbyOf({ hasFullScreen: true });
  playOn(match, ...'at');
  vi.advanceTimersByTime(3900);
  expect(viewOf(match.game).roundNumber).toBe(1);
  vi.advanceTimersByTime(100);
  expect(viewOf(match.game).roundNumber).toBe(2);
});

test('a quick Enter does not snatch a finished word from the other screens', () => {
  vi.useFakeTimers();
  const { match } = lobbyOf({ hasFullScreen: true });
  playOn(match, ...'at', { type: 'next' });
  expect(viewOf(match.game).roundNumber).toBe(1);
  vi.advanceTimersByTime(1500);
  expect(viewOf(match.game).roundNumber).toBe(2);
});

test("a missing player's turn passes by itself only when no host is there to do it", () => {
  vi.useFakeTimers();
  const { lobby, ben, match } = lobbyOf();
  playOn(match, 'z');
  lobby.leave(ben);
  vi.advanceTimersByTime(60_000);
  expect(match.game.turn).toBe(1);
  lobby.markUnattended();
  vi.advanceTimersByTime(30_000);
  expect(match.game.turn).toBe(0);
});

test('names that share one record cannot both sit down', () => {
  const { lobby } = lobbyOf();
  lobby.join({}, 'ali');
  expect(() => lobby.join({}, 'ALİ')).toThrow('ali is here already');
});

test('watchers never take the last room from a player who comes back', () => {
  const { lobby, ben } = lobbyOf();
  lobby.leave(ben);
  for (let count = 0; count < 50; count++) lobby.join({}, `Watcher ${count}`);
  expect(() => lobby.join({}, 'One more')).toThrow('no room');
  lobby.join({}, 'Ben');
  expect(lobby.missing).toEqual([]);
});

test("a review lists no word of the host's file", async () => {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXY'];
  const others = letters.flatMap((one) => letters.map((other) => `ZZZ${one}${other}`));
  const fileEntries = ['CAT', 'COT', ...others].map((word) => ({ word }));
  const { match } = lobbyOf({ words: ['cat'], origin: { file: '/list.txt' }, fileEntries });
  playOn(match, ...'cat');
  const review = await (await match.adviser()).review(viewOf(match.game));
  expect(review.guesses[0].fitsBefore).toBe(2);
  expect(JSON.stringify(review)).not.toContain('COT');
});

test('the Duel page can host, but never remembers to', async () => {
  const machine = testMachine();
  const request = await gameForm(machine, 'duel').submit({
    hosting: 'play',
    seats: '3',
    player1: 'Ana',
    port: '2300',
  });
  expect(request).toMatchObject({ type: 'host', endpoint: { port: 2300 } });
  expect(request.createLobby().places.map(({ name }) => name)).toEqual(['Ana', undefined, undefined]);
  const again = gameForm(machine, 'duel');
  expect((await again.submit(again.initial)).type).toBe('game');
});
