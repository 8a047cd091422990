// The smallest files that each format allows, for cases that no fixture holds.
import { strToU8, zipSync } from 'fflate';
import initSqlJs from 'sql.js';

type Rows = readonly (readonly string[])[];

export function zipOf(parts: Record<string, string | Uint8Array>): Uint8Array {
  const bytes = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === 'string' ? strToU8(part) : part,
  ]);
  return zipSync(Object.fromEntries(bytes), { level: 1 });
}

/** A sheet is its rows, or the XML inside `sheetData`. A name that begins with a dot is hidden. */
export function xlsxOf(
  sheets: Record<string, Rows | string>,
  parts: Record<string, string> = {},
): Uint8Array {
  const strings: string[] = [];
  const cell = (text: string): string => `<c t="s"><v>${strings.push(`<si><t>${text}</t></si>`) - 1}</v></c>`;
  const data = Object.values(sheets).map((rows, id) => [
    `xl/worksheets/sheet${id}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData></worksheet>`,
  ]);
  const each = (xml: (name: string, id: number) => string): string => Object.keys(sheets).map(xml).join('');
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${each((name, id) => `<sheet name="${name}" state="${name[0] === '.' ? 'hidden' : 'visible'}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.join('')}</sst>`,
    ...Object.fromEntries(data),
    ...parts,
  });
}

export function docxOf(body: string): Uint8Array {
  return zipOf({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` });
}

export function openDocumentOf(kind: 'text' | 'spreadsheet', body: string): Uint8Array {
  return zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<office:document-content><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });
}

/** An Anki package of the older kind, with one note type. */
export async function apkgOf(fields: readonly string[], decks: Record<string, Rows>): Promise<Uint8Array> {
  const database = new (await initSqlJs()).Database();
  database.run('create table col (models, decks); create table cards (nid, did, odid, ord)');
  database.run('create table notes (id integer primary key, mid, flds)');
  database.run('insert into col values (?, ?)', [
    JSON.stringify({ 1: { flds: fields.map((name) => ({ name })) } }),
    JSON.stringify(Object.fromEntries(Object.keys(decks).map((name, id) => [id + 1, { name }]))),
  ]);
  for (const [id, notes] of Object.values(decks).entries()) {
    for (const note of notes) {
      database.run('insert into notes (mid, flds) values (1, ?)', [note.join('\x1F')]);
      database.run('insert into cards values (last_insert_rowid(), ?, 0, 0)', [id + 1]);
    }
  }
  return zipOf({ 'collection.anki2': database.export() });
}
