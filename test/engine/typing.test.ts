import { expect, test } from 'vitest';
import { formsOfLetter, typingKeysFor } from '../../source/engine/typing.ts';

const keysFor = (words, language) =>
  typingKeysFor(
    words.map((written) => ({ word: written.toUpperCase(), written })),
    language,
  );
const allOf = ({ rows, extras }) => [...rows.flat(), ...extras];

test('a plain list has the plain rows, an apostrophe and a hyphen', () => {
  const { rows, extras } = keysFor(['cat', 'Yes, please!']);
  expect(rows.map((row) => row.join(''))).toEqual(['qwertyuiop', 'asdfghjkl', 'zxcvbnm']);
  expect(extras).toEqual(["'", '-']);
});

test.each([
  [['cat'], ["we're"], undefined],
  [['casa'], ['niño'], 'es'],
  [['Haus'], ['Straße'], 'de'],
  [['schön'], ['Fuß'], undefined],
  [['21st'], ['3rd'], undefined],
  [[], ['cœur'], 'fr'],
  [[], ['ёлка'], 'ru'],
])('the keys for %j and for %j in %s are the same', (one, other, language) => {
  expect(keysFor(one, language)).toEqual(keysFor(other, language));
});

test.each([
  ['Ärger, año, œuf, łódź', undefined],
  ['e.g. 3.5', undefined],
  ['ışık için', 'tr'],
  ['việt nam', 'vi'],
  ['σκύλος', undefined],
  ['їжак', undefined],
  ['שָׁלוֹם', 'he'],
  ['किताब', 'hi'],
  ['cat', 'ru'],
])('%s can be typed, and no key comes twice', (word, language) => {
  const keys = allOf(keysFor([word], language));
  expect([...word.toLowerCase()].filter((key) => !', '.includes(key) && !keys.includes(key))).toEqual([]);
  expect(new Set(keys).size).toBe(keys.length);
});

test.each([
  [['cat', '猫'], undefined],
  [['ねこ'], undefined],
  [['학교'], undefined],
  [[], 'ja'],
  [[], 'ko'],
])('%j in %s needs an input method', (words, language) => {
  expect(keysFor(words, language)).toBeUndefined();
});

test.each([
  ['e', 'fr', 'eéèêë'],
  ['ê', 'fr', 'eéèêë'],
  ['N', 'es', 'NÑ'],
  ['s', 'de', 'sß'],
  ['i', 'tr', 'iı'],
  ['e', 'en', 'e'],
])('%s in %s has the forms %s', (letter, language, forms) => {
  expect(formsOfLetter(letter, keysFor([], language), language).join('')).toBe(forms);
});
