import { Problem } from '../../messages/problem.ts';
import type { Blocks } from '../blocks.ts';
import { refuseBinary } from './unsupported.ts';
import { Archive } from './zip.ts';

/** Workbooks, documents and decks are all ZIP archives, told apart by their parts. */
export async function parseArchive(bytes: Uint8Array, extension: string, blocks: Blocks): Promise<void> {
  const archive = opened(bytes, extension);
  const headOf = (path: string): string => new TextDecoder().decode(archive.part(path)?.subarray(0, 1000));
  const main = archive.relationsOf('').find(({ type }) => type === 'officeDocument')?.path;
  const workbook = main ?? 'xl/workbook.xml';
  if (/<(?:\w+:)?workbook\b/.test(headOf(workbook)))
    return (await import('./xlsx.ts')).parseXlsx(archive, workbook, blocks);
  const document = main ?? 'word/document.xml';
  if (/<(?:\w+:)?document\b/.test(headOf(document)))
    return (await import('./docx.ts')).parseDocx(archive, document, blocks);
  // Beside a newer collection lies an old one, whose only note asks for an update.
  const packed = archive.part('collection.anki21b');
  const collection = packed ?? archive.part('collection.anki21') ?? archive.part('collection.anki2');
  if (collection) return (await import('./apkg.ts')).parseApkg(collection, packed !== undefined, blocks);
  const [, kind] = /opendocument\.(text|spreadsheet)/.exec(headOf('mimetype')) ?? [];
  if (!kind || !headOf('content.xml').startsWith('<')) refuseBinary(extension, 'application/zip');
  (await import('./opendocument.ts')).parseOpenDocument(archive, kind === 'spreadsheet', blocks);
}

function opened(bytes: Uint8Array, extension: string): Archive {
  try {
    return new Archive(bytes);
  } catch (error) {
    if (error instanceof Problem) throw error;
    return refuseBinary(extension, 'application/zip');
  }
}
