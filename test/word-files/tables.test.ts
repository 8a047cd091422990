import { expect, test } from 'vitest';
import { rejectionOf } from '../support/messages.ts';
import { entriesOf, read, shown } from './reading.ts';

const PAIRS = ['MAPLE = a sweet tree', 'RIVER = water on the move'];
const rows = (separator) => `maple${separator}a sweet tree\nriver${separator}water on the move\n`;

test.each([',', ', ', ';', '\t', '|', ' | ', ' - ', ' – ', '—', ' -- ', '- ', ': ', ':', ' = ', ' -> '])(
  'a word and its clue may have %j between them',
  async (separator) => {
    const list = await read(rows(separator));
    expect(shown(list)).toEqual(PAIRS);
    expect(list.notes).toEqual([{ line: 1, message: 'Read column 1 as words and column 2 as their clues' }]);
  },
);

test.each([
  'Word,Clue',
  ' TERM , Definition ',
  'Front,Back',
  'Mot,Définition',
  'Palabra,Pista',
  'Wort,Bedeutung',
  'Слово,Перевод',
  'Λέξη,Ορισμός',
  'Spanish,English',
  'Word (English),Our hint',
  'Thing,Clue',
  'Word,Gist',
  'Class 4,\n,\nword,clue',
  'Exported by,Ana\nRows,2\n\nword,clue',
  'Exported by,Ana\nDate,2024-05-01\n',
  'Outdoors,\n,',
  '# word,clue',
])('%j above a table is not an entry', async (top) => {
  expect(await entriesOf(`${top}\n${rows(',')}`)).toEqual(PAIRS);
});

test.each([
  ['clues first', 'Question,Answer\na sweet tree,maple\nwater on the move,river'],
  ['clues first and no header', 'a sweet tree,maple\nwater on the move,river'],
  ['extra columns', '#,Topic,Hint,Word\n1,plants,a sweet tree,maple\n2,places,water on the move,river'],
  ['extra columns and no header', '1,maple,noun,a sweet tree\n2,river,noun,water on the move'],
  ['quotes everywhere', '"word";"clue"\n"maple" ; "a sweet tree"\n"river";"water on the move"'],
  ['a cell of two lines', 'maple,"a sweet\r\ntree"\r\nriver,water on the move'],
  ['empty columns and rows', ',maple,a sweet tree,\n,,,\n,river,water on the move,\n,,,'],
  ['a repeated header', 'word,clue\nmaple,a sweet tree\nword,clue\nriver,water on the move'],
  ['headings', 'Week 1,\nmaple,a sweet tree\nWeek 2,\nriver,water on the move'],
  ['Markdown rules', '| Thing | Gist |\n|---|---|\n| maple | a sweet tree |\n| river | water on the move |'],
  ['numbers and bold', 'Outdoors\n1. **maple**: a sweet tree\n2. **river:** water on the move'],
  ['a typed header', `Word - Meaning\n${rows(' - ')}`],
  ['dashes and colons', 'maple - a sweet tree\nriver: water on the move'],
  ['columns lined up with spaces', 'maple    a sweet tree\nriver    water on the move'],
  [
    "Anki's columns and HTML",
    '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n' +
      '"#a1"\tMine\t<b>maple</b>[sound:m.mp3]\ta&nbsp;sweet<br>tree\tplants\nb2\tMine\triver\t<div>water on the move</div>\t',
  ],
])('a table may have %s', async (_, text) => {
  expect(await entriesOf(text)).toEqual(PAIRS);
});

test.each([
  ['palabra,word\nperro,dog', ['PALABRA = word', 'PERRO = dog']],
  ['word,a unit of language\nperro,dog', ['WORD = a unit of language', 'PERRO = dog']],
  ['up,down\nfront,back', ['UP = down', 'FRONT = back']],
  ['word,120\nmaple,87', ['WORD', 'MAPLE']],
  ['hint,Andeutung\ndog,Hund', ['HINT = Andeutung', 'DOG = Hund']],
  ['term,maple,word\nbirch,lake,slate', ['TERM', 'MAPLE', 'WORD', 'BIRCH', 'LAKE', 'SLATE']],
  ['ice  cream\nhot  dog', ['ICE CREAM', 'HOT DOG']],
  ['Week 1,Week 2\ncat,dog\noak,elm', ['CAT', 'DOG', 'OAK', 'ELM']],
  ['word,clue\nmaple,a tree\nriver\nstone\nfox\nowl', ['MAPLE = a tree', 'RIVER', 'STONE', 'FOX', 'OWL']],
  ['maple,a tree,noun\nriver,a stream,noun', ['MAPLE = a tree', 'RIVER = a stream']],
  ['el perro grande,dog\nla casa blanca,house', ['EL PERRO GRANDE = dog', 'LA CASA BLANCA = house']],
  ['perro,dog', ['PERRO = dog']],
  ['maple,\nriver,wet\nstone,hard', ['MAPLE', 'RIVER = wet', 'STONE = hard']],
  ['maple,tall, sweet\nriver,wet\nstone,hard', ['MAPLE = tall, sweet', 'RIVER = wet', 'STONE = hard']],
  ['maple;tall, sweet\nriver;wet, cold', ['MAPLE = tall, sweet', 'RIVER = wet, cold']],
  ['maple,"say ""sweet"", please"\nriver,wet', ['MAPLE = say "sweet", please', 'RIVER = wet']],
  ['maple\t"sweet" sap\nriver\twet', ['MAPLE = "sweet" sap', 'RIVER = wet']],
  ['maple\t"sweet\nriver\twet', ['MAPLE = "sweet', 'RIVER = wet']],
  ['maple\t"sweet\nriver\t"wet" stuff', ['MAPLE = "sweet', 'RIVER = "wet" stuff']],
  ['maple\ta tree\nriver\nstone', ['MAPLE = a tree', 'RIVER', 'STONE']],
  ['maple,river,stone\nbirch,,slate', ['MAPLE', 'RIVER', 'STONE', 'BIRCH', 'SLATE']],
  ['Word 1,Word 2,Word 3\nmaple,river,stone', ['MAPLE', 'RIVER', 'STONE']],
  ['Quizlet;flash cards', ['QUIZLET = flash cards']],
  ['perro,dog;gato,cat;niño,child;', ['PERRO = dog', 'GATO = cat', 'NIÑO = child']],
])('%j is read as %j', async (text, entries) => {
  expect(await entriesOf(text)).toEqual(entries);
});

test('one column has a header only in a table', async () => {
  expect(await entriesOf('Word\nmaple\n"hello, world"', 'list.CSV')).toEqual(['MAPLE', 'HELLO, WORLD']);
  expect(await entriesOf('"word"\n"maple"\n"river"')).toEqual(['MAPLE', 'RIVER']);
  expect(await entriesOf('maple\nriver', 'list.csv')).toEqual(['MAPLE', 'RIVER']);
  expect(await entriesOf('Word\nmaple')).toEqual(['WORD', 'MAPLE']);
  expect(await entriesOf('```csv\nmaple\n```', 'list.csv')).toEqual(['MAPLE']);
  expect(await rejectionOf(read('No.,Word,Sentence', 'list.csv'))).toMatch('list.csv has no words');
  expect(await rejectionOf(read('word,clue\n', 'list.csv'))).toMatch('list.csv has no words');
});

test('a row whose cells are both wrapped is one entry', async () => {
  const list = await read(`word,clue\n${rows(',')}"ice\ncream","a cold\nsweet"`, 'list.csv');
  expect(shown(list)).toEqual([...PAIRS, 'ICE CREAM = a cold sweet']);
});

test('notes count the lines of the file, not its rows', async () => {
  const { notes } = await read('word,clue\nmaple,"a\ntree"\n,lost\n12,a number', 'list.csv');
  expect(notes).toEqual([
    { line: 2, message: 'Joined the lines of a cell' },
    { line: 4, message: 'Skipped a row with no word' },
    { line: 5, message: 'Skipped an entry with no letters' },
  ]);
});

test('the format of the built-in packs is taken exactly', async () => {
  const clues = {
    poem: 'a word list, of sorts, that may rhyme',
    word: 'a clue',
    riddle: "what's black, white and read - all over?",
    yoyo: 'a toy: it goes up-and-down; "whee!"',
  };
  const lines = Object.entries(clues).map(([word, clue]) => `${word} - ${clue}`);
  const { entries } = await read(`# Fun, games - and more\n${lines.join('\n')}\n`);
  expect(entries).toEqual(Object.entries(clues).map(([word, clue]) => ({ word: word.toUpperCase(), clue })));
});

test('a very long clue is shortened, with a note', async () => {
  const { entries, notes } = await read(`word,clue\nmaple,${'x'.repeat(301)}`);
  expect(entries).toEqual([{ word: 'MAPLE', clue: `${'x'.repeat(299)}…` }]);
  expect(notes).toEqual([{ line: 2, message: 'Shortened a clue of more than 300 characters' }]);
});

test('the second of two columns is the clue, whatever its name', async () => {
  expect(shown(await read('Word,Sentence\nbook,I read a ___ daily\n'))).toEqual([
    'BOOK = I read a ___ daily',
  ]);
});

test('two columns named for languages are word and clue, beside any others', async () => {
  const list = await read('Español,Inglés,Tema\nperro,dog,animales\ngato,cat,animales\n');
  expect(shown(list)).toEqual(['PERRO = dog', 'GATO = cat']);
});

test('a long table loses no row or line number where it is read in pieces', async () => {
  const clues = ['plain', '"two\nlines, ""quoted""\nand more"', `"${'long '.repeat(30_000)}"`];
  const rows = Array.from({ length: 9000 }, (_, row) => `maple,${clues[row === 4000 ? 2 : row % 2]}`);
  const { entries, notes } = await read(['word,clue', ...rows, '123,no letter'].join('\n'), 'long.csv');
  expect(entries).toHaveLength(9000);
  expect(new Set(entries.map(({ clue }) => clue.slice(0, 28)))).toEqual(
    new Set(['plain', 'two lines, "quoted" and more', 'long long long long long lon']),
  );
  expect(notes.at(-1).line).toBe(18_002);
});
