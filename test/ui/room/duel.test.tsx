import { expect, test } from 'vitest';
import { DOWN, ENTER, ESC, guesses, TAB } from '../../support/keys.ts';
import { END, NEXT, openScreens } from './screens.tsx';

const widest = (screen) => Math.max(...screen.split('\n').map((line) => line.trimEnd().length));

async function menuOn(terminal) {
  terminal.type(ESC);
  const [, choices] = /► +(Go on.*)╰/s.exec(await terminal.shows('Go on'));
  return choices.split(/[│\n]/).flatMap((line) => line.trim() || []);
}

test('each terminal plays at its own size and with its own abilities, and only on its turn', async () => {
  const { host, guest, room } = await openScreens({ size: [100, 30] });
  const ben = guest('Ben', { size: [40, 12], abilities: { colourDepth: 1, isAscii: true } });
  expect([widest(await host.shows("Ana's turn")), widest(await ben.shows("Ana's turn"))]).toEqual([100, 40]);

  ben.type(guesses('k') + ESC);
  await ben.shows('Go on');
  ben.type(ESC);
  host.type(guesses('bz'));
  await ben.shows("Ben's turn");
  ben.type(guesses('o'));
  await host.shows('O is in the word twice');
  const latecomer = guest('Cara');
  expect(await latecomer.shows('O is in the word twice')).toContain('You are watching.');
  await host.shows('1 watching');

  ben.type(guesses('k'));
  for (const terminal of [host, ben, latecomer]) await terminal.shows('Ben finished');
  const { guessed, scores } = room.host.snapshot().screen.view;
  expect([guessed, scores]).toEqual([[...'BZOK'], [1, 3]]);
  expect(host.output).toContain('[38;5;');
  expect(ben.output).not.toMatch(/\[[\d;]*m|[^\0-~]/);
});

test('a guest can only go on or leave, and the host can pass the turn of one who has left', async () => {
  const { host, guest, guess } = await openScreens();
  const ben = guest('Ben');
  guess('z');
  await ben.shows("Ben's turn");
  expect(await menuOn(ben)).toEqual(['Go on', 'Leave the game']);
  ben.type(DOWN + ENTER);
  await host.shows(/Ben \(away\).*Ben's turn\. Away/s);
  expect(await menuOn(host)).toEqual([
    'Go on',
    "Pass Ben's turn",
    'Give this word up',
    'End now, with this score',
    'People: rename, remove, lock',
    'Show how to join',
    'Close for everyone',
  ]);
  host.type(DOWN + ENTER);
  await host.shows(/Ben's turn was passed.*Ana's turn/s);
});

test('a watcher leaves a review when the others go on, and sees the rematch', async () => {
  const { host, guest, crowd, guess, play } = await openScreens({ words: ['book', 'cat'] });
  crowd(1);
  const cara = guest('Cara');
  guess('bok');
  await cara.shows(/finished the word! *\n tab review/);
  cara.type(TAB);
  await cara.shows('Review: BOOK');
  play(NEXT);
  await cara.shows('Round 2 of 2');
  play(END);
  await cara.shows(/Ana WINS!.*Waiting for the host/s);
  await host.shows('Rematch');
  host.type(ENTER);
  await cara.shows('Round 1 of');
});
