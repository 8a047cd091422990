import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { unquote } from '../../source/storage/paths.ts';
import { tempFolder } from '../support/files.ts';

describe.skipIf(process.platform === 'win32')('a dragged path', () => {
  test.each([
    ['/x/a\\,b\\ \\[1\\]\\;\\!\\\\.txt ', '/x/a,b [1];!\\.txt'],
    ["'/x/Ana'\\''s \\list.txt'", "/x/Ana's \\list.txt"],
    ['"/x/\\$5 list.txt"', '/x/$5 list.txt'],
    ['file:///x/ni%C3%B1o%20list.txt', '/x/niño list.txt'],
    ["'file://laptop/x/a.txt'", '/x/a.txt'],
  ])('%s is %s', (typed, path) => {
    expect(unquote(typed)).toBe(path);
  });

  test('is left alone if it names a file as it stands', () => {
    const path = join(tempFolder({ 'a\\b.txt': '' }), 'a\\b.txt');
    expect(unquote(path)).toBe(path);
  });
});
