import * as realStyles from '@alcalzone/ansi-tokenize';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import * as quickStyles from '../../scripts/build/stand-ins/ansi-tokenize.mjs';
import { NARROW } from '../../scripts/build/stand-ins/string-width.mjs';

test('every character that the quick path takes is one column wide', () => {
  const isNarrow = new RegExp(`[${NARROW}]`);
  const narrow = Array.from({ length: 0x3000 }, (_, point) => String.fromCharCode(point)).filter(
    (character) => isNarrow.test(character),
  );
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
});

test('frames, tiles and the usual symbols take the quick paths', () => {
  expect('╭─╮█▀▄░▒▓▟▶►▲▼◆●○■□▰▱★✓✗·×−–—“”‘’…').toMatch(new RegExp(`^[${NARROW}]+$`));
});

test('styled lines come out as the real package writes them', () => {
  const rewrite = (styles, line) =>
    styles.styledCharsToString(styles.styledCharsFromTokens(styles.tokenize(line)));
  const lines = [
    '',
    'plain',
    '\x1b[1m\x1b[38;5;32mA図\x1b[39mb\x1b[22m c \x1b[2md\x1b[22m',
    '\x1b[31ma\x1b[39m\x1b[32ma\x1b[39m',
  ];
  for (const line of [...lines, ...lines]) expect(rewrite(quickStyles, line)).toBe(rewrite(realStyles, line));
});
