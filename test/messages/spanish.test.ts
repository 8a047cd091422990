import { expect, test } from 'vitest';
import { day, list, percent, plural, shortList, withVerb } from '../../source/messages/es/format.ts';

test('only 1 is singular, and digits are grouped from five up', () => {
  const points = [-1, 0, 1, 1418, 12_345].map((count) => plural(count, 'punto'));
  expect(points).toEqual(['-1 punto', '0 puntos', '1 punto', '1418 puntos', '12\u00A0345 puntos']);
  expect([withVerb('Queda', 1, 'intento'), withVerb('Queda', 3)]).toEqual(['Queda 1 intento', 'Quedan 3']);
  expect([0.001, 0.999, 1].map(percent)).toEqual(['1\u00A0%', '99\u00A0%', '100\u00A0%']);
});

test('"y" and "o" change before their own sound', () => {
  const pairs = ['Inés', 'Hilda', 'hielo', 'Ben'].map((name) => list(['Ana', name]));
  expect(pairs).toEqual(['Ana e Inés', 'Ana e Hilda', 'Ana y hielo', 'Ana y Ben']);
  expect(['O', 'hoja', 'U'].map((last) => list(['A', last], 'o'))).toEqual(['A u O', 'A u hoja', 'A o U']);
  expect(shortList(['Ana', 'Ben', 'Inés', 'Leo'])).toBe('Ana, Ben y 2 más');
});

test('a date has its day first', () => {
  expect(['2026-08-01', '2026-12-29'].map(day)).toEqual(['1 ago 2026', '29 dic 2026']);
});
