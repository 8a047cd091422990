import { expect, test } from 'vitest';
import { fixture, wordFile } from '../support/files.ts';
import { DOWN, ENTER, RIGHT } from '../support/keys.ts';
import { piped } from '../support/piped.ts';
import { inTerminal } from '../support/terminal.ts';

const WORKBOOK = fixture('misread-files/workbook.xlsx');
const DOUBTFUL = 'Foo,Bar,Baz\nmaple,tree,wood\nriver,water,flow\nstone,rock,hard\n';
const json = (...args) => JSON.parse(piped(['words', ...args, '--json']).stdout);

test('words lists the sections and columns, and its flags choose among them', () => {
  expect(json(WORKBOOK)).toMatchObject({ sections: ['Week 1', 'Week 2'] });
  expect(json(WORKBOOK, '--section', 'week 2').words.map(({ word }) => word)).toEqual(['BIRCH', 'LAKE']);
  expect(
    json(wordFile('English,Spanish\ndog,perro'), '--word-column', 'spanish', '--clue-column', 'none'),
  ).toMatchObject({
    words: [{ word: 'PERRO' }],
    columns: ['English', 'Spanish'],
  });
});

test.each([
  ['--section', /Week 1.*Week 2/],
  ['--word-column', /meaning/i],
  ['--encoding', /encoding/],
])('an unknown %s is exit code 2, with what there is', (flag, names) => {
  const file = flag === '--encoding' ? wordFile('maple') : WORKBOOK;
  expect(piped(['solo', file, flag, 'nonesuch'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(names),
  });
});

test('a long list is printed whole, as text and as JSON', () => {
  const { words } = json('--pack', 'all');
  expect(words).toHaveLength(3411);
  expect(piped(['words']).stdout).toBe(words.map(({ word, clue }) => `${word} - ${clue}\n`).join(''));
});

test('words gives the other answers of a word', () => {
  const file = wordFile('sofa/couch - a long seat\nisland - land in water');
  expect(json(file).words).toEqual([
    { word: 'SOFA', clue: 'a long seat', also: ['COUCH'] },
    { word: 'ISLAND', clue: 'land in water' },
  ]);
  expect(piped(['words', file]).stdout).toBe('SOFA / COUCH - a long seat\nISLAND - land in water\n');
});

test('words notes duplicates, and a game does not', () => {
  const file = wordFile('a\nA\nb');
  expect(json(file).notes).toEqual([{ message: expect.stringMatching(/more than once|twice|duplicate/i) }]);
  expect(JSON.stringify(json(wordFile('bat - it flies\nbat - it hits')).notes)).not.toContain('duplicate');
  expect(piped(['duel', file], [...'aab']).stderr).toBe('');
});

test('plain mode says a doubt on standard error, before the game', () => {
  const file = wordFile(DOUBTFUL, 'list.csv');
  expect(json(file).notes).toContainEqual(expect.objectContaining({ doubtful: true }));
  expect(piped(['duel', file], '').stderr).toMatch(/--word-column.*input ended/s);
});

test("the board's title names a section once, however many parts it has", async () => {
  const term =
    'Deck,Word,Clue\nAutumn::Pets,cat,it purrs\nSpring::Trees,oak,acorns\nSpring::Water,lake,still';
  const game = inTerminal(['duel', wordFile(term, 'term.csv'), '--section', 'spring']);
  expect(await game.shows('Round 1 of 2')).toContain('Duel · Spring::Trees, Water ');
});

test('the preview keeps to a section that was named in short', async () => {
  const term = 'Week,Foo,Bar\nWeek 1: trees,maple,a tree\nWeek 2: water,river,it flows\n';
  const game = inTerminal(['duel', wordFile(term, 'list.csv'), '--section', 'Week 2']);
  await game.shows('Check the words', 'Week 2: water', 'RIVER');
  expect(game.screen()).not.toContain('MAPLE');
});

test('the full screen opens the preview on a doubt, and plays what was chosen there', async () => {
  const game = inTerminal(['duel', wordFile(DOUBTFUL, 'list.csv'), '--player', 'Ana']);
  await game.shows('Check the words', 'MAPLE');
  game.type(`${DOWN}${RIGHT}`);
  await game.shows('TREE');
  game.type(`${'\x1b[A'}${ENTER}`);
  await game.shows("Ana's turn");
});
