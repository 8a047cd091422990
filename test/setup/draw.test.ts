import { expect, test } from 'vitest';
import { start } from '../../source/setup/start.ts';
import { builtInList } from '../../source/storage/built-in.ts';
import { ROOT, wordFile } from '../support/files.ts';
import { GIVE_UP, playOn, testMachine } from '../support/machine.ts';

const fileOf = (...words) => wordFile(words.join('\n'));
const wordsOf = ({ match }) => match.game.setup.entries.map(({ word }) => word);

/** Plays every word of a game, and gives the rematch. */
function rematch(visit, isWon = false) {
  for (const word of wordsOf(visit)) playOn(visit.match, ...(isWon ? word : [GIVE_UP]), { type: 'next' });
  return visit.again.open();
}

test('four games on four words give four words, time after time, and never one twice running', async () => {
  const machine = testMachine();
  const request = { command: 'solo', argument: fileOf('AB', 'CD', 'EF', 'GH') };
  const played = [];
  for (let game = 0; game < 32; game++) {
    const visit = await start(machine, request);
    played.push(...wordsOf(visit));
    playOn(visit.match, GIVE_UP);
  }
  const fours = Array.from({ length: 8 }, (_, index) => played.slice(4 * index, 4 * index + 4));
  expect(fours.map((four) => new Set(four).size)).toEqual(Array(8).fill(4));
  expect(played.filter((word, index) => word === played[index - 1])).toEqual([]);
  expect(new Set(fours.map(String)).size).toBeGreaterThan(1);
});

test('a seed outranks what came up lately, in a rematch too', async () => {
  const machine = testMachine();
  const request = { command: 'solo', argument: fileOf('AB', 'CD', 'EF', 'GH', 'IJ', 'KL'), seed: 'x' };
  const twoGames = async () => {
    const first = await start(machine, request);
    const second = await rematch(first);
    await rematch(second);
    return [...wordsOf(first), ...wordsOf(second)];
  };
  const words = await twoGames();
  expect([await twoGames(), new Set(words).size]).toEqual([words, 2]);
});

test('a random draw never has a word twice, but a duel in file order plays every line', async () => {
  const machine = testMachine();
  const argument = fileOf('MAPLE', 'MAPLE', 'RIVER');
  for (const seed of 'abcdefghij') {
    const visit = await start(machine, { command: 'solo', argument, rounds: 2, seed });
    expect(wordsOf(visit).sort()).toEqual(['MAPLE', 'RIVER']);
  }
  expect(wordsOf(await start(machine, { command: 'duel', argument }))).toEqual(['MAPLE', 'MAPLE', 'RIVER']);
});

test('a rematch goes on down a file, and begins again when every word has been seen', async () => {
  const argument = fileOf('AB', 'CD', 'EF', 'GH', 'IJ');
  const visits = [await start(testMachine(), { command: 'duel', argument, rounds: 2 })];
  while (visits.length < 4) visits.push(await rematch(visits.at(-1)));
  expect(visits.map((visit) => wordsOf(visit).join(' '))).toEqual(['AB CD', 'EF GH', 'IJ AB', 'CD EF']);
});

test('a rematch moves the first turn on and keeps the score of the series', async () => {
  const first = await start(testMachine(), { command: 'duel', player: [...'XYZ'], argument: fileOf('AB') });
  const second = await rematch(first, true);
  const third = await rematch(second, true);
  const fourth = await rematch(third);
  expect([first, second, third, fourth].map(({ match }) => match.plan.game.turn)).toEqual([0, 1, 2, 0]);
  expect(fourth.match.plan.origin.series).toEqual({ wins: [1, 1, 0], draws: 1 });
});

test('a rematch against the computer has the same seats', async () => {
  const visit = await start(testMachine(), { command: 'duel', computer: 'easy', argument: fileOf('AB') });
  expect((await rematch(visit, true)).match.game.setup.players).toEqual(['Player 1', 'Computer']);
});

test('the starter words are a pack, and no part of the whole list', async () => {
  const visit = await start(testMachine(), { command: 'duel', pack: 'starter', rounds: 400 });
  expect(wordsOf(visit).filter((word) => word.length === 3).length).toBeGreaterThan(50);
  expect(builtInList(ROOT, 'all').filter(({ word }) => word.length === 3)).toEqual([]);
});

test.each(['en', 'en-GB', 'es', 'fr', 'de'])(
  'Guess Master in %s draws words of 4–6 letters',
  async (language) => {
    const { match } = await start(testMachine(), { command: 'solo', language, rounds: 600 });
    const lengths = new Set(wordsOf({ match }).map((word) => [...word].length));
    expect([...lengths].sort()).toEqual([4, 5, 6]);
  },
);
