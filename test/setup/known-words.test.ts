import { expect, test } from 'vitest';
import { encodeChallenge } from '../../source/setup/challenge-code.ts';
import { knownWordsFor } from '../../source/setup/known-words.ts';
import { start } from '../../source/setup/start.ts';
import { builtInList } from '../../source/storage/built-in.ts';
import { ROOT, wordFile } from '../support/files.ts';
import { testMachine } from '../support/machine.ts';

const wordsIn = (language) => builtInList(ROOT, 'all', language).map(({ word }) => word);

async function known(options) {
  const { match } = await start(testMachine(), { command: 'solo', ...options });
  return knownWordsFor(ROOT, match.plan);
}

test.each([undefined, 'es'])(
  'on built-in words in %s it knows them all, not just the pack',
  async (language) => {
    expect(await known({ pack: 'food', language })).toEqual({ words: wordsIn(language), source: 'built-in' });
  },
);

test('it knows a file only if that holds 500 different words', async () => {
  const knownWith = (words) => known({ argument: wordFile(words.join('\n')) });
  expect((await knownWith(wordsIn().slice(0, 500))).words).toHaveLength(500);
  for (const list of [wordsIn().slice(0, 499), Array(600).fill('maple')]) {
    const { words, source } = await knownWith(list);
    expect([words.length > 50_000, source]).toEqual([true, 'dictionary']);
  }
});

test("a challenge's vocabulary does not depend on its word", async () => {
  const count = async (word) => (await known({ code: encodeChallenge({ word }) })).words.length;
  expect(await count('MAPLE')).toBe(await count('QZX'));
});
