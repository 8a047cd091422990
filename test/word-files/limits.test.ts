import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { Problem, problemText } from '../../source/messages/problem.ts';
import { CLI, environment, fixture, wordFile } from '../support/files.ts';
import { docxOf, openDocumentOf, xlsxOf, zipOf } from '../support/office.ts';
import { DEADLINE, piped } from '../support/piped.ts';
import { entriesOf, read } from './reading.ts';

const MEGABYTE = 1024 * 1024;
const nested = (open, close, depth) => `${open.repeat(depth)}"maple"${close.repeat(depth)}`;

/** Zstandard blocks of 128 kB that each repeat one byte (RFC 8878, 3.1.1.2). */
function zstdOf(megabytes) {
  const blocks = Array.from({ length: megabytes * 8 }, () => [0x02, 0x00, 0x10, 0]);
  return Uint8Array.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x50, ...blocks.flat(), 0x01, 0x00, 0x00]);
}

/** An archive that says of each part that it is tiny. */
function understated(archive) {
  const bytes = Buffer.from(archive);
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ]) {
    for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1))
      bytes.writeUInt32LE(10, at + offset);
  }
  return bytes;
}

const swollen = () => xlsxOf({ Words: ' '.repeat(65 * MEGABYTE) });
const REPEATED = `<table:table><table:table-row table:number-rows-repeated="1000000">
  <table:table-cell table:number-columns-repeated="1000"><text:p>word</text:p></table:table-cell></table:table-row></table:table>`;

test.each([
  ['a.xlsx', swollen, 'unpacks to more than 64 MB'],
  ['understated.xlsx', () => understated(swollen()), 'damaged'],
  ['a.apkg', () => zipOf({ 'collection.anki21b': zstdOf(500) }), 'unpacks to more than 64 MB'],
  ['a.ods', () => openDocumentOf('spreadsheet', REPEATED), 'more than 40,000,000 characters'],
  ['a.json', () => nested('[', ']', 101), 'nested more than 100 levels'],
  ['a.yaml', () => nested('[', ']', 101), 'nested more than 100 levels'],
  ['a.py', () => `words = ${nested('[', ']', 102)}`, 'nested more than 100 levels'],
  ['a.kvtml', () => `<kvtml>${nested('<a>', '</a>', 101)}</kvtml>`, 'nested more than 100 levels'],
  ['a.docx', () => docxOf(nested('<w:p>', '</w:p>', 101)), 'nested more than 100 levels'],
  ['long.yaml', () => '- maple: a tree\n'.repeat(50_000), 'more than 750 kB'],
  ['long.json', () => `[${'0,'.repeat(1_048_577)}[]]`, 'more than 1,048,576 values'],
  ['long.csv', () => 'a,b\n'.repeat(1_048_577), 'more than 1,048,576 lines'],
  ['wide.csv', () => 'a,'.repeat(1_048_577), 'more than 1,048,576 cells in one line'],
])('%s is refused in a sentence', async (name, content, reason) => {
  const problem = await read(content(), name).catch((thrown) => thrown);
  expect(problem).toBeInstanceOf(Problem);
  expect(problemText(problem.facts, en)).toContain(reason);
});

test('a full spreadsheet saved as CSV is read whole', async () => {
  const { entries } = await read(`word,clue\r\n${'maple,tree\r\n'.repeat(1_048_575)}`, 'full.csv');
  expect(entries.length).toBe(1_048_575);
});

test('nesting within the limit is read', async () => {
  expect(await entriesOf(nested('[', ']', 90), 'a.json')).toEqual(['MAPLE']);
});

test.each([
  ['deep.json', () => nested('[', ']', 15_000_000), 'nested more than'],
  ['commas.txt', () => ','.repeat(30_000_000), 'has no words'],
])('30 MB of %s is refused in a small heap', (name, content, reason) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=200' };
  const { status, stderr } = piped(['words', wordFile(content(), name)], '', { env });
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});

test('a long table reads the same with any kind of quotes in it', async () => {
  const clues = ['plain', '"with, a comma"', '"say ""hi"""', '"two\nlines"', 'a 5" nail'];
  const expected = ['plain', 'with, a comma', 'say "hi"', 'two lines', 'a 5" nail'];
  for (const kinds of [2, 5]) {
    const rows = Array.from({ length: 20_000 }, (_, row) => `maple,${clues[row % kinds]}`);
    const { entries } = await read(['word,clue', ...rows].join('\r\n'), 'a.csv');
    expect(entries.map(({ clue }) => clue)).toEqual(rows.map((_, row) => expected[row % kinds]));
  }
});

test('a deck that cannot get its memory is refused in a sentence', () => {
  const command = ['--wasm-max-mem-pages=1', CLI, 'words', fixture('misread-files/deck-old.apkg')];
  const { status, stderr } = spawnSync(process.execPath, command, { ...DEADLINE, env: environment() });
  expect([status, stderr.toString()]).toEqual([1, expect.stringMatching(/^.* not enough memory .*\n$/)]);
});
