import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { chosen, entriesOf, read, shown } from './reading.ts';

describe.each(['utf-16le', 'utf-16be'])('%s', (encoding) => {
  test.each(['maple\r\nriver', 'река\nлес', 'żółw\nłąka', 'νερό\nπέτρα', 'さくら\nかわ\n', '河流\n石头\n'])(
    '%j is read with a byte-order mark, or with a note',
    async (text) => {
      const words = text.trim().toUpperCase().split(/\s+/);
      const marked = await read(iconv.encode(text, encoding, { addBOM: true }));
      expect([shown(marked), marked.notes]).toEqual([words, []]);
      const bare = await read(iconv.encode(text, encoding));
      expect([shown(bare), bare.notes]).toEqual([
        words,
        [{ line: 1, message: 'Guessed that the file is in UTF-16' }],
      ]);
    },
  );
});

test('UTF-32 is read by its byte-order mark', async () => {
  expect(await entriesOf(iconv.encode('maple', 'utf-32le', { addBOM: true }))).toEqual(['MAPLE']);
});

test('the guess of Windows-1252 names the first line that needed it', async () => {
  const list = await read(iconv.encode('maple\r\ncœur\r\no’clock', 'windows-1252'));
  expect(shown(list)).toEqual(['MAPLE', 'COEUR', 'O’CLOCK']);
  expect(list.notes).toEqual([{ line: 2, message: expect.stringContaining('Windows-1252') }]);
});

test.each([
  ['ru', 'windows-1251', 'река лес берег'],
  ['ru', 'koi8-r', 'река лес берег'],
  ['pl', 'windows-1250', 'żółw łąka'],
  ['el', 'windows-1253', 'νερό πέτρα'],
  ['tr', 'windows-1254', 'ağaç ışık'],
  ['he', 'windows-1255', 'שלום בית'],
  ['ja', 'shift_jis', 'がっこう 図書館 ソフト'],
])('a list in %s may be in %s, guessed or named', async (language, encoding, words) => {
  const text = words.replaceAll(' ', '\r\n');
  const expected = await entriesOf(text, 'a.txt', language);
  expect(await entriesOf(iconv.encode(text, encoding), 'a.txt', language)).toEqual(expected);
  expect(await chosen(iconv.encode(text, encoding), 'a.txt', { encoding })).toEqual(await entriesOf(text));
});

test('two files joined in different encodings are doubted', async () => {
  const joined = Buffer.concat([Buffer.from('crème\n'), Buffer.from('forêt\n', 'latin1')]);
  expect((await read(joined)).notes).toMatchObject([{ doubtful: true, message: /--encoding/ }]);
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

test('a word that was damaged before it was saved is skipped', async () => {
  const list = await read('for\uFFFDt\nmaple');
  expect(shown(list)).toEqual(['MAPLE']);
  expect(list.notes).toEqual([
    { line: 1, message: 'Skipped an entry with a character that could not be read' },
  ]);
});

test('one NUL does not make UTF-8 into UTF-16', async () => {
  const text = 'perro,dog\nárbol\0,tree\nniño,child\n';
  expect(await entriesOf(text, 'a.csv')).toEqual(['PERRO = dog', 'ÁRBOL = tree', 'NIÑO = child']);
});
