import { expect, test } from 'vitest';
import {
  KEYS,
  KeyDecoder,
  LONGEST_PASTE,
  LONGEST_TEXT,
  pastedLines,
} from '../../source/terminal/key-decoder.ts';

function keysOf(...reads) {
  const keys = [];
  const decoder = new KeyDecoder((decoded) => keys.push(...decoded));
  for (const read of reads) decoder.push(read);
  return keys;
}

test('the keys are the same wherever the input is cut', () => {
  const input = 'a\r\n\x1b[A\x1b[200~hi\x1b[201~\x1b[3;5~\x1bOB\x1b\x1b[D\n';
  const keys = ['a', KEYS.enter, KEYS.up, '\x1b[200~hi', KEYS.delete, KEYS.down, KEYS.left, KEYS.enter];
  for (let cut = 1; cut < input.length; cut++) {
    expect(keysOf(input.slice(0, cut), input.slice(cut))).toEqual(keys);
  }
});

test.each([
  ["the Linux console's Shift+Tab", '\x1b\t', [KEYS.shiftTab]],
  ['Alt+Left', '\x1b\x1b[D', [KEYS.left]],
  ['Alt+Up in application mode', '\x1b\x1bOA', [KEYS.up]],
  ['Alt+Enter', '\x1b\r', []],
  ['Alt+Backspace', '\x1b\x7f', [KEYS.eraseWord]],
  ['Ctrl+Alt+A', '\x1b\x01', []],
  ['Alt+😀', '\x1b😀', []],
  ['Ctrl+C straight after Esc', '\x1b\x03', [KEYS.interrupt]],
  ['keypad Enter', '\x1bOM', [KEYS.enter]],
  ["kitty's keypad Enter, with and without Num Lock", '\x1b[57414u\x1b[57414;129u', [KEYS.enter, KEYS.enter]],
])('%s is not the Esc key', (_, input, keys) => {
  expect(keysOf(input)).toEqual(keys);
});

test('Esc twice is two presses', async () => {
  const keys = await new Promise((resolve) =>
    new KeyDecoder((decoded) => decoded.length > 0 && resolve(decoded)).push('\x1b\x1b'),
  );
  expect(keys).toEqual([KEYS.escape, KEYS.escape]);
});

test('a long paste is a few bounded keys, bracketed or not', () => {
  const text = 'x'.repeat(LONGEST_TEXT);
  expect(keysOf(text + text)).toEqual([text, text]);
  const [paste, ...rest] = keysOf('\x1b[200~', ...Array(2000).fill(text), '\x1b[20', '1~\r');
  expect([pastedLines(paste), rest]).toEqual([['x'.repeat(LONGEST_PASTE)], [KEYS.enter]]);
  expect(keysOf('\x1b[200~', text, KEYS.interrupt)).toEqual([KEYS.interrupt]);
});
