import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as realStyles from '@alcalzone/ansi-tokenize';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import * as quickStyles from '../../scripts/build/stand-ins/ansi-tokenize.mjs';
import { 'Intl.Segmenter' as QuickSegmenter } from '../../scripts/build/stand-ins/segmenter.mjs';
import { NARROW } from '../../scripts/build/stand-ins/string-width.mjs';

const SOURCE = fileURLToPath(new URL('../../source', import.meta.url));

test('every character that the quick path takes is one column wide', () => {
  const isNarrow = new RegExp(`[${NARROW}]`);
  const narrow = Array.from({ length: 0x3000 }, (_, point) => String.fromCharCode(point)).filter(
    (character) => isNarrow.test(character),
  );
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
});

test('every symbol that a screen draws takes the quick path', () => {
  const isQuick = new RegExp(`[${NARROW}]`);
  const slow = ['ui', 'messages', 'setup', 'match'].flatMap((folder) =>
    readdirSync(join(SOURCE, folder), { recursive: true })
      // A spreadsheet is never drawn.
      .filter((name) => /\.tsx?$/.test(name) && !name.endsWith('csv.ts'))
      .flatMap((name) =>
        [...readFileSync(join(SOURCE, folder, name), 'utf8')]
          .filter((character) => /[\p{S}\p{P}]/u.test(character) && !isQuick.test(character))
          .map((symbol) => `${symbol} in ${folder}/${name}`),
      ),
  );
  expect(slow).toEqual([]);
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

test('texts are cut into the same graphemes as the real segmenter gives', () => {
  const isNarrow = new RegExp(`[${NARROW}]`);
  const narrow = Array.from({ length: 0x3000 }, (_, point) => String.fromCharCode(point)).filter((one) =>
    isNarrow.test(one),
  );
  const cut = (segmenter, text) => {
    const segments = segmenter.segment(text);
    return [...segments, segments.containing(1)].map(({ segment, index }) => [segment, index]);
  };
  for (const text of [`\x1b[1m${narrow.join('')}\n`, 'e\u0301 図', 'a\r\n', '✓\uFE0F'])
    expect(cut(new QuickSegmenter(), text)).toEqual(cut(new Intl.Segmenter(), text));
});
