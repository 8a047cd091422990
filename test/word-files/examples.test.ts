import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { noteText } from '../../source/messages/notes.ts';
import { Problem, problemText } from '../../source/messages/problem.ts';
import { readWordFile } from '../../source/storage/word-file.ts';

/** A key of `expected.json` is a file's name, then any flags of the `words` command. */
function optionsOf(flags) {
  const pairs = Array.from(flags.matchAll(/--(\S+) (?:'([^']*)'|(\S+))/g), ([, flag, quoted, bare]) => [
    flag,
    quoted ?? bare,
  ]);
  const {
    language,
    section,
    'word-column': wordColumn,
    'clue-column': clueColumn,
  } = Object.fromEntries(pairs);
  return { language, sections: section && [section], wordColumn, clueColumn };
}

/** Every other case is read rightly, even where `or_doubt` would allow a doubt instead. */
const LEFT_TO_A_DOUBT = { 'russian-capitals.txt --language ru': 'gb18030' };

const doubtsIn = (notes) => notes.flatMap((note) => (note.isDoubtful ? noteText(note, en) : [])).join('\n');

describe.each(['word-files', 'misread-files', 'ordinary-files'])('%s', (folder) => {
  const path = (name) => fileURLToPath(new URL(`../fixtures/${folder}/${name}`, import.meta.url));
  const examples = Object.entries(JSON.parse(readFileSync(path('expected.json'), 'utf8')));
  const read = (key) => readWordFile(path(key.split(' ')[0]), optionsOf(key));

  test.each(examples.filter(([, { error }]) => !error))('%s is read', async (key, expected) => {
    const { entries, notes } = await read(key);
    const words = entries.map(({ word }) => word);
    expect(words.filter((word) => expected.excludes?.includes(word))).toEqual([]);
    const named = LEFT_TO_A_DOUBT[key] ?? expected.or_names?.[0];
    const isNamed = named && doubtsIn(notes).includes(named);
    if (LEFT_TO_A_DOUBT[key]) expect(doubtsIn(notes)).toContain(named);
    if (isNamed) return;
    expect(words).toEqual(expected.words ?? expect.arrayContaining(expected.includes ?? []));
    expect(entries.map(({ clue }) => clue)).toEqual(expect.arrayContaining(expected.has_clues ?? []));
    if (expected.clues) expect(entries.map(({ clue }) => clue ?? null)).toEqual(expected.clues);
    else if (folder === 'word-files') expect(entries.filter(({ clue }) => clue)).toEqual([]);
    if (expected.note !== undefined) expect(notes.length > 0).toBe(expected.note);
  });

  for (const [key, { error }] of examples.filter(([, { error }]) => error)) {
    test(`${key} is refused`, async () => {
      const problem = await read(key).catch((thrown) => thrown);
      expect(problem).toBeInstanceOf(Problem);
      expect(problemText(problem.facts, en).replace(path(key), '')).toMatch(new RegExp(error, 'i'));
    });
  }
});
