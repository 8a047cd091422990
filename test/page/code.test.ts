import { expect, test } from 'vitest';
import { codeIn, codeInPath } from '../../source/page/code.ts';

const CODE = 'maple-otter-river';

test.each([
  ' Maple Otter, river. ',
  'http://192.0.2.7:2223/maple-otter-river',
  '192.0.2.7:2223/maple-otter-river/?from=camera#top',
  'Or open: http://my-old-laptop.local:2223/maple otter river.',
  'ssh -p 2222 maple-otter-river@192.0.2.7',
])('the three words are found in %s', (text) => {
  expect(codeIn(text)).toBe(CODE);
});

test.each(['', 'two words', 'one two three four', 'http://192.0.2.7:2223/', 'ahorn über fluss'])(
  '"%s" has no code',
  (text) => {
    expect(codeIn(text)).toBeUndefined();
  },
);

test.each([
  '/maple-otter-river.',
  '/maple-otter-river%20%20',
  '/Maple%20otter%20river',
  '/maple-otter-river)%',
])('the address %s leads to the game', (path) => {
  expect(codeInPath(path)).toBe(CODE);
});
