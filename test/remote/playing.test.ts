import { expect, test, vi } from 'vitest';
import { Admission } from '../../source/match/admission.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { guestOf, hostHere } from '../support/hosting.ts';
import { CTRL_C, ENTER, ESC, guesses, TAB } from '../support/keys.ts';
import { AGAIN, NEXT, START } from '../support/room.ts';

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
  expect(host.play().screen.view.guessed).toEqual([...'BZQOK']);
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
])('a guest who %s keeps the seat, and takes it back with the key', async (_, leave) => {
  const host = await hostHere();
  const ben = await guestOf(host, 'Ben', { window });
  const watcher = await guestOf(host, 'Cara');
  host.guess('z');
  await ben.shows('Enter a letter');
  const [, key] = /key\D{0,5}(\d{4})/i.exec(ben.screen());
  leave(ben);
  await watcher.shows('Ben is away.');

  const again = await guestOf(host);
  again.type('BEN\n');
  await again.shows(/^Your key, or Enter to ask the host: $/m);
  again.type(`${key}\n`);
  await again.shows('Enter a letter');
  again.type('b\n');
  await watcher.shows(/Ben is back\..*Ben guesses B\./s);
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

test('no hidden letter, later word or path is sent, whatever a guest presses', async () => {
  // Nothing else on any screen is Cyrillic, and the keyboard has no room in the smallest window.
  const host = await hostHere({
    words: [
      ['дом', 'a house'],
      ['щука', 'a pike'],
    ],
    seats: 3,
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
    expect(guest.output()).not.toMatch(/wordguess-test|words\.csv|house|pike/i);
  }
});

test('a rematch seats everyone who is still there, and moves the first turn on', async () => {
  const host = await hostHere();
  const ben = await guestOf(host, 'Ben', { window });
  host.guess('bok');
  await ben.shows('Ana finished');
  ben.type(ENTER.repeat(3));
  await ben.shows('Waiting for the host');
  host.play(AGAIN);
  await ben.shows(/Series 1.0.*Ben's turn\. Enter a letter/s);
});

test('the computer fills a seat and takes its turns', async () => {
  const host = await hostHere({ watch: true });
  const ben = await guestOf(host, 'Ben');
  host.play({ type: 'computer', level: 'easy' });
  await ben.shows('Enter a letter');
  ben.type('z\n');
  await ben.shows('Computer guesses');
});

test('a guest can ask for sentences, and a word that they were typing is shown again after news', async () => {
  const host = await hostHere({ game: 'test', words: ['book', 'cat'] });
  const ben = await guestOf(host, 'Ben', { window, env: { WORDGUESS_SCREEN_READER: '1' } });
  host.play(START);
  await ben.shows(/Enter the word:$/);
  ben.type('boo');
  await ben.shows(/Enter the word: boo$/);
  host.play(NEXT);
  await ben.shows(/Word 2 is ready.*\nEnter the word: boo$/);
  ben.type(`k${ENTER}cot${ENTER}`);
  await ben.shows(/Word 1 is handed in.*Word 2 is handed in/s);
  host.play(NEXT);
  await ben.shows('You typed c, o, t.');
});

test('a fault on one screen ends that visit alone, and keeps its cause from the guest', async () => {
  const host = await hostHere();
  const ben = await guestOf(host, 'Ben');
  const other = await guestOf(host, undefined, { window });
  await other.shows('Your name:');
  vi.spyOn(Admission.prototype, 'answer').mockImplementationOnce(() => {
    throw new Error('a secret cause');
  });
  other.type(`Cara${ENTER}`);
  expect(await other.exited).toBe(1);
  expect(other.output()).toContain('Something went wrong on your screen');
  expect(other.output()).not.toContain('secret cause');
  host.guess('b');
  await ben.shows('Ana guesses B.');
});
