import { describe, expect, test } from 'vitest';
import { rejectionOf } from '../support/messages.ts';
import { entriesOf, read, shown } from './reading.ts';

const THREE = ['MAPLE', 'RIVER', 'STONE'];

describe('a clean list is taken as it is', () => {
  test.each([
    [['word', 'clue', 'maple']],
    [['PK', 'null', 'true', 'sep', 'GIF89a']],
    [['Vocabulary', 'maple', 'maple']],
    [['maple']],

    [['maple', 'Ready, steady, go!']],

    [['famous last words', 'maple', 'river']],
    [['ice cream', 'polar bear', 'piece of cake']],
    [['route 66', 'apollo 11', 'maple']],
    [['E. coli', 'T. rex', 'J. Smith']],
    [['1. FC Köln', 'Arsenal', 'Ajax']],
    [['101 dalmatians', '7 up']],
    [['-ing', 'maple', 'river', 'C#', 'AC/DC', 'R&B', 'snake_case_name']],
  ])('%j', async (lines) => {
    expect(await read(`${lines.join('\n')}\n`)).toMatchObject({
      entries: lines.map((line) => ({ word: line.toUpperCase() })),
      notes: [],
    });
  });

  test.each([
    ['Animals\n\ncat\ndog', ['ANIMALS', 'CAT', 'DOG']],
    ['ice cream\n\ncat\ndog', ['ICE CREAM', 'CAT', 'DOG']],
    ['New York\n\nParis\nRome', ['NEW YORK', 'PARIS', 'ROME']],
    ['  ice   cream \r\thot\u00A0dog\t\r', ['ICE CREAM', 'HOT DOG']],
    ['ma\u00ADple\u2028\u202Eriver\n\fst\u200Done\0', THREE],
  ])('whatever its blank lines, spaces and invisible characters: %j', async (text, words) => {
    const list = await read(text);
    expect([shown(list), list.notes]).toEqual([words, []]);
  });
});

test.each([
  ['numbers', '1. maple\n2) river\n(3) stone'],
  ['numbers with no space', '1.maple\n2.river\n10.stone'],
  ['numbers and dashes', '1 - maple\n2 - river\n3 - stone'],
  ['bare numbers', '1 maple\n2 river\n3 stone'],
  ['numbers from a word processor', '1.\tmaple\n2.\triver\n3.\tstone'],
  ['letters', 'a) maple\nb) river\nc) stone'],
  ['bullets', '- maple\n* river\n•stone'],
  ["a word processor's bullets", '\uF0B7\tmaple\n\uF0B7\triver\no\tstone'],
  ['hyphens with no space', '-maple\n-river\n-stone'],
  ['check boxes', '- [ ] maple\n- [x] river\n- [ ] stone'],
  ['a last word with no number', '1. maple\n2. river\nstone'],
  ['headings over bullets', 'Trees\n- maple\nOther things\n- river\n- stone'],
  ['a title with no colon', 'Spelling words week 12\nmaple\nriver\nstone'],
  ['a title set apart', 'Things found outdoors\n\nmaple\nriver\nstone'],
  ['an underlined title', 'Outdoors\n========\nmaple\nriver\nstone'],
  ['headings with colons', 'Trees:\nmaple\nOthers:\nriver\nstone'],
  ['numbered headings', 'Week 1\nmaple\n\nWeek 2 - outdoors\nriver\nstone'],
  ['headings in brackets', '[Trees]\nmaple\n[Others]\nriver\nstone'],
  ['comments', '# mine, all mine\nmaple # a tree, tall\n  # more\nriver # wet, cold\nstone'],
  ['a code fence', '```text\nmaple\nriver\nstone\n```'],
  ['emphasis', '1. **maple**\n2. *river*\n3. `stone`'],
  ['counts', 'maple 1,200\nriver 87\nstone 0.5'],
  ['counts under a header', 'word count\nmaple 120\nriver 87\nstone 5'],
  ['counts after tabs', 'maple\t120\nriver\t87\nstone\t5'],
  ['counts after commas', 'maple,120\nriver,870\nstone,500'],
  ['counts after colons', 'maple: 120\nriver: 87\nstone: 5'],
  ['counts in front', '    120 maple\n     87 river\n      5 stone'],
  ['one line with semicolons', 'maple; river; stone'],
  ['one line with tabs', 'maple\triver\tstone'],
  ['one line with quotes', '"maple", "river", "stone"'],
  ['one line under a title', 'Spelling words, week 12:\nmaple, river, stone'],
  ['one line under a title with a comma', 'Spelling words, week 12\nmaple, river, stone'],
  ['one line with numbers', '1. maple 2. river 3. stone'],
  ['quotes', '"maple"\n"river"\n"stone"'],
  ['one line after a label', 'Week 1: maple, river, stone'],
  ['commas at the line ends', 'maple,\nriver,\nstone'],
])('a list with %s gives its words and a note', async (_, text) => {
  const { entries, notes } = await read(text);
  expect(shown({ entries })).toEqual(THREE);
  expect(notes[0]?.line).toBeGreaterThan(0);
  expect(JSON.stringify(notes)).not.toMatch(/maple|river|stone/i);
});

test('a short lone line stays a phrase, with a note', async () => {
  const list = await read('maple river stone\n');
  expect(shown(list)).toEqual(['MAPLE RIVER STONE']);
  expect(list.notes).toEqual([{ line: 1, message: expect.stringContaining('one phrase') }]);
  expect(await entriesOf('route 66')).toEqual(['ROUTE 66']);
});

test.each([
  ['fox\nup - not down\nowl\nbat', ['FOX', 'UP = not down', 'OWL', 'BAT']],
  ['Monday\ncat - a pet\ndog - it barks', ['MONDAY', 'CAT = a pet', 'DOG = it barks']],
  ['cat - a pet\ndog - it barks\npiece of cake', ['CAT = a pet', 'DOG = it barks', 'PIECE OF CAKE']],
  ['cat - small, soft, furry\nfox\nowl', ['CAT = small, soft, furry', 'FOX', 'OWL']],
  ['word - a thing said\nfox', ['WORD = a thing said', 'FOX']],
  ['cat, dog, ice cream\nfox, owl, bat', ['CAT', 'DOG', 'ICE CREAM', 'FOX', 'OWL', 'BAT']],
  ['cat, dog, hen\nfox, owl\nbat', ['CAT', 'DOG', 'HEN', 'FOX', 'OWL', 'BAT']],
  ['fox\ncat,dog,hen\nowl - it hoots', ['FOX', 'CAT', 'DOG', 'HEN', 'OWL = it hoots']],
  ['the, of, no, yes, la, der', ['THE', 'OF', 'NO', 'YES', 'LA', 'DER']],
  ['yes - sí\nno - no\neasy - fácil', ['YES = sí', 'NO = no', 'EASY = fácil']],
])('a list that was typed in the game is read with no doubt: %j', async (text, entries) => {
  const list = await read(text);
  expect([shown(list), list.notes.filter(({ doubtful }) => doubtful)]).toEqual([entries, []]);
});

test('words with commas may be two, or run over several lines', async () => {
  expect(await entriesOf('maple, river')).toEqual(['MAPLE', 'RIVER']);
  expect(await entriesOf('maple, river, stone,\ncloud, field')).toEqual([...THREE, 'CLOUD', 'FIELD']);
});

test('an entry may have 80 characters and no more', async () => {
  const list = await read(`${'a'.repeat(81)}\n${'e\u0301'.repeat(80)}\n${'ß'.repeat(41)}`);
  expect(shown(list)).toEqual(['É'.repeat(80)]);
  expect(list.notes).toEqual([
    { line: 1, message: 'Skipped an entry of more than 80 characters (2 in all: lines 1, 3)' },
  ]);
  expect(await rejectionOf(read('a'.repeat(81)))).toMatch('list.txt has no words of 80 characters or fewer.');
});

test('notes come in the order of the file, and many alike are summed up', async () => {
  expect((await read('My words:\r\n\r\n1\r\nmaple\r\n2\r\n3\r\n# end\r\n4\r\n')).notes).toEqual([
    { line: 1, message: 'Skipped the title' },
    { line: 3, message: 'Skipped an entry with no letters (4 in all: lines 3, 5, 6 and more)' },
    { line: 7, message: 'Skipped a comment' },
  ]);
});

test('a long list keeps its order and its line numbers around a phrase', async () => {
  const words = Array.from({ length: 1000 }, (_, index) => `word${index}`);
  words[300] = 'ice cream';
  const list = await read([...words.slice(0, 700), '42', ...words.slice(700)].join('\r\n'));
  expect(shown(list)).toEqual(words.map((word) => word.toUpperCase()));
  expect(list.notes).toEqual([{ line: 701, message: 'Skipped an entry with no letters' }]);
});
