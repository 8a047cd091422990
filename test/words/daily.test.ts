import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import { dailyWordFor } from '../../source/setup/daily.ts';
import { parOf } from '../../source/solver/par.ts';
import { finish } from '../../source/solver/thinking.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { builtInList, builtInWords, dailyWords } from '../../source/storage/built-in.ts';
import { ROOT } from '../support/files.ts';

const WORDS = dailyWords(ROOT);

test('no date ever changes its word', () => {
  expect([dailyWordFor(ROOT, '2026-01-01'), dailyWordFor(ROOT, '2026-12-25')]).toEqual(['KNEE', 'TUNA']);
  expect(createHash('sha256').update(WORDS.join()).digest('hex')).toBe(
    '611db1c53611233013a6e24e92ced879b9b7e3f3b4ecc6ae16b3eb4b303388de',
  );
});

test('no word repeats within five years', () => {
  expect(new Set(WORDS).size).toBe(WORDS.length);
  expect(WORDS.length).toBeGreaterThan(5 * 366);
});

test('every word is a built-in one of 4 to 6 letters, and hints find nearly all in ten guesses', () => {
  const builtIn = builtInWords(ROOT).map(({ word }) => word);
  const vocabulary = createVocabulary(builtIn);
  expect(WORDS.filter((word) => word.length > 6 || !builtIn.includes(word))).toEqual([]);
  // A new built-in word may raise the par of its neighbours, and no date may change its word.
  const overPar = WORDS.toSorted().filter((word) => finish(parOf(word, vocabulary, NO_HOUSE_RULES)) > 10);
  expect(overPar.length / WORDS.length).toBeLessThan(0.02);
});

describe.each([
  ['es', 'CIMA', 'MORADO', 'f15e058755b723fb2bacc759cd31d32cc52e3cce2586adcc4775ef2da019ee48'],
  ['fr', 'DATTE', 'BAGUE', '15bdc916bd420bafa83451a38759af8fd3d5ffbd3d68a3a7c74305fd6464bb7c'],
  ['de', 'LACHEN', 'MUND', '84173d06523343fa3284615a55e7e3540197d05fcc534bda540988916a1e9c81'],
])('in %s', (language, first, atChristmas, hash) => {
  const words = dailyWords(ROOT, language);

  test('no date ever changes its word, and none repeats within two years', () => {
    const dates = ['2026-01-01', '2026-12-25'];
    expect(dates.map((date) => dailyWordFor(ROOT, date, language))).toEqual([first, atChristmas]);
    expect(createHash('sha256').update(words.join()).digest('hex')).toBe(hash);
    expect(new Set(words).size).toBe(words.length);
    expect(words.length).toBeGreaterThan(2 * 366);
  });

  test('every word is a built-in one that hints find in ten guesses', { timeout: 60_000 }, () => {
    const builtIn = builtInList(ROOT, 'all', language).map(({ word }) => word);
    const vocabulary = createVocabulary(builtIn, language);
    expect(words.filter((word) => word.length > 6 || !builtIn.includes(word))).toEqual([]);
    expect(words.filter((word) => finish(parOf(word, vocabulary, NO_HOUSE_RULES)) > 10)).toEqual([]);
  });
});
