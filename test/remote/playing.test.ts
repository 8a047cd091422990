import { expect, test, vi } from 'vitest';
import { HOST } from '../../source/match/match.ts';
import { hostRematch } from '../../source/setup/hosting.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { guestOf, hostHere } from '../support/hosting.ts';
import { CTRL_C, ENTER, ESC, guesses, TAB } from '../support/keys.ts';

const window = { cols: 80, rows: 24 };
const sizeOf = (screen) => {
  const lines = screen.split('\n');
  return [Math.max(...lines.map(({ length }) => length)), lines.length];
};

test('a whole game, in which only the player whose turn it is can guess', async () => {
  const host = await hostHere({ seats: 3 });
  const ben = await guestOf(host, 'Ben');
  await ben.shows('Waiting for 1 more player');
  const cara = await guestOf(host, 'Cara', { window });
  const watcher = await guestOf(host, 'Dev');
  await cara.shows(/Cara \(you\).*Ana's turn/s);

  ben.type('k\n');
  watcher.type('k\n');
  await ben.shows('It is not your turn');
  await watcher.shows('You are watching, so you cannot guess');
  expect(ben.output()).not.toContain('Enter a letter');
  host.guess('bz');
  await ben.shows(/Ana guesses Z\..*Enter a letter: $/s);
  host.guess('k');
  ben.type('q\n');
  await cara.shows("Cara's turn. Enter a letter");
  cara.type(guesses('ok') + ENTER);

  for (const guest of [ben, cara, watcher]) await guest.shows('Cara WINS!');
  expect(host.lobby.match.game.round.guessed).toEqual([...'BZQOK']);
  expect(watcher.output()).not.toContain('Enter a letter');
  expect(readStatistics(host.machine).duel.played).toBe(1);
});

test('each guest has the board at their own size and colour depth, and can resize it', async () => {
  const host = await hostHere({ seats: 3 });
  const large = await guestOf(host, 'Ben', { window: { cols: 120, rows: 40 } });
  const small = await guestOf(host, 'Cara', { window: { cols: 40, rows: 12, term: 'vt100' } });
  expect(sizeOf(await large.shows("Ana's turn"))).toEqual([120, 40]);
  expect(sizeOf(await small.shows("Ana's turn"))).toEqual([40, 12]);
  expect(large.output()).toContain('[38;5;');
  expect(small.output()).not.toContain('[38;5;');

  small.channel.setWindow(30, 90, 0, 0);
  await expect.poll(() => sizeOf(small.screen())).toEqual([90, 30]);
  large.channel.setWindow(60_000, 60_000, 0, 0);
  await expect.poll(() => sizeOf(large.screen())).toEqual([300, 100]);
});

test.each([
  ['drops', (guest) => guest.socket.destroy()],
  ['presses Ctrl+C', (guest) => guest.type(CTRL_C)],
])('a guest who %s keeps the seat, and takes it back by name', async (_, leave) => {
  const host = await hostHere();
  const ben = await guestOf(host, 'Ben', { window });
  const watcher = await guestOf(host, 'Cara');
  host.guess('z');
  await ben.shows('Enter a letter');
  leave(ben);
  await watcher.shows('Ben is away.');

  const again = await guestOf(host);
  await again.shows(/give its name: Ben.*Your name: /s);
  again.type('BEN\n');
  await again.shows('Enter a letter');
  again.type('b\n');
  await watcher.shows(/Ben is back\..*Ben guesses B\./s);
});

test.each([
  ['ben', 'Ben is here already'],
  ['B\u200Ben', 'Ben is here already'],
  ['ANA', 'Ana is here already'],
  ['computer', 'kept for the computer'],
  [' ', 'Type a name'],
  ['x'.repeat(25), 'too long'],
])('the name %j gets no seat', async (name, reason) => {
  const host = await hostHere({ seats: 3 });
  await guestOf(host, 'Ben');
  const other = await guestOf(host);
  other.type(`${name}\n`);
  await other.shows(new RegExp(`${reason}.*Your name: $`, 's'));
  expect(host.lobby.places.map((place) => place.name)).toEqual(['Ana', 'Ben', undefined]);
});

test('names and entries reach the others as text', async () => {
  const host = await hostHere();
  const ben = await guestOf(host);
  ben.type('B\x1b[2J\x07\u009Ben\n');
  await ben.shows("Ana's turn");
  const watcher = await guestOf(host, 'Cara');
  host.guess('z');
  await ben.shows('Enter a letter');
  ben.type('\x1b]0;title\x07\nb\n');
  await watcher.shows('guesses B.');
  expect(watcher.output().replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('passing, giving up and ending are for the host alone', async () => {
  const host = await hostHere();
  const ben = await guestOf(host, 'Ben');
  ben.type('/pass\n/give-up\n/end\n/score\n');
  await ben.shows(/(These commands are free.*){3}The Score for Ben/s);
  expect(host.lobby.match.actions).toEqual([]);
  host.lobby.match.act(HOST, { type: 'pass' });
  await ben.shows(/Ana's turn was passed.*Enter a letter: $/s);
});

test('no hidden letter, later word or path is sent, whatever a guest presses', async () => {
  // Nothing else on any screen is Cyrillic, and the keyboard has no room in the smallest window.
  const host = await hostHere({
    words: [
      ['дом', 'a house'],
      ['щука', 'a pike'],
    ],
    seats: 3,
    origin: { file: '/secret/list.txt' },
  });
  const plain = await guestOf(host, 'Ben');
  const full = await guestOf(host, 'Cara', { window: { cols: 40, rows: 12 } });
  host.guess('о');
  await full.shows('О');
  plain.type('/board\n/letters\n?\n/hint\n/score\n');
  full.type(TAB + ENTER + ESC);
  await plain.shows(/(These commands are free.*){2}The Score for Cara/s);
  await full.shows('Leave the game');
  for (const guest of [plain, full]) {
    expect(new Set(guest.output().match(/\p{sc=Cyrillic}/gu))).toEqual(new Set('О'));
    expect(guest.output()).not.toMatch(/secret|list\.txt|house|pike|menu/i);
  }
});

test('a rematch seats everyone who is still there, and moves the first turn on', async () => {
  const host = await hostHere({ origin: { file: '/gone.txt' } });
  const ben = await guestOf(host, 'Ben', { window });
  host.guess('bok');
  await ben.shows('Ana finished');
  ben.type(ENTER.repeat(3));
  await ben.shows('The host may start a rematch');
  await hostRematch(host.machine, host.lobby);
  await ben.shows(/Series 1.0.*Ben's turn\. Enter a letter/s);
});

test('the computer fills a seat and takes its turns', async () => {
  const host = await hostHere({ own: [] });
  const ben = await guestOf(host, 'Ben');
  host.lobby.seatComputer('easy');
  await ben.shows('Enter a letter');
  ben.type('z\n');
  await ben.shows('Computer guesses');
});

test('a guest can ask for sentences', async () => {
  const host = await hostHere();
  const ben = await guestOf(host, 'Ben', { window, env: { WORDGUESS_SCREEN_READER: '1' } });
  await ben.shows('4 letters: blank, blank, blank, blank');
});

test('a fault on one screen ends that visit alone, and keeps its cause from the guest', async () => {
  const host = await hostHere();
  const ben = await guestOf(host, 'Ben');
  const other = await guestOf(host, undefined, { window });
  await other.shows('Your name:');
  vi.spyOn(host.lobby, 'join').mockImplementationOnce(() => {
    throw new Error('a secret cause');
  });
  other.type(`Cara${ENTER}`);
  expect(await other.exited).toBe(1);
  expect(other.output()).toContain('Something went wrong on your screen');
  expect(other.output()).not.toContain('secret cause');
  host.guess('b');
  await ben.shows('Ana guesses B.');
});
