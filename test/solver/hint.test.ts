import { expect, test } from 'vitest';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { after, solo } from '../support/games.ts';
import { hintIn, RHYMES } from './support.ts';

const fits = (game, words, language) => hintIn(game, createVocabulary(words, language)).fits;

test('a word fits only if it has the guessed letters in the same places and nowhere else', () => {
  const words = ['TENT', 'TEAM', 'TEST', 'TEAR', 'MEAT', 'TEA'];
  expect(fits(solo(['TEAM']), words)).toBe(5);
  expect(fits(after(solo(['TEAM']), 'T'), words)).toBe(2);
  expect(fits(after(solo(['TEAM']), 'T', 'R'), words)).toBe(1);
});

test('a wrong attempt rules its word out', () => {
  expect(fits(after(solo(['CAT'], { solve: true }), 'bat'), RHYMES)).toBe(RHYMES.length - 1);
});

test('duplicates count once, and other scripts and shapes not at all', () => {
  expect(fits(solo(['CAFE']), ['CAFE', 'CAFE', 'CAFÉ', 'ΚΑΦΕ', 'CA-FE', 'C FE', ''])).toBe(1);
});

test('the language decides which letters are the same', () => {
  expect(fits(after(solo(['AÑO']), 'N'), ['AÑO', 'AJO', 'AMO'])).toBe(1);
  expect(fits(after(solo(['AÑO'], { language: 'es' }), 'N'), ['AÑO', 'AJO', 'AMO'], 'es')).toBe(3);
});

test('with no word that fits, it suggests the commonest letter left', () => {
  expect(hintIn(after(solo(['QUIZ']), 'E'), createVocabulary(RHYMES))).toEqual({ fits: 0, entry: 'A' });
});

test('a phrase is matched whole, or else by its clearest word', () => {
  const game = solo(['ICE CREAM'], { solve: true });
  expect(hintIn(game, createVocabulary(['ICE CREAM', 'CREAM']))).toEqual({ fits: 1, entry: 'ICE CREAM' });
  expect(hintIn(game, createVocabulary([...RHYMES, 'CREAM']))).toEqual({ fits: 1, entry: 'C' });
});

test('under the solve rule the last guess goes on a whole word', () => {
  const game = after(solo(['CAT'], { solve: true }), ...'111111111');
  expect(RHYMES).toContain(hintIn(game, createVocabulary(RHYMES)).entry);
  expect(hintIn(game, createVocabulary(RHYMES, undefined, { source: 'dictionary' })).entry).toHaveLength(1);
});

test('under the solve rule no guess is spent on a letter that tells nothing', () => {
  const vocabulary = createVocabulary(['BAD', 'CAD', 'LAD']);
  expect(hintIn(solo(['BAD']), vocabulary).entry).toMatch(/[AD]/);
  expect(hintIn(solo(['BAD'], { solve: true }), vocabulary).entry).toMatch(/^[BCL]$/);
});
