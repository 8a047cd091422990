import { expect, test } from 'vitest';
import { planGame, planRematch } from '../../source/setup/draw.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { ROOT } from '../support/files.ts';
import { GIVE_UP, lose, OPTIONS, playPlan, testMachine, win } from '../support/machine.ts';

const fileOf = (...words) => ({
  path: 'list.txt',
  entries: words.map((word) => ({ word })),
  notes: [],
  choice: {},
});
const wordsOf = (plan) => plan.game.setup.entries.map(({ word }) => word);

test('four games on four words give four words, time after time, and never one twice running', async () => {
  const machine = testMachine();
  const options = { ...OPTIONS, mode: 'solo', file: fileOf('AB', 'CD', 'EF', 'GH') };
  const played = [];
  for (let game = 0; game < 32; game++) {
    const plan = await planGame(machine, options);
    played.push(...wordsOf(plan));
    lose(machine, plan);
  }
  const fours = Array.from({ length: 8 }, (_, index) => played.slice(4 * index, 4 * index + 4));
  expect(fours.map((four) => new Set(four).size)).toEqual(Array(8).fill(4));
  expect(played.filter((word, index) => word === played[index - 1])).toEqual([]);
  expect(new Set(fours.map(String)).size).toBeGreaterThan(1);
});

test('a seed outranks what came up lately, in a rematch too', async () => {
  const machine = testMachine();
  const options = { ...OPTIONS, mode: 'solo', seed: 'x' };
  const twoGames = async () => {
    const plan = await planGame(machine, options);
    const again = await planRematch(machine, lose(machine, plan));
    lose(machine, again);
    return [...wordsOf(plan), ...wordsOf(again)];
  };
  expect(await twoGames()).toEqual(await twoGames());
});

test('a random draw never has a word twice, but a duel in file order plays every line', async () => {
  const machine = testMachine();
  const options = { ...OPTIONS, file: fileOf('MAPLE', 'MAPLE', 'RIVER') };
  for (const seed of 'abcdefghij') {
    const plan = await planGame(machine, { ...options, mode: 'solo', rounds: 2, seed });
    expect(wordsOf(plan).sort()).toEqual(['MAPLE', 'RIVER']);
  }
  expect(wordsOf(await planGame(machine, { ...options, mode: 'duel' }))).toEqual(['MAPLE', 'MAPLE', 'RIVER']);
});

test('a rematch moves the first turn on and keeps the score of the series', async () => {
  const machine = testMachine();
  const first = await planGame(machine, { ...OPTIONS, mode: 'duel', names: [...'XYZ'], file: fileOf('AB') });
  const second = await planRematch(machine, win(machine, first));
  const third = await planRematch(machine, win(machine, second));
  const fourth = await planRematch(machine, playPlan(machine, third, GIVE_UP));
  expect([first, second, third, fourth].map(({ game }) => game.turn)).toEqual([0, 1, 2, 0]);
  expect(fourth.origin.series).toEqual({ wins: [1, 1, 0], draws: 1 });
});

test('a rematch against the computer has the same seats', async () => {
  const machine = testMachine();
  const plan = await planGame(machine, { ...OPTIONS, mode: 'duel', computer: 'easy', file: fileOf('AB') });
  expect((await planRematch(machine, win(machine, plan))).game.setup.players).toEqual([
    'Player 1',
    'Computer',
  ]);
});

test('the starter words are a pack, and no part of the whole list', async () => {
  const plan = await planGame(testMachine(), { ...OPTIONS, mode: 'duel', pack: 'starter', rounds: 400 });
  expect(wordsOf(plan).filter((word) => word.length === 3).length).toBeGreaterThan(50);
  expect(builtInWords(ROOT, 'all').filter(({ word }) => word.length === 3)).toEqual([]);
});
