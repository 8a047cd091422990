import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readHistory } from '../../source/storage/history.ts';
import { storedRooms } from '../../source/storage/rooms.ts';
import { fullDisk } from '../support/disk.ts';
import { tempFolder } from '../support/files.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import { testMachine } from '../support/machine.ts';
import {
  AGAIN,
  END,
  GIVE_UP,
  keyOf,
  NEXT,
  namesOnRecord,
  newsAt,
  START,
  screenOf,
  standingsAt,
  stopTheClock,
  waitingAt,
} from '../support/room.ts';

const tokenOf = (link) => link.snapshot().room.you.token;
const playersAt = (link) => screenOf(link).view.players;

/** Opens the room again from its files, as after a crash, while the first is left as it was. */
function afterCrash({ machine }) {
  return openRoom({ machine: testMachine(tempCopyOf(machine.home)), resume: true });
}

function tempCopyOf(home) {
  const copy = tempFolder();
  cpSync(home, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

async function started(options, names = ['Ben', 'Cara']) {
  const room = await openRoom(options);
  const guests = names.map((name) => room.join(name));
  room.play(START);
  return { ...room, guests };
}

test('marks that a full disk refused are shown as unsaved until it takes them', async () => {
  const pass = stopTheClock();
  const { room, play, guests, machine } = await started({ game: 'test' }, ['Ben']);
  const free = fullDisk(machine.home);
  playAt(guests[0], 'book');
  expect(play(NEXT).unsaved).toBe(true);
  pass(600_000);
  free();
  pass(2000);
  await Promise.resolve();
  expect(room.host.snapshot().unsaved).toBeUndefined();
  expect(readHistory(machine)).toMatchObject([{ paper: [{ mark: 'right' }] }]);
});

test('a room that closes on unsaved marks can still be resumed', async () => {
  const { play, close, machine } = await started({ game: 'test' });
  fullDisk(machine.home);
  play(NEXT);
  await close();
  expect(storedRooms(machine.folder)).toHaveLength(1);
});

test("a room's file that failed to save is tried again", async () => {
  const pass = stopTheClock();
  const first = await openRoom({ game: 'race' });
  const free = fullDisk(first.machine.home);
  const key = keyOf(first.join('Ben'));
  first.play(START);
  free();
  pass(2000);
  expect(screenOf((await afterCrash(first)).join('Ben', { key })).type).toBe('race');
});

test('a rematch waits for a player who is away, even under a new name, and the host may start without them', async () => {
  const { play, join, guests } = await started({});
  const [ben, cara] = guests;
  const key = tokenOf(ben);
  play(END);
  ben.leave();
  expect(waitingAt(play(AGAIN))).toBe('Waiting for Ben to come back');
  play({ type: 'rename', name: 'Ben', to: 'Zed' });
  const back = join('Ben', { key });
  expect(playersAt(cara)).toEqual(['Ana', 'Zed']);
  back.leave();
  play(END, AGAIN, START);
  expect(playersAt(cara)).toEqual(['Ana', 'Cara']);
});

test('a resume on the result screen shows the result, and keeps the seats for the rematch', async () => {
  const first = await started({});
  const [ben, cara] = first.guests.map(tokenOf);
  first.guess('bok');
  const { join, play } = await afterCrash(first);
  const watcher = join('Cara', { key: cara });
  expect(screenOf(watcher).view).toMatchObject({ isOver: true, scores: [4, 0] });
  play(AGAIN);
  join('Ben', { key: ben });
  expect(playersAt(watcher)).toEqual(['Ana', 'Ben']);
});

test('a guest who was removed while away is still out after a resume', async () => {
  const first = await started({ game: 'race' });
  const key = tokenOf(first.guests[0]);
  first.guests[0].leave();
  first.play({ type: 'remove', name: 'Ben' });
  expect(screenOf((await afterCrash(first)).join('Ben', { key })).reason).toBe('removed');
});

test('a word that the host ends pays its setter too', async () => {
  const { play, guests } = await started({ game: 'race', 'own-words': true });
  play({ type: 'set-word', word: 'hi', clue: '' });
  playAt(guests[0], ...'hi');
  play(END);
  expect(standingsAt(guests[0])).toEqual(['1. Ben: 9', '2. Ana: 5', '3. Cara: 0']);
});

test('a lone guesser keeps the word however long they are away', async () => {
  const pass = stopTheClock();
  const { play, guests } = await started({ game: 'race', 'own-words': true }, ['Ben']);
  play({ type: 'set-word', word: 'hi', clue: '' });
  playAt(guests[0], 'h');
  guests[0].leave();
  pass(600_000);
  expect(play().screen.phase).toBe('guessing');
});

test('after the whole room drops, the others have 15 seconds from when the first is back', async () => {
  const pass = stopTheClock();
  const { play, join, guests } = await started({ game: 'race', watch: true });
  const key = keyOf(guests[0]);
  playAt(guests[0], ...'bok');
  for (const guest of guests) guest.leave();
  pass(60_000);
  join('Ben', { key });
  pass(14_999);
  expect(play().screen.phase).toBe('guessing');
  pass(1);
  expect(play().screen.phase).toBe('shown');
});

test.each([
  ['race', [...'bok']],
  ['practice', ['book']],
  ['test', ['book']],
])(
  'removing a guest from a %s keeps what they have finished, and nothing of one who has not',
  async (game, steps) => {
    const { play, guests, machine } = await started({ game, words: [['book', 'to read']] }, [
      'Ben',
      'Cara',
      'Dev',
    ]);
    playAt(guests[0], ...steps);
    const { people } = play({ type: 'lock' }).room;
    expect(people.filter(({ hasWork }) => hasWork).map(({ name }) => name)).toEqual(['Ben']);
    play({ type: 'remove', name: 'Ben' }, { type: 'remove', name: 'Cara' }, END);
    expect(namesOnRecord(machine)).not.toContain('Cara');
    expect(readHistory(machine).find(({ players }) => players[0] === 'Ben').words).toMatchObject([
      { word: 'BOOK' },
    ]);
  },
);

test('a racer whose work was kept is on no screen, and their name starts afresh', async () => {
  const { play, join, guests } = await started({ game: 'race', watch: true });
  playAt(guests[0], ...'bok');
  play({ type: 'remove', name: 'Ben' });
  expect(JSON.stringify(guests[1].snapshot())).not.toContain('Ben');
  expect(screenOf(join('Ben')).own.moves).toEqual([]);
});

test('in a full room, a newcomer under the name of someone who left is not shown their paper', async () => {
  const names = Array.from({ length: 100 }, (_, count) => `Pupil ${count}`);
  const { play, join, guests } = await started({ game: 'test' }, names);
  playAt(guests[0], 'boook');
  play(NEXT);
  for (const guest of guests.slice(0, 2)) guest.leave();
  expect(screenOf(join('Newcomer')).type).toBe('lobby');
  expect(screenOf(join('pupil 0'))).toEqual({ type: 'key', name: 'Pupil 0', isAway: true });
});

test.each(['race', 'duel'])('whoever comes back to a %s is told the words that went by', async (game) => {
  const words = ['hi', 'ho', 'ha'];
  const { play, join, guests } = await started({ game, words, watch: true, frontEnd: 'full-screen' });
  const pass = stopTheClock();
  const [ben, cara] = guests;
  const key = keyOf(ben);
  playAt(ben, ...(game === 'race' ? 'hioa' : 'h'));
  const score = screenOf(ben).racers?.find(({ isYou }) => isYou).score ?? 1;
  ben.leave();
  const shown = [1, 2].map(() => {
    const { word, view } = play(game === 'race' ? NEXT : GIVE_UP).screen;
    pass(1500);
    play(NEXT);
    return word ?? view.ending.word;
  });
  expect(newsAt(join('Ben', { key }))).toContain(
    `Word 1 was ${shown[0]}, and you scored ${score}. Word 2 was ${shown[1]}, and you scored 0.`,
  );
  expect(newsAt(cara).join()).not.toContain('you scored');
});

test('a key for a seat that has just been renamed does not make a new seat under the old name', async () => {
  const { play, join, guests } = await started({ game: 'race' });
  const late = join('Ben');
  play({ type: 'rename', name: 'Ben', to: 'Zed' });
  const { screen, problem } = playAt(late, { type: 'join', name: 'Ben', key: keyOf(guests[0]) });
  expect([screen.type, problem.code]).toEqual(['name', 'noSuchGuest']);
});
