import { expect, test } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { problemText, UsageProblem } from '../../source/messages/problem.ts';
import { rejectionOf } from '../support/messages.ts';
import { chosen, entriesOf, read, readWords } from './reading.ts';

const DECK = 'English,Spanish,Gender\ndog,perro,m\nhouse,casa,f\n';

test.each([
  [{ language: 'es' }, 'PERRO = dog'],
  [{ wordColumn: 'SPANISH' }, 'PERRO = dog'],
  [{ wordColumn: '2', clueColumn: 'gender' }, 'PERRO = m'],
  [{ clueColumn: '1' }, 'PERRO = dog'],
  [{ clueColumn: 'None' }, 'DOG'],
])('the columns follow %j', async (choice, first) => {
  expect((await chosen(DECK, 'a.csv', choice))[0]).toBe(first);
});

test.each([
  [{ wordColumn: '4' }, /"English", "Spanish", "Gender"/],
  [{ wordColumn: '1', clueColumn: 'english' }, /same column/],
  [{ sections: ['Week 1'] }, /no sections/],
])('%j is refused, with what the file has', async (choice, reason) => {
  const problem = await chosen(DECK, 'a.csv', choice).catch((thrown) => thrown);
  expect([problem instanceof UsageProblem, problemText(problem.facts, en)]).toEqual([
    true,
    expect.stringMatching(reason),
  ]);
});

test.each([
  ['a.txt', 'Week 1\nmaple\n\nWeek 2\nbirch\n\nWeek 20\nlake\n'],
  ['a.md', '# Term\n## Week 1\n- maple\n## Week 2: trees\n- birch\n## Week 20\n- lake\n'],
  ['a.csv', 'Week,Word\n1,maple\n2,birch\n20,lake\n'],
  ['a.csv', 'Week,Item\nWeek 1,maple\nWeek 2,birch\nWeek 20,lake\n'],
  ['a.csv', 'Target,Topic\nmaple,Week 1\nbirch,Week 2: trees\nlake,Week 20\n'],
  ['a.csv', 'When,Item\nWeek 1,maple\nWeek 2,birch\nWeek 20,lake\n'],
  ['a.csv', 'Week 1: long a,Week 2: trees,Week 20: water\nmaple,birch,lake\n'],
  ['a.json', '{"Week 1": ["maple"], "Week 2": ["birch"], "Week 20": ["lake"]}'],
  ['a.yaml', 'Week 1: [maple]\nWeek 2:\n  - birch\nWeek 20: [lake]\n'],
  ['a.py', 'WORDS = {"Week 1": ["maple"], "Week 2": ("birch",), "Week 20": ["lake"]}'],
  ['a.txt', '#separator:tab\n#deck column:1\nWeek 1\tmaple\nWeek 2\tbirch\nWeek 20\tlake\n'],
])('weeks are chosen in the order of the file: %s %j', async (name, content) => {
  expect(await chosen(content, name, { sections: ['week 2'] })).toEqual(['BIRCH']);
  expect(await chosen(content, name, { sections: ['Week 20', 'Week 1'] })).toEqual(['MAPLE', 'LAKE']);
});

test.each([
  ['Topic,Word,Clue', 'Week #: trees'],
  ['Lesson,Spanish,English', 'Week # - long vowels'],
  ['Deck,Front,Back', 'Spring::Week #'],
  ['Group,Word,Clue', 'A1 > Week #'],
  ['', 'Week #: trees'],
])('a mark in the first column does not part a table headed %j: %s', async (header, week) => {
  const rows = ['1,maple,a tall tree', '1,birch,it has white bark', '2,river,it flows to sea'];
  const table = [header, ...rows.map((row) => row.replace(/\d/, (number) => week.replace('#', number)))];
  for (const delimiter of ',;|\t') {
    const content = table.join('\n').replaceAll(',', delimiter);
    expect(await chosen(content, 'a.csv', { sections: ['Week 2'] })).toEqual(['RIVER = it flows to sea']);
  }
});

test.each([
  ['Week 1: ai, ay, a-e\nrain\nplay\n\nWeek 2: ee, ea and ie\ntree\nsea', ['TREE', 'SEA']],
  ['Week 1: ai, ay, a-e\n1. rain\n2. play\nWeek 2: ee, ea, ie\n1. tree\n2. sea', ['TREE', 'SEA']],
  ['Week 1: pets\tgato\tcat, tom\nWeek 2: home\tcasa\thouse, home', ['CASA = house, home']],
])("a week's topics are not its words: %j", async (content, words) => {
  expect(await chosen(content, 'a.txt', { sections: ['Week 2'] })).toEqual(words);
});

test('weeks in front of their words are still no table', async () => {
  const content = 'Week 1: maple, birch\nWeek 2: river, lake';
  expect(await chosen(content, 'a.txt', { sections: ['Week 2'] })).toEqual(['RIVER', 'LAKE']);
});

test.each([
  ['Term,Week,Spelling\nAutumn,1,rain\nAutumn,1,play\nSpring,2,sea', ['RAIN', 'PLAY', 'SEA']],
  ['Week,Term,Definition\n1,rain,wet weather\n2,sea,salt water', ['RAIN = wet weather', 'SEA = salt water']],
])('a school term is told from a term to learn: %j', async (content, words) => {
  expect(await entriesOf(content, 'a.csv')).toEqual(words);
});

test('a Term column that is chosen for the words makes no sections', async () => {
  const bytes = Buffer.from('Week,Term,Spelling\n1,rain,r-a-i-n\n1,play,p-l-a-y\n2,sea,s-e-a');
  const { sections } = await readWords(bytes, { name: 'a.csv', wordColumn: 'Term' });
  expect(sections).toEqual(['Week 1', 'Week 2']);
});

test('each school term has its own weeks', async () => {
  const year = 'Term,Week,Word\nAutumn,1,rain\n,2,tree\nSpring,1,sea\n,,lake';
  expect((await read(year, 'a.csv')).sections).toEqual([
    'Autumn::Week 1',
    'Autumn::Week 2',
    'Spring::Week 1',
  ]);
  expect(await chosen(year, 'a.csv', { sections: ['Spring::Week 1'] })).toEqual(['SEA', 'LAKE']);
});

test('a part of speech is neither a word nor a clue', async () => {
  expect(await entriesOf('perro,dog,noun\ncorrer,run,verb\nrojo,red,adjective', 'a.csv')).toEqual([
    'PERRO = dog',
    'CORRER = run',
    'ROJO = red',
  ]);
});

test('dashes in the first column do not hide a table', async () => {
  const table = 'Forms,Meaning,Base\ngo - went,to move,go\nsee - saw,to look,see\neat - ate,to feed,eat';
  expect(await chosen(table, 'a.csv', { wordColumn: 'base', clueColumn: '1' })).toContain('SEE = see - saw');
  const bare = table.replace('Forms,Meaning,Base', 'C,E,N');
  expect(await chosen(bare, 'a.csv', { wordColumn: 'n', clueColumn: 'e' })).toContain('SEE = to look');
});

test('a level is no clue, and nor is the dash that stands for none', async () => {
  const levels = 'headword,pos,CEFR\ncloak,noun,C1\nexterior,noun,C1\nwary,adjective,C2';
  expect(await entriesOf(levels, 'a.csv')).toEqual(['CLOAK', 'EXTERIOR', 'WARY']);
  expect(await entriesOf('word,clue\nmaple,—\nriver,-\nlake,🌊', 'a.csv')).toEqual([
    'MAPLE',
    'RIVER',
    'LAKE = 🌊',
  ]);
});

test("Anki's own columns are left out", async () => {
  const settings = '#separator:Semicolon\n#guid column:1\n#notetype column:2\n#tags column:5\n';
  expect(await entriesOf(`${settings}aB3$x;Basic;perro;dog;animals`)).toEqual(['PERRO = dog']);
});

test('YAML takes every word as text, and a program is never run', async () => {
  expect(await entriesOf('- no\n- "null"\n- true # a comment\n', 'a.yml')).toEqual(['NO', 'NULL', 'TRUE']);
  const program = "throw new Error('run');\nexport const words: string[] = ['caf\\u00e9', `river`] as const;";
  expect(await entriesOf(program, 'a.ts')).toEqual(['CAFÉ', 'RIVER']);
});

test.each([
  ['a.json', '[\n"maple",\n"river"\n"lake"\n]', 'line 4'],
  ['a.json', '[\n"maple",\n,\n]', 'line'],
  ['a.yaml', 'words:\n  - maple\n river: [\n', 'line 3'],
])('a syntax error in %s names its line', async (name, content, place) => {
  expect(await rejectionOf(read(content, name))).toMatch(new RegExp(`near ${place}`));
});

test.each([
  ['unknown headers', 'Foo,Bar,Baz\nmaple,tree,wood\nriver,water,flow\nstone,rock,hard', '--word-column'],
  ['two unknown headers', 'Foo,Bar\nperro,dog\ngato,cat', '--word-column'],
  ['one known header', 'after,spanish,pos\nbordo,a bordo,adv\nciernes,en ciernes,adv', '--word-column'],
  ['lists after names', 'Animals: cat, dog, horse\nFruit: apple, pear, plum', '--section'],
  ['addresses', 'maple\nhttps://example.org/maple.png\nriver', '--word-column'],
  ['prose', 'maple\nriver\nPlease learn all of these words before the test.\nstone', '--section'],
])('%s make a doubt that names a flag', async (_, content, flag) => {
  expect((await read(content)).notes).toContainEqual(
    expect.objectContaining({ doubtful: true, message: expect.stringContaining(flag) }),
  );
});
