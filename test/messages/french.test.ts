import { expect, test } from 'vitest';
import { date, de, decimal, percent, plural, shortDate, shortList } from '../../source/messages/fr/format.ts';
import { fr } from '../../source/messages/fr/index.ts';

test('0 and 1 are singular, and figures are written the French way', () => {
  const words = [-1, 0, 1, 2, 1418].map((count) => plural(count, 'mot'));
  expect(words).toEqual(['-1 mot', '0 mot', '1 mot', '2 mots', '1\u00A0418 mots']);
  expect([percent(0.5), decimal(7.5)]).toEqual(['50\u00A0%', '7,5']);
  expect(shortList(['Ana', 'Ben', 'Léa', 'Noé'])).toBe('Ana, Ben et 2 autres');
});

test('only the first of a month is an ordinal', () => {
  expect(['2026-08-01', '2026-12-09'].map(date)).toEqual(['1er août 2026', '9 décembre 2026']);
  expect(shortDate('2026-12-09')).toBe('09/12/2026');
});

test('"de" loses its vowel before a name that begins with one', () => {
  const names = ['Léa', 'Émile', 'inès', 'Yves', 'Yanis', 'Hans', fr.game.computer];
  expect(names.map(de).join(', ')).toBe(
    'de Léa, d’Émile, d’inès, d’Yves, de Yanis, de Hans, de l’Ordinateur',
  );
});

test('no line can break before ? ! : ; or inside guillemets', () => {
  const textsIn = (value) => (typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [value]);
  // In a function's source, ? and : are also operators, so only a mark at the end of its text is checked.
  const breakable = (text) => (typeof text === 'string' ? / [?!:;»]|« / : / [?!]`| »|« /).test(String(text));
  expect(textsIn(fr).filter(breakable)).toEqual([]);
});
