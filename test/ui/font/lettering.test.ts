import { expect, test } from 'vitest';
import { bitmapOf, blocksOf, largestSize, textWidth } from '../../../source/ui/font/lettering.ts';

const ALPHABETS = {
  Latin: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÑÖØÜĄĆČĘĞİŁŐŒŠȘŻ',
  Greek: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΌ',
  Cyrillic: 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЂЋЏЉЊЈЎ',
  figures: '0123456789+-%/',
};

test.each(Object.entries(ALPHABETS))('each character of %s has a glyph of its own, 5 by 7', (_, alphabet) => {
  const glyphs = [...alphabet].map((letter) => bitmapOf(letter, 4));
  for (const glyph of glyphs) expect(`${glyph?.join('\n')}\n`).toMatch(/^([.#]{5}\n){7}$/);
  expect(new Set(glyphs.map(String)).size).toBe(glyphs.length);
});

test('two pixels share a character, and a slope stays smooth when it is enlarged', () => {
  expect(blocksOf(bitmapOf('A', 4)).split('\n')).toEqual(['▄▀▀▀▄', '█▄▄▄█', '█   █', '▀   ▀']);
  expect(bitmapOf('/', 7).slice(2, 6)).toEqual(['........##', '.......###', '......###.', '.....###..']);
});

test('a size is as many rows tall as it says, and as wide as it measures', () => {
  for (const size of [3, 4, 7, 11, 14]) {
    const lines = blocksOf(bitmapOf('-12', size)).split('\n');
    expect([lines.length, lines[0].length]).toEqual([size, textWidth('-12', size)]);
  }
});

test('the largest size is limited by width, by height and by the glyphs that there are', () => {
  expect(largestSize('42', { columns: 100, rows: 12 })).toBe(11);
  expect(largestSize('42', { columns: 21, rows: 12 })).toBe(4);
  expect(largestSize('42', { columns: 100, rows: 3 })).toBe(3);
  expect(largestSize('HI', { columns: 100, rows: 3 })).toBe(1);
  expect(largestSize('図', { columns: 100, rows: 20 })).toBe(1);
});
