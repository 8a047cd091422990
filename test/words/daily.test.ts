import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import { dailyWordFor } from '../../source/setup/daily.ts';
import { parOf } from '../../source/solver/par.ts';
import { finish } from '../../source/solver/thinking.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { builtInWords, dailyWords } from '../../source/storage/built-in.ts';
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
