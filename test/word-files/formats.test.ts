import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { rejectionOf } from '../support/messages.ts';
import { entriesOf, read, shown } from './reading.ts';

describe('JSON', () => {
  test.each([
    '[["maple", "a tree"], "river"]',
    '[{"id": 1, "Definition": "a tree", "Term": "maple"}, {"word": "river"}]',
    '[{"es": "maple", "en": "a tree"}, {"es": "river"}]',
    '{"words": [{"word": "MAPLE", "clue": "a tree"}, {"word": "RIVER"}], "notes": []}',
    '{"trees": [["maple", "a tree"]], "waters": ["river"]}',
    '{"maple": "a tree", "river": ""}',
    '```json\n[["\\u001b[1mmaple", "a\\ntree"], "river"]\n```',
  ])('%s is read whatever the file is called', async (text) => {
    expect(await entriesOf(text, '/dev/fd/63')).toEqual(['MAPLE = a tree', 'RIVER']);
  });

  test('an item that is no word is skipped by its line', async () => {
    const list = await read('[\n"a, \\"b\\" [",\nnull,\n"null",\n7\n]');
    expect(shown(list)).toEqual(['A, "B" [', 'NULL']);
    expect(list.notes).toContainEqual({
      line: 3,
      message: 'Skipped an item that is not a word (2 in all: lines 3, 5)',
    });
  });

  test('an array of arrays of words gives them all', async () => {
    expect(await entriesOf('[["maple", "river", "stone"]]')).toEqual(['MAPLE', 'RIVER', 'STONE']);
  });
});

test('a Hunspell dictionary gives its stems', async () => {
  const text = '4\n\tA comment\nmaple/SM po:noun\nAC\\/DC/M\nNew York\tst:city\nriver is:plain\n';
  expect(await entriesOf(text, 'en.dic')).toEqual(['MAPLE', 'AC/DC', 'NEW YORK', 'RIVER']);
  expect(await entriesOf('2\nmaple/SM\nriver\n', '/dev/fd/63')).toEqual(['MAPLE', 'RIVER']);
  expect(await entriesOf('maple\nriver\n', 'CUSTOM.DIC')).toEqual(['MAPLE', 'RIVER']);
});

describe('KVTML', () => {
  const entry = (...translations) =>
    `<entry>${translations.map((inner) => `<translation>${inner}</translation>`).join('')}</entry>`;
  const kvtml = (locale, ...entries) =>
    `<kvtml><identifiers><identifier><locale>${locale}</locale></identifier></identifiers><entries>\n${entries.join('\n')}</entries></kvtml>`;

  test("its language decides the capitals, unless the player's does", async () => {
    const text = kvtml('tr', entry('<text>inci</text>'));
    expect(await read(text)).toMatchObject({ entries: [{ word: 'İNCİ' }], notes: [], language: 'tr' });
    expect(await read(text, 'a', 'en')).toMatchObject({
      entries: [{ word: 'INCI' }],
      notes: [],
      language: 'en',
    });
  });

  test.each([
    ['pt_BR', 'pt-BR'],
    ['sr@latin', 'sr'],
    ['nonsense!', undefined],
  ])('the locale %s is the language %s', async (locale, language) => {
    expect((await read(kvtml(locale, entry('<text>a</text>')))).language).toBe(language);
  });

  test('a translation is the clue where there is no hint, and an empty entry is noted', async () => {
    const list = await read(
      kvtml('en', entry('<text>true</text>', '<text>R&amp;B &#233;&#27;</text>'), entry('<text/>')),
    );
    expect(shown(list)).toEqual(['TRUE = R&B é']);
    expect(list.notes).toEqual([{ line: 3, message: 'Skipped an entry with no letters' }]);
  });

  test('version 1 is read, in the encoding that it declares', async () => {
    const text =
      '<?xml version="1.0" encoding="ISO-8859-2"?><kvtml><e><o>\xB3\xB1ka</o><t>grass</t></e></kvtml>';
    expect(await entriesOf(Buffer.from(text, 'latin1'))).toEqual(['ŁĄKA = grass']);
  });
});

test.each([
  ['a.xlsx', 'PK\x03\x04\x14\0', /Excel workbook.*CSV/],
  ['a.docx', 'PK\x03\x04\x14\0word/document.xml', /Word document.*damaged.*plain text/],
  ['a.numbers', 'PK\x03\x04', /Numbers.*CSV/],
  ['a.apkg', 'PK\x03\x04', /Anki.*Plain Text/],
  ['a.zip', 'PK\x03\x04', /ZIP.*Unpack/],
  ['a.doc', '\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1', /Word document/],
  ['a.txt', '%PDF-1.7\n1 0 obj', /PDF.*plain text/],
  ['a.txt', '{\\rtf1 caf\xE9}', /RTF.*plain text/],
  ['a.txt', '<!DOCTYPE html>\n<p>maple</p>', /web page/],
  ['a.xml', '<words>\n<word>maple</word></words>', /XML/],
  ['a.txt', '\x89PNG\r\n\x1A\n', /picture/],
  ['a.gz', gzipSync('maple').toString('latin1'), /gzip.*Unpack/],
  ['a.out', '\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\x01\0\0\0\xD0a\0\0', /not a text file/],
  ['a.json', '[\n"maple"\n"river"]', /^a.json is not valid JSON near line 3/],
  ['a.json', '{"size": 3}', /not a list of words/],
  ['a.kvtml', '<kvtml>\n<entries>\n</kvtml>', /damaged near line 3/],
  ['a.kvtml', '<!DOCTYPE kvtml [<!ENTITY a "b">]><kvtml/>', /entities/],
  ['\x1B[2Ja.txt', ' \n', /^\uFFFD\[2Ja.txt has no words/],
])('%j holding %j is refused', async (name, content, message) => {
  expect(await rejectionOf(read(Buffer.from(content, 'latin1'), name))).toMatch(message);
});
