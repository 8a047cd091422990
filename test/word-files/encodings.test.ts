import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { COMMON_ENCODINGS } from '../../source/word-files/encodings.ts';
import { chosen, entriesOf, read, readWords, shown } from './reading.ts';

describe.each(['utf-16le', 'utf-16be'])('%s', (encoding) => {
  test.each(['maple\r\nriver', 'река\nлес', 'żółw\nłąka', 'νερό\nπέτρα', 'さくら\nかわ\n', '河流\n石头\n'])(
    '%j is read with a byte-order mark, or with a note',
    async (text) => {
      const words = text.trim().toUpperCase().split(/\s+/);
      const marked = await read(iconv.encode(text, encoding, { addBOM: true }));
      expect([shown(marked), marked.notes]).toEqual([words, []]);
      const bare = await read(iconv.encode(text, encoding));
      expect([shown(bare), bare.notes]).toMatchObject([
        words,
        [{ message: expect.stringContaining('utf-16') }],
      ]);
    },
  );
});

test('UTF-32 is read by its byte-order mark', async () => {
  expect(await entriesOf(iconv.encode('maple', 'utf-32le', { addBOM: true }))).toEqual(['MAPLE']);
});

test.each([
  ['windows-1252', 'maple cœur o’clock forêt'],
  ['windows-1251', 'река лес берег'],
  ['koi8-r', 'река лес берег'],
  ['windows-1250', 'książka żółw źródło śnieg jabłko gęś pszczoła słońce', 'pl'],
  ['windows-1257', 'ąžuolas upė žuvis', 'lt'],
  ['windows-1253', 'νερό πέτρα'],
  ['windows-1254', 'öğretmen öğrenci kardeş güneş yağmur çiçek kapı balık değil başka', 'tr'],
  ['windows-1255', 'שלום בית'],
  ['shift_jis', 'がっこう 図書館 ソフト'],
  ['gb18030', '河流 石头 学校 朋友'],
])('%s is guessed with a doubt, or named with none', async (encoding, words, language = undefined) => {
  const text = words.replaceAll(' ', '\r\n');
  const { entries } = await read(text, 'a.txt', language);
  const bytes = iconv.encode(text, encoding);
  const doubt = { doubtful: true, message: expect.stringContaining('--encoding') };
  expect(await read(bytes, 'a.txt', language)).toMatchObject({ entries, encoding, notes: [doubt] });
  expect(await readWords(bytes, { name: 'a.txt', encoding, language })).toMatchObject({
    entries,
    encoding,
    notes: [],
  });
});

test.each([
  'la tête,head\r\nle bras,arm',
  'el niño,boy\nel árbol,tree',
  '€5 note,billet\nl’eau,water',
  'ŒUF,egg\nSŒUR,sister',
  'Škoda,car\nŽena,woman',
  'groß,big\r\ndie Tür,door',
  'l’été,summer\noù,where',
])('a short Western list is not taken for another Latin code page: %j', async (text) => {
  expect(await entriesOf(iconv.encode(text, 'windows-1252'), 'a.csv', 'fr')).toEqual(
    await entriesOf(text, 'a.csv', 'fr'),
  );
});

test('each of the common encodings can be named', async () => {
  for (const encoding of COMMON_ENCODINGS)
    expect(await chosen('maple', 'a.txt', { encoding })).toEqual(['MAPLE']);
});

test.each(['\n', '\r\n', '\r'])(
  'a Mac list is known by its accents, with lines that end in %j',
  async (end) => {
    const text = ['la tête', 'l’épaule', 'größer', 'el árbol'].join(end);
    expect(await entriesOf(iconv.encode(text, 'macintosh'))).toEqual(await entriesOf(text));
  },
);

test("a list in another language's code page has a doubt that gives the cure", async () => {
  const { notes } = await read(iconv.encode('żółw\nksiążka', 'windows-1250'), 'a.txt', 'en');
  expect(notes).toContainEqual(
    expect.objectContaining({ doubtful: true, message: expect.stringContaining('--language or --encoding') }),
  );
});

test('a list too short for the detector is read in its Latin code page', async () => {
  expect(await entriesOf(iconv.encode('ç\nà', 'macintosh'))).toEqual(['Ç', 'À']);
});

test('two files joined in different encodings are doubted', async () => {
  const joined = Buffer.concat([Buffer.from('crème\n'), Buffer.from('forêt\n', 'latin1')]);
  expect((await read(joined)).notes).toMatchObject([
    { doubtful: true, message: expect.stringContaining('--encoding') },
  ]);
});

test.each([
  'maple\0\0\0\nriver\0\0\0\n',
  'maple\0river\0',
  'maple\nri\0ver\n',
  'maple\nriver\n\x1A',
  '\x1B[01;31m\x1B[Kmap\x1B[m\x1B[Kle\n\x1B]8;;file:///a\x07river\x1B]8;;\x07',
])('stray control characters make no difference: %j', async (text) => {
  expect(await entriesOf(text)).toEqual(['MAPLE', 'RIVER']);
});

test('one NUL does not make UTF-8 into UTF-16', async () => {
  const text = 'perro,dog\nárbol\0,tree\nniño,child\n';
  expect(await entriesOf(text, 'a.csv')).toEqual(['PERRO = dog', 'ÁRBOL = tree', 'NIÑO = child']);
});

test('a word that was damaged before it was saved is skipped', async () => {
  const list = await read('for\uFFFDt\nmaple');
  expect(shown(list)).toEqual(['MAPLE']);
  expect(list.notes).toEqual([
    { line: 1, message: expect.stringContaining('could not be read'), doubtful: true },
  ]);
});
