import { expect, test } from 'vitest';
import { entryWord } from '../../source/word-files/read.ts';
import { refusalOf } from '../support/messages.ts';

test('a typed word is cleaned and put in capitals', () => {
  expect(entryWord('  cre\u0300me\u00A0 \x1B[1mbrûlée\u200B\n')).toBe('CRÈME BRÛLÉE');
  expect(entryWord('iğne', 'tr')).toBe('İĞNE');
});

test('a typed word that cannot be played is refused without being quoted', () => {
  expect(refusalOf(() => entryWord('2024'))).toMatch(
    /^That has no letters to guess\. Type a word or a phrase\.$/,
  );
  expect(refusalOf(() => entryWord('z'.repeat(81)))).toMatch(
    /^That is too long to play\. Use at most 80 characters\.$/,
  );
});
