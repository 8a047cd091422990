import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Problem } from '../../source/engine/problem.ts';
import { read } from './reading.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/word-files/${name}`, import.meta.url));
const examples = Object.entries(JSON.parse(fixture('expected.json').toString()));

test.each(examples.filter(([, { error }]) => !error))('%s is read', async (name, expected) => {
  const { entries, notes } = await read(fixture(name), name);
  const words = entries.map(({ word }) => word);
  expect(words).toEqual(expected.words ?? expect.arrayContaining(expected.includes));
  expect(entries.flatMap(({ clue }) => clue ?? [])).toEqual(expected.clues ?? []);
  if (expected.note !== undefined) expect(notes.length > 0).toBe(expected.note);
});

test.each(examples.filter(([, { error }]) => error))('%s is refused', async (name, { error }) => {
  const problem = await read(fixture(name), 'mine').catch((thrown) => thrown);
  expect(problem).toBeInstanceOf(Problem);
  expect(problem.message).toMatch(new RegExp(`^mine .*(${error})`, 'i'));
});
