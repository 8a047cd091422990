import { expect, test } from 'vitest';
import { viewOf } from '../../source/engine/view.ts';
import { computerEntry } from '../../source/solver/computer.ts';
import { hintFor } from '../../source/solver/hint.ts';
import { SLICE_BUDGET } from '../../source/solver/search/widen.ts';
import { finish } from '../../source/solver/thinking.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { duel, solo } from '../support/games.ts';
import { madeUpWords } from './support.ts';

const hardMove = (word, vocabulary) => computerEntry(viewOf(duel([word])), vocabulary, 'hard', 'seed');

test.each([5, 12])('a search on %i letters pauses often and stops at its budget', (length) => {
  const words = madeUpWords(600, length);
  const pauses = [...hardMove(words[0], createVocabulary(words))].length;
  expect(pauses).toBeGreaterThanOrEqual(SLICE_BUDGET - 1);
  expect(pauses).toBeLessThan(3 * SLICE_BUDGET);
});

test('a large vocabulary is read only when needed, and a little at a time', () => {
  const words = madeUpWords(50_000, 6);
  let read = 0;
  const watched = new Proxy(words, {
    get(target, key) {
      if (key !== 'length') read++;
      return target[key];
    },
  });
  const thinking = hintFor(viewOf(solo([words[0]])), createVocabulary(watched));
  expect(read).toBe(0);
  for (const _ of thinking) {
    expect(read).toBeLessThan(3_000);
    read = 0;
  }
});

test('abandoned thinking leaves nothing half done', () => {
  const words = madeUpWords(1_500, 5);
  const vocabulary = createVocabulary(words);
  for (const pauses of [1, 4, 25]) {
    const thinking = hardMove(words[0], vocabulary);
    for (let pause = 0; pause < pauses; pause++) thinking.next();
  }
  expect(finish(hardMove(words[0], vocabulary))).toBe(finish(hardMove(words[0], createVocabulary(words))));
});

test('a word too long to search is still played', () => {
  const words = madeUpWords(20, 200);
  expect(finish(hardMove(words[0], createVocabulary(words)))).toMatch(/^[A-Z]$/);
});
