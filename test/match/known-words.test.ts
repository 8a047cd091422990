import { expect, test } from 'vitest';
import { knownWordsFor } from '../../source/match/known-words.ts';
import { planChallenge } from '../../source/setup/challenge.ts';
import { planGame } from '../../source/setup/draw.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { ROOT } from '../support/files.ts';
import { OPTIONS, testMachine } from '../support/machine.ts';

const BUILT_IN = builtInWords(ROOT);

async function knownWith(entries) {
  const file = entries && { path: 'list.txt', entries, notes: [] };
  return knownWordsFor(
    ROOT,
    await planGame(testMachine(), { ...OPTIONS, mode: 'solo', file, pack: entries ? undefined : 'food' }),
  );
}

test('on built-in words the solver knows the whole list, not just the pack', async () => {
  expect(await knownWith()).toEqual({ words: BUILT_IN.map(({ word }) => word), source: 'built-in' });
});

test('it knows a file only if that holds 500 different words', async () => {
  expect((await knownWith(BUILT_IN.slice(0, 500))).words).toHaveLength(500);
  for (const entries of [BUILT_IN.slice(0, 499), Array(600).fill(BUILT_IN[0])]) {
    const { words, source } = await knownWith(entries);
    expect([words.length > 50_000, source]).toEqual([true, 'dictionary']);
  }
});

test("a challenge's vocabulary does not depend on its word", async () => {
  const known = (word) => knownWordsFor(ROOT, planChallenge(testMachine(), { word }, OPTIONS));
  expect((await known('MAPLE')).words.length).toBe((await known('QZX')).words.length);
});
