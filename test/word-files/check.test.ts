// The check of entries: what it names, what it says of them, and what it lets pass.
import { describe, expect, test } from 'vitest';
import { builtInLanguages, builtInList } from '../../source/storage/built-in.ts';
import { ROOT } from '../support/files.ts';
import { read } from './reading.ts';

const WORDS = ['maple', 'river', 'stone', 'cloud', 'field', 'birch', 'brook', 'cliff', 'heath', 'marsh'];
const CLUED = WORDS.map((word) => `${word}\tfound outdoors`);

const doubtsIn = ({ notes }) => notes.filter(({ doubtful }) => doubtful).map(({ message }) => message);
const cellsIn = ({ doubted }) => [...new Set(doubted.map(({ cell }) => cell))];
const among = (lines, line) => read([...lines.slice(0, 3), line, ...lines.slice(3)].join('\n'));

test.each([
  'Wand=e',
  'Villa...len',
  'Brot#Brote',
  'r Löffel',
  'R Hund',
  'underlain (underlie)',
  'a strawberry/ ies',
  'parcere; peperci (mit Dat)',
  'kündigen (intransitif)',
  'e lampe',
  'chien nm',
  'Eltern Pl',
  'run【v.】',
  'hot ≠ cold',
  'clé ou clef',
  'я думаю, что',
  'Milch o.Pl.',
  'der Hund (Tier',
  'anfangen - beginnen',
  'anfangen = beginnen',
  'kоt',
  'apple 苹果',
  'jemandem helfen, etwas zu finden',
  'ich hoffe, bald',
  'Angst, Furcht auslösen',
  'right(correct)',
  'wahr/nehmen',
  'ice cream/gelato',
  'to make/do the bed',
  'CPU (processor)',
  'Step 1',
  'река',
])('%j is named among words with clues', async (cell) => {
  const list = await among(CLUED, `${cell}\ta clue`);
  expect(cellsIn(list)).toEqual([cell]);
  expect(doubtsIn(list)).toEqual([expect.stringContaining(`"${cell}" (line 4)`)]);
});

test.each(['doughnut, donut', 'OR mold', 'mould or mold', 'write each one of them twice', 'wait - and see'])(
  '%j is named among bare words',
  async (cell) => {
    const list = await among(WORDS, cell);
    expect(cellsIn(list)).toEqual([cell]);
  },
);

test.each([
  ['a label with one word', `${WORDS.join('\n')}\nBonus: elephant`, 'Bonus'],
  ['a line that has no clue', `${CLUED.join('\n')}\n\nlake still water`, 'lake still water'],
  ['a slash on every line', 'spoon/łyżka\nshelf/półka\ndog/pies\nhouse/dom\nbird/ptak', 'spoon/łyżka'],
  [
    'a bracket on every line',
    WORDS.map((word) => `${word} (${word.slice(1)}h) = x`).join('\n'),
    'maple (apleh)',
  ],
])('%s is named', async (_, text, cell) => {
  expect(cellsIn(await read(text))).toContain(cell);
});

test('the note quotes the first few with their lines and readings, gives the cure, and counts the rest', async () => {
  const list = await read('Wand=e\twall\nHund\tdog\ne Gabel, -n\tfork\na=b\tc\nd=e\tf\ng=h\ti');
  expect(list.notes.filter(({ doubtful }) => doubtful)).toEqual([
    {
      line: 1,
      doubtful: true,
      message:
        '5 entries may hold more than a word: "Wand=e" (line 1) was read whole, "e Gabel, -n" (line 3) was read as ' +
        '"e Gabel", "a=b" (line 4) was read whole, and 2 more; write only the word, and put any remark in its clue',
    },
  ]);
});

test('notation is found far down a long list', async () => {
  const list = await read([...Array(2000).fill(CLUED).flat(), 'Wand=e\twall'].join('\n'));
  expect(list.doubted).toMatchObject([{ cell: 'Wand=e', line: 20_001 }]);
});

describe('no doubt is raised', () => {
  test.each([
    'ice cream',
    'piece of cake',
    "o'clock",
    'mother-in-law',
    'Wednesday',
    'New York',
    'vitamin C',
    'T-shirt',
    'e.g.',
    'a.m.',
    'Mr. Brown',
    'mp3',
    'C#',
    'km/h',
    'à la carte',
    'Ready, steady, go!',
    'colour/color',
  ])('by %j among bare words', async (line) => {
    expect(doubtsIn(await among(WORDS, line))).toEqual([]);
  });

  test.each([
    'car, automobile',
    'to meet, to see',
    'el/la amigo/a',
    '(sich) freuen',
    'der Bär, -en',
    'to take (a photo)',
    'to go (to the shops)',
    'Yes, please!',
    "I'd like to have…",
    'a dog',
    'no, gracias',
  ])('by %j among words with clues', async (cell) => {
    expect(doubtsIn(await among(CLUED, `${cell}\ta clue`))).toEqual([]);
  });

  test('by a column of words with no name, beside named clues', async () => {
    const table =
      ',meaning,example\nabate,to grow less,The storm will abate soon\nabhor,to hate,They abhor all noise';
    expect(doubtsIn(await read(table, 'a.csv'))).toEqual([]);
  });

  test.each(builtInLanguages(ROOT).map(({ tag }) => tag))('by the built-in words of %s', async (tag) => {
    const entries = builtInList(ROOT, 'all', tag);
    const text = entries.map(({ word, written = word, clue }) => `${written}\t${clue}`).join('\n');
    expect(doubtsIn(await read(text, 'list.tsv', tag))).toEqual([]);
  });
});
