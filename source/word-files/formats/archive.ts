import { Unzip, UnzipInflate } from 'fflate';
import { Problem } from '../../engine/problem.ts';
import type { Contents } from '../contents.ts';
import { refuseBinary } from './foreign.ts';

export type Parts = ReadonlyMap<string, Uint8Array>;

/** Deflate packs a thousand bytes into one at most, so no piece unpacks to more than 16 MB. */
const PIECE_BYTES = 16_384;
const ENDING = 'PK\x05\x06';
const LONGEST_ENDING = 22 + 0xffff;
/** Pictures and sounds are never unpacked, and do not count. */
const WANTED =
  /^(?:mimetype|content\.xml|collection\.anki2(?:1b?)?|word\/(?:document\d?|styles)\.xml|xl\/(?:workbook|styles|sharedStrings|worksheets\/[^/]+)\.xml|xl\/_rels\/workbook\.xml\.rels)$/i;

/** Workbooks, documents and decks are all ZIP archives, told apart by their parts. */
export async function readArchive(bytes: Uint8Array, contents: Contents): Promise<void> {
  const parts = partsOf(bytes, contents);
  const has = (pattern: RegExp): boolean => [...parts.keys()].some((name) => pattern.test(name));
  if (parts.has('xl/workbook.xml')) return (await import('./xlsx.ts')).readXlsx(parts, contents);
  if (has(/^word\/document/)) return (await import('./docx.ts')).readDocx(parts, contents);
  if (has(/^collection/)) return (await import('./apkg.ts')).readApkg(parts, contents);
  const isOpen = parts.get('content.xml')?.subarray(0, 4).includes('<'.charCodeAt(0));
  if (isOpen && /opendocument\.(?:text|spreadsheet)/.test(new TextDecoder().decode(parts.get('mimetype')))) {
    return (await import('./opendocument.ts')).readOpenDocument(parts, contents);
  }
  refuseBinary(contents, 'application/zip');
}

/** Counts bytes as they are unpacked, since the sizes that an archive declares may be untrue. */
function partsOf(bytes: Uint8Array, contents: Contents): Parts {
  const parts = new Map<string, Uint8Array>();
  let size = 0;
  // A download that was cut short has no ending, and may lack whole parts.
  let unfinished = Number(!Buffer.from(bytes.subarray(-LONGEST_ENDING)).includes(ENDING));
  const archive = new Unzip((file) => {
    if (!WANTED.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      contents.limitUnpacked(size);
      pieces.push(piece);
      if (!isLast) return;
      parts.set(file.name.toLowerCase(), Buffer.concat(pieces.splice(0)));
      unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      archive.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    if (error instanceof Problem) throw error;
    unfinished++;
  }
  return unfinished > 0 ? refuseBinary(contents, 'application/zip') : parts;
}
