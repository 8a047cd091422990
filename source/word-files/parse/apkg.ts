import type { Database } from 'sql.js';
import initSqlJs from 'sql.js/dist/sql-wasm-inline.js';
import { Problem } from '../../messages/problem.ts';
import type { Blocks, Row } from '../blocks.ts';
import { limit } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { refuseBinary } from './unsupported.ts';

/** This parts a note's fields, and the levels of a deck's name. */
const UNIT_SEPARATOR = '\x1F';
/** SQLite will not read a table that names Anki's own collation. Only the copy in memory is changed. */
const WITHOUT_UNICASE = `
  pragma writable_schema = on;
  update sqlite_master set sql = replace(sql, 'unicase', 'nocase');
  pragma writable_schema = reset`;
/** A card in a filtered deck has its home in `odid`; and a note is where its first card is. */
const HOMES = 'select nid, iif(odid, odid, did), min(ord) from cards group by nid';
const NOTES = 'select id, mid, flds from notes order by min(id) over (partition by mid), id';

type Names = { readonly fields: ReadonlyMap<string, string[]>; readonly decks: ReadonlyMap<string, string> };

/** In Anki's packages, each note type is a table, and each deck a section. */
export async function parseApkg(collection: Uint8Array, isPacked: boolean, blocks: Blocks): Promise<void> {
  let database: Database | undefined;
  try {
    // Left to itself, sql.js prints WebAssembly's errors.
    const { Database } = await initSqlJs({ printErr: () => {} });
    database = new Database(isPacked ? await unpack(collection) : collection);
    database.run(WITHOUT_UNICASE);
    addNotes(database, blocks);
  } catch (error) {
    if (error instanceof Problem) throw error;
    if (!/memory|allocat/i.test(String(error))) refuseBinary('apkg');
    refuse({ code: 'noMemoryForDeck' });
  } finally {
    database?.close();
  }
}

function addNotes(database: Database, blocks: Blocks): void {
  const { fields, decks } = namesIn(database);
  const homes = new Map(Array.from(rowsOf(database, HOMES), ([note, deck = '']) => [note, decks.get(deck)]));
  const tables = new Map<string, (row: Row) => void>();
  for (const [note, type = '', text = ''] of rowsOf(database, NOTES)) {
    const addRow = tables.get(type) ?? blocks.addTable({ source: 'cards', header: fields.get(type) });
    tables.set(type, addRow);
    addRow({ cells: text.split(UNIT_SEPARATOR, 100), line: 0, path: [homes.get(note) ?? ''] });
  }
}

/** Older collections keep their note types and decks as JSON, and newer ones in tables. */
function namesIn(database: Database): Names {
  const isOld = [...rowsOf(database, "select 1 from sqlite_master where name = 'fields'")].length === 0;
  const [fieldQuery, deckQuery] = isOld
    ? [
        "select type.key, field.value ->> 'name' from col, json_each(col.models) as type, json_each(type.value, '$.flds') as field",
        "select deck.key, deck.value ->> 'name' from col, json_each(col.decks) as deck",
      ]
    : ['select ntid, name from fields order by ntid, ord', 'select id, name from decks'];
  const fields = new Map<string, string[]>();
  for (const [type = '', name = ''] of rowsOf(database, fieldQuery))
    fields.set(type, [...(fields.get(type) ?? []).slice(0, 100), name]);
  const decks = new Map<string, string>();
  for (const [id = '', name = ''] of rowsOf(database, deckQuery))
    decks.set(id, name.replaceAll(UNIT_SEPARATOR, '::'));
  return { fields, decks };
}

function* rowsOf(database: Database, query: string): Generator<string[]> {
  const statement = database.prepare(query);
  while (statement.step()) yield statement.get().map(String);
}

async function unpack(packed: Uint8Array): Promise<Uint8Array> {
  const { Decompress } = await import('fzstd');
  // The window that a frame asks for is set aside before a byte is unpacked (RFC 8878, 3.1.1.1).
  const [descriptor = 0, window = 0] = packed.subarray(4);
  const isOneSegment = (descriptor & 0x20) !== 0;
  const sizeBytes = [0, 0, 4, 6][descriptor >> 6] ?? 0;
  const statedSize = sizeBytes && Buffer.from(packed.subarray(5, 11)).readUIntLE(0, sizeBytes);
  limit('unpackedBytes', isOneSegment ? statedSize : 2 ** (10 + (window >> 3)));
  const pieces: Uint8Array[] = [];
  let size = 0;
  new Decompress((piece) => {
    size += piece.length;
    limit('unpackedBytes', size);
    pieces.push(piece);
  }).push(packed, true);
  return Buffer.concat(pieces);
}
