import { describe, expect, test, vi } from 'vitest';
import { readStatistics } from '../../source/setup/statistics.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import {
  AGAIN,
  END,
  GIVE_UP,
  keyOf,
  NEXT,
  namesOnRecord,
  offersAt,
  problemAt,
  START,
  screenOf,
  standingsAt,
  stopTheClock,
  waitingAt,
} from '../support/room.ts';

const SHARED = { game: 'race', watch: true, frontEnd: 'full-screen' };

async function race(options = { words: ['book', 'cat'] }, names = ['Ben', 'Cara']) {
  const host = await openRoom({ ...SHARED, ...options });
  const guests = names.map((name) => host.join(name));
  host.play(START);
  return { ...host, guests, ben: guests[0], cara: guests[1] };
}

test('a word scores one, and one for each guess left; equal scores share a place', async () => {
  const { play, guests, machine } = await race(undefined, ['Ben', 'Cara', 'Dev']);
  const [ben, cara, dev] = guests;
  playAt(dev, ...'zbok');
  playAt(ben, ...'kozb');
  expect(waitingAt(ben.snapshot())).toBe('Waiting for Cara');
  expect(playAt(cara, ...'acdefghij').screen).toMatchObject({ phase: 'guessing', word: undefined });
  playAt(cara, 'b');
  expect(screenOf(cara)).toMatchObject({ phase: 'shown', word: 'BOOK' });
  expect(standingsAt(cara)).toEqual(['1. Ben: 7', '1. Dev: 7', '3. Cara: 0']);
  expect(play().screen.tried[0]).toEqual({ letter: 'B', count: 3, isHit: true });
  expect(waitingAt(cara.snapshot())).toBe('Waiting for the host');

  play(NEXT);
  playAt(cara, ...'bdefghjcat');
  playAt(dev, ...'cat');
  expect(play(NEXT, NEXT).screen.phase).toBe('over');
  expect(standingsAt(ben)).toEqual(['1. Dev: 15', '2. Ben: 7', '3. Cara: 1']);
  expect(readStatistics(machine, 'Dev').solo).toMatchObject({ played: 2, won: 2 });
});

test('a race waits for the host to start it, and is five words unless told otherwise', async () => {
  const { join, play } = await openRoom({ ...SHARED, words: [...'abcdefg'].map((letter) => `${letter}ow`) });
  const [ben] = ['Ben', 'Cara', 'Dev'].map((name) => join(name));
  expect(waitingAt(ben.snapshot())).toBe('Waiting for the host to start');
  expect(play(START).screen.wordCount).toBe(5);
});

test('a host who was seated can choose to watch before the start, and not after', async () => {
  const { join, play } = await openRoom({ game: 'race' });
  expect(waitingAt(play({ type: 'watch' }, START))).toBe('Waiting for players');
  const ben = join('Ben');
  play(START);
  expect(standingsAt(ben)).toEqual(['1. Ben: 0']);
  expect((await openRoom({ game: 'race' })).play(START, { type: 'watch' }, 'b').screen.own.guessed).toEqual([
    'B',
  ]);
});

test('house rules hold on every board, and the clue is shown only if asked for', async () => {
  const words = [['book', 'a book to read']];
  expect(screenOf((await race({ words })).ben).clue).toBeUndefined();
  const { ben, play } = await race({ words, clues: true, solve: true });
  expect(play().screen.clue).toMatch(/^a _+ to read$/);
  playAt(ben, { type: 'hint' }, 'book');
  expect(standingsAt(ben)[0]).toBe('1. Ben: 10');
});

test('someone who is out is not sent the word before the others have finished', async () => {
  const { ben } = await race();
  expect(JSON.stringify(playAt(ben, GIVE_UP))).not.toMatch(/book/i);
});

test('a latecomer begins at the word in play, and is waited for', async () => {
  const { play, join, ben, cara } = await race();
  play(NEXT, NEXT);
  const dev = join('Dev');
  for (const guest of [ben, cara]) playAt(guest, GIVE_UP);
  expect(playAt(dev, ...'cat').screen).toMatchObject({ wordNumber: 2, phase: 'shown' });
  expect(standingsAt(dev)[0]).toBe('1. Dev: 8');
});

test('a guest who drops has 15 seconds once the others have finished, whatever the time of day does', async () => {
  const { join, ben, cara } = await race();
  const pass = stopTheClock();
  const key = keyOf(cara);
  cara.leave();
  pass(4000);
  const back = join('Cara', { key });
  pass(4000);
  back.leave();
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(waitingAt(playAt(ben, ...'bok'))).toBe('Waiting for Cara to come back');
  pass(14_999);
  expect(screenOf(ben).phase).toBe('guessing');
  pass(1);
  expect(screenOf(ben).phase).toBe('shown');
});

test.each([
  ['plain', 2],
  ['full-screen', 1],
])('a minute after the first word is shown, a %s host is on word %i', async (frontEnd, wordNumber) => {
  const { play, ben } = await race({ words: ['book', 'cat'], frontEnd });
  const pass = stopTheClock();
  play(NEXT);
  pass(60_000);
  expect(screenOf(ben).wordNumber).toBe(wordNumber);
});

test("one guess is told at once to the guesser's screen alone, and to idle screens in turn", async () => {
  const names = Array.from({ length: 30 }, (_, count) => `Pupil ${count}`);
  const pass = stopTheClock();
  const { room, guests } = await race(undefined, names);
  for (const idle of guests.slice(20)) playAt(idle, GIVE_UP);
  pass(5000);
  const told = [];
  for (const [index, link] of [...guests, room.host].entries()) link.subscribe(() => told.push(index));
  playAt(guests[0], 'b');
  expect(told).toEqual([0]);
  pass(50);
  expect(told.length).toBeLessThan(5);
  pass(5000);
  expect(told.toSorted((one, other) => one - other)).toEqual([0, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]);
  expect(screenOf(room.host).racers[0]).toMatchObject({ lettersFound: 1, guessesUsed: 1 });
});

test('the computer runs too, and is on no record', async () => {
  const { join, play, machine } = await openRoom({ game: 'race', watch: true });
  const ben = join('Ben');
  play({ type: 'computer', level: 'hard' }, START);
  playAt(ben, ...'bok');
  await expect.poll(() => screenOf(ben).phase).toBe('shown');
  expect(screenOf(ben).racers.find(({ name }) => name === 'Computer').guessesUsed).toBeGreaterThan(2);
  play(NEXT);
  expect(namesOnRecord(machine)).toEqual(['Ben']);
});

test.each([{}, { seed: 'x' }])(
  'rematches with %j play every word of a file before any twice',
  async (flags) => {
    const words = [...'bchmnr'].map((letter) => `${letter}OW`.toUpperCase());
    const { play } = await race({ words, rounds: 2, ...flags });
    const shown = [1, 2, 3].flatMap(() => {
      const pair = [play(NEXT).screen.word, play(NEXT, NEXT).screen.word];
      play(NEXT, AGAIN);
      return pair;
    });
    expect(shown.toSorted()).toEqual(words);
  },
);

test.each([
  ['during', []],
  ['after', [END]],
])("a guest who is removed with their work %s a race is on nobody's record", async (_, steps) => {
  const { play, ben, cara, machine } = await race();
  for (const guest of [ben, cara]) playAt(guest, ...'bok');
  play(...steps);
  expect(namesOnRecord(machine)).toEqual(['Ben', 'Cara']);
  play({ type: 'remove', name: 'Ben', erases: true }, END);
  expect(namesOnRecord(machine)).toEqual(['Cara']);
  expect(standingsAt(cara)).toEqual(['1. Cara: 8']);
});

test('removing the last one who is guessing shows the word', async () => {
  const { play, ben } = await race();
  playAt(ben, ...'bok');
  expect(play({ type: 'remove', name: 'Cara' }).screen.word).toBe('BOOK');
});

describe('own words', () => {
  const set = (word, clue = '') => ({ type: 'set-word', word, clue });
  const ownWords = (names, flags) => race({ 'own-words': true, ...flags }, names);

  test("everyone sets once, and a setter watches and scores the others' mean", async () => {
    const { play, guests } = await ownWords(['Ben', 'Cara', 'Dev']);
    const [ben, cara, dev] = guests;
    expect(waitingAt(playAt(cara, set('mine')))).toBe('Waiting for Ben to set a word');
    playAt(ben, set(' Cat ', 'a cat purrs\x07'), 'c');
    expect([offersAt(ben), screenOf(ben).own]).toEqual([[], undefined]);
    expect(screenOf(cara)).toMatchObject({
      setter: 'Ben',
      wordCount: 3,
      clue: expect.stringMatching(/^a _+ purrs\P{Cc}*$/u),
    });
    playAt(cara, ...'cat');
    playAt(dev, ...'zcat');
    expect(standingsAt(ben)).toEqual(['1. Ben: 8', '1. Cara: 8', '3. Dev: 7']);
    expect(play(NEXT).screen.setter).toBe('Cara');
    expect(play(NEXT).screen.setter).toBe('Dev');
    expect(play(NEXT).screen.phase).toBe('over');
  });

  test('a latecomer gets a turn to set, and --rounds goes round again', async () => {
    const { play, join } = await ownWords(undefined, { rounds: 4 });
    join('Dev');
    expect([1, 2, 3].map(() => play(NEXT).screen.setter)).toEqual(['Cara', 'Dev', 'Ben']);
  });

  test.each([
    ['123', {}, 'no letters'],
    ['x'.repeat(81), {}, 'too long'],
    ['漢字', { computer: 'easy' }, 'The computer is playing'],
  ])('the word %j is asked for again', async (word, flags, reason) => {
    const { ben, cara } = await ownWords(undefined, flags);
    expect(problemAt(playAt(ben, set(word)))).toContain(reason);
    expect([offersAt(ben), problemAt(cara.snapshot())]).toEqual([['set-word'], undefined]);
  });

  test("a removed setter's word goes unseen, and with nobody left the race ends", async () => {
    const { play, ben } = await ownWords(undefined, { rounds: 5 });
    playAt(ben, set('rude', 'ruder'));
    const after = play({ type: 'remove', name: 'Ben' });
    expect(after.screen).toMatchObject({ phase: 'setting', setter: 'Cara' });
    expect(JSON.stringify(after)).not.toMatch(/rude/i);
    expect(play({ type: 'remove', name: 'Cara' }).screen.phase).toBe('over');
  });

  test('with no host there, a setter who has gone is skipped', async () => {
    const { room, ben, cara } = await ownWords();
    const pass = stopTheClock();
    room.markUnattended();
    ben.leave();
    pass(30_000);
    expect(offersAt(cara)).toEqual(['set-word']);
  });
});

test('a letter that is piled with marks is no single letter, and reaches no other screen', async () => {
  const { play, join } = await openRoom({ game: 'race', watch: true });
  const ben = join('Ben');
  play(START);
  playAt(ben, `z${'\u093e'.repeat(400)}`, 'z');
  expect(play(NEXT).screen.tried).toEqual([{ letter: 'Z', count: 1, isHit: false }]);
});
