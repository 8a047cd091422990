import { expect, test } from 'vitest';
import { bookLine } from '../../../source/ui/font/book-face.ts';
import { bookLettering } from '../../../source/ui/font/book-lettering.ts';

test.each([
  'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789',
  'aàáâäãeèéêëiìíîïoòóôöuùúûüyÿcçnñßœæÀÄÇÉÑÖÜŒ',
  `¿?¡!.,:;'"-()/_…&`,
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
])('each character of %s has a shape of its own', (characters) => {
  const glyphs = [...characters].map(bookLine);
  for (const glyph of glyphs) expect(new Set(glyph.map(({ length }) => length)).size).toBe(1);
  expect(new Set(glyphs.map(String)).size).toBe(glyphs.length);
});

test.each(['図', 'ệ', 'ď', 'λ'])('%s is never drawn as something else', (character) => {
  expect(bookLine(`a${character}`)).toBeUndefined();
});

test.each([
  [{ columns: 200, rows: 15 }, 15],
  [{ columns: 90, rows: 15 }, 10],
  [{ columns: 45, rows: 15 }, 5],
  [{ columns: 30, rows: 15 }, 10],
  [{ columns: 30, rows: 9 }, undefined],
  [{ columns: 10, rows: 50 }, undefined],
])('in %j, two words take %s rows', (room, rows) => {
  const lines = bookLettering('good dogs', room)?.split('\n');
  expect(lines?.length).toBe(rows);
  expect(lines?.[0].length ?? 0).toBeLessThanOrEqual(room.columns);
});
