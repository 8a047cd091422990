import { expect, test } from 'vitest';
import { builtInLanguages, builtInList } from '../../../source/storage/built-in.ts';
import { bookLine } from '../../../source/ui/font/book-face.ts';
import { bitmapOf } from '../../../source/ui/font/lettering.ts';
import { ROOT } from '../../support/files.ts';
import { translations } from '../../support/pseudo.ts';

const charactersIn = (texts) => [...new Set(texts.join(''))];

test.each(builtInLanguages(ROOT).map(({ tag }) => tag))(
  'the large fonts have every character of %s',
  (tag) => {
    const entries = builtInList(ROOT, 'all', tag);
    const onTiles = charactersIn(entries.map(({ word }) => word));
    const inClues = charactersIn(entries.flatMap(({ written, clue }) => [written, clue]));
    expect(onTiles.filter((character) => !bitmapOf(character, 4))).toEqual([]);
    expect(inClues.filter((character) => !bookLine(character))).toEqual([]);
  },
);

test('they have the accents and marks of the Spanish, French and German screens', () => {
  const letters = 'áéíñóúü àâæçèêëîïôœùûÿ äöß';
  expect(
    [...`${letters.toUpperCase()}ẞ¡¿’\u00A0\u202F`].filter((character) => !bitmapOf(character, 4)),
  ).toEqual([]);
  const all = `${letters}${letters.toUpperCase()}¡¿«»„“’…–\u00A0\u202F`;
  expect([...all].filter((character) => !bookLine(character))).toEqual([]);
});

test.each(Object.entries(translations))('the figures of %s can be drawn large', (_, { format }) => {
  const figures = [format.number(12345), format.percent(0.5)];
  expect(figures.filter((figure) => !bitmapOf(figure, 3) || !bitmapOf(figure, 4))).toEqual([]);
});
