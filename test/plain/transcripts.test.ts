import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '../support/files.ts';
import { piped } from '../support/piped.ts';

const read = (name) => readFileSync(fixture(`transcripts/${name}`), 'utf8');

test.each([
  ['duel-draw', ['duel']],
  ['duel-two-rounds', ['duel']],
  ['solo-last-guess-win', ['solo', 'solo-last-guess-win.words.txt']],
  ['solo-loss', ['solo', 'solo-loss.words.txt']],
])('%s matches line for line', (name, args) => {
  const { stdout, stderr, status } = piped(args, read(`${name}.input.txt`), { cwd: fixture('transcripts') });
  expect(stdout.replace(/ +$/gm, '')).toBe(read(`${name}.output.txt`));
  expect([stderr, status]).toEqual(['', 0]);
});
