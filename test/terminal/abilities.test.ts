import { expect, test } from 'vitest';
import { reduced } from '../../source/terminal/fallbacks.ts';
import { abilitiesIn } from '../../source/terminal/terminal.ts';

test.skipIf(process.platform === 'win32').each([
  [{}, 8],
  [{ CI: 'true' }, 8],
  [{ NO_COLOR: '1' }, 1],
  [{ NODE_DISABLE_COLORS: '1' }, 1],
  [{ FORCE_COLOR: '' }, 4],
  [{ FORCE_COLOR: '0' }, 1],
  [{ FORCE_COLOR: '3', NO_COLOR: '1' }, 24],
  [{ TERM: 'linux' }, 4],
  [{ TERM: 'vt52' }, 1],
])('%j gives %i bits of colour', (variables, depth) => {
  expect(abilitiesIn({ TERM: 'xterm-256color', ...variables }).colourDepth).toBe(depth);
});

test.each([
  [{}, false],
  [{ LANG: 'C' }, false],
  [{ LANG: 'de_DE.utf8@euro' }, false],
  [{ LANG: 'en_US.ISO-8859-1' }, true],
  [{ LANG: 'en_US.UTF-8', LC_ALL: 'ru_RU.KOI8-R' }, true],
])('with %j, ASCII is %s', (variables, isAscii) => {
  expect(abilitiesIn(variables).isAscii).toBe(isAscii);
});

test('a line is reduced to what the terminal can show, and its letters are left alone', () => {
  const line = '╭─\x1b[38;5;167mÉ\x1b[48;5;29m─╮';
  expect(reduced(line, { colourDepth: 8, isAscii: false })).toBe(line);
  expect(reduced(line, { colourDepth: 4, isAscii: false })).toBe('╭─\x1b[31mÉ\x1b[42m─╮');
  expect(reduced(line, { colourDepth: 1, isAscii: true })).toBe('+-É-+');
  expect(reduced('«\u00A0é\u00A0»\u00A0?', { colourDepth: 1, isAscii: true })).toBe('" é " ?');
});
