import { expect, test } from 'vitest';
import { openRoom, playAt } from '../support/hosting.ts';
import { END, GIVE_UP, NEXT, namesOnRecord, readerAt, START, stopTheClock } from '../support/room.ts';

const pupils = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);

/** Ana hosts and Ben has joined, each with a screen reader. */
async function readers(options) {
  const room = await openRoom(options);
  const [host, ben] = [readerAt(room.room.host), readerAt(room.join())];
  ben.type('Ben');
  await ben.hears(/^Your key is \d{4}.*\/help/ms);
  await host.hears('Ben');
  return { ...room, host, ben };
}

test('a race, from the lobby to the rematch', async () => {
  const { host, ben } = await readers({ game: 'race' });
  host.type('/start', '/give-up');
  await host.hears('You gave it up. No points for you on this word.\nWaiting for Ben.');
  ben.type('b', 'o');
  await ben.hears(/Word 1 of 1\n4 letters: blank, blank, blank, blank\n.*Guess 3 of 10. Enter a letter: $/s);
  ben.type('k');
  expect(await ben.hears('seconds')).toBe(`k
K is in the word, at position 4.
4 letters: B, O, O, K
You found it on guess 3, for 8 points.
The word was BOOK
1. Ben: 8
2. Ana: 0
Going on in a few seconds.
`);
  await host.hears('Tried and in the word: B by 1, O by 1, K by 1. Not in it: none.');
  host.type('/next');
  await ben.hears('THE FINAL SCORE IS:\n1. Ben: 8\n2. Ana: 0\nBen WINS!');
  host.type('/rematch');
  expect(await ben.hears('Enter a letter')).toMatch(/^\nWord 1 of 1\n/);
});

test('a setter is asked for a word and a clue, and told what it earned', async () => {
  const { host, ben } = await readers({ game: 'race', 'own-words': true });
  host.type('/start', 'cat', 'it purrs');
  await ben.hears(/Waiting for Ana to set a word.*Ana has set the word.*3 letters.*Clue: it purrs/s);
  expect(await host.hears('Waiting for Ben')).not.toMatch(/cat/i);
  ben.type(...'cat');
  await host.hears('Setting the word earns you 8 points.');
});

test('a test, in which one word is skipped and one is missed', async () => {
  const { host, ben } = await readers({ game: 'test', words: [['because', 'since'], 'friend', 'island'] });
  host.type('/start');
  await ben.hears('Word 1 of 3\nClue: since\nEnter the word: ');
  ben.type('becuase');
  await ben.hears('Word 1 is handed in: becuase\nWaiting for the host.');
  host.type('/who', '/next');
  await host.hears(/Answered: Ben\..*Word 2 of 3\nIt has no clue, so read it out/s);
  ben.type('', '');
  expect(await ben.hears('Word 2 is handed in')).not.toContain('moved on');
  host.type('/next', '/next', '/next');
  await ben.hears(/Mark: 0 of 3\nbecause: you typed becuase\n.*friend: no answer\nisland: no answer/s);
  expect(await host.hears('/new')).not.toMatch(/becuase|friend|0 of 3/);
  host.type('/marks', '/marks');
  await host.hears('Ben: 0 of 3\nBen: 0 of 3\n');
});

test('a teacher is not told to move on without hearing who is away', async () => {
  const { host, ben, join, play } = await readers({ game: 'test' });
  const cara = join('Cara');
  play(START);
  cara.leave();
  ben.type('book');
  await host.hears(
    'Everyone here has answered. Away, with no answer: Cara. Type /next to collect the papers.',
  );
});

test('the host hears who joins, and what became of a renaming, a removal and the lock', async () => {
  const { host, ben, join } = await readers({ game: 'race', watch: true });
  host.type('/start');
  await host.hears('Waiting for Ben');
  join('Cara');
  await host.hears('Cara has joined.');
  host.type('/rename ben to Ben B', '/remove cara', '/remove cara', '/lock');
  await host.hears(
    /Ben is now called Ben B\..*Cara was removed\..*No guest is called cara\..*room is locked/s,
  );
  await ben.hears('The host has renamed you Ben B.');
});

test('a teacher is asked before a removal takes a finished mark off the record', async () => {
  const { host, ben, machine } = await readers({ game: 'test' });
  host.type('/start');
  await ben.hears('Enter the word');
  host.type('/show', '/show');
  await host.hears(/The word is book.*The word is book/s);
  playAt(ben.link, 'book');
  host.type('/next', '/remove Ben', '');
  await host.hears(/keep their finished work, or erase.*Ben stays/s);
  expect(namesOnRecord(machine)).toEqual(['Ben']);
  host.type('/remove ben', 'erase');
  await host.hears('Ben was removed.');
  expect(namesOnRecord(machine)).toEqual([]);
});

test('a guest who gets dashes can find the way to sentences', async () => {
  const { join } = await openRoom({ game: 'race' });
  const ben = readerAt(join('Ben'), { isSpoken: false });
  ben.type('/help');
  await ben.hears('ssh -o SetEnv=WORDGUESS_SCREEN_READER=1');
});

test('a race in which nobody scored has no winner', async () => {
  const { host, ben, play } = await readers({ game: 'race' });
  play(START, END);
  for (const reader of [host, ben])
    expect(await reader.hears('Nobody scored.')).not.toMatch(/WINS|first place/);
});

test('a command at the door is no name', async () => {
  const guest = readerAt((await openRoom()).join());
  guest.type('/help');
  await guest.hears(/\/quit: leave\.\nYour name: $/);
});

test('in a class of 30, a guest hears their own place first, and nothing of each arrival and finish', async () => {
  const pass = stopTheClock();
  const { ben, join, play } = await readers({ game: 'race', watch: true });
  const others = pupils(29).map((name) => {
    const link = join(name);
    pass(1000);
    return link;
  });
  play(START);
  playAt(ben.link, ...'bok');
  for (const other of others) {
    playAt(other, GIVE_UP);
    pass(1000);
  }
  const heard = await ben.hears('Pupil 29: 0');
  expect(heard.match(/Seated/g)).toHaveLength(5);
  expect(heard.match(/Waiting for Pupil/g)).toHaveLength(4);
  expect(heard).toContain('You are in place 1 of 30, with 8 points.\n1. Ben: 8\n');
});

test('a pupil who is practising is not interrupted by the others', async () => {
  const { host, ben, join, play } = await readers({ game: 'practice', words: [['cat', 'a pet']] });
  play(START);
  await ben.hears('Clue: a pet');
  playAt(join('Cara'), 'cat', NEXT);
  await host.hears('Cara: finished');
  ben.type('cot');
  expect(await ben.hears('The word was CAT')).not.toContain('Cara');
  play(END);
  await host.hears('Hardest: cat (1 miss)');
});
