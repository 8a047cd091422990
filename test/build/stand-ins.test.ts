import * as realStyles from '@alcalzone/ansi-tokenize';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import * as quickStyles from '../../scripts/build/stand-ins/ansi-tokenize.mjs';
import { NARROW, Segmenter } from '../../scripts/build/stand-ins/segmenter.mjs';

test('every character that the quick paths take is one grapheme, one column wide', () => {
  const isNarrow = new RegExp(`[${NARROW}]`);
  const narrow = Array.from({ length: 0x3000 }, (_, point) => String.fromCharCode(point)).filter(
    (character) => isNarrow.test(character),
  );
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  for (const text of [narrow.join(''), 'e\u0301図👩‍👩‍👧']) {
    const [quick, real] = [new Segmenter().segment(text), new Intl.Segmenter().segment(text)];
    const parts = (segments) => Array.from(segments, ({ segment, index }) => [segment, index]);
    expect(parts(quick)).toEqual(parts(real));
    expect(quick.containing(2).segment).toBe(real.containing(2).segment);
  }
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
