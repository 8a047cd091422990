import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import type { Blocks } from '../blocks.ts';
import { limit, Refusal } from '../limits.ts';
import { refuseBinary } from './foreign.ts';
import { readXml } from './xml.ts';

type Relation = { readonly id?: string; readonly type: string; readonly path: string };

/** Pictures and sounds are never unpacked, and do not count. */
const TEXT_PART = /^mimetype$|^collection\.anki2|\.(?:xml|rels)$/;

/** A ZIP archive's text, as its central directory lists it. */
export class Archive {
  readonly #parts: ReadonlyMap<string, Uint8Array>;

  constructor(bytes: Uint8Array) {
    const pathOf = (name: string): string => name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
    let size = 0;
    const parts = unzipSync(bytes, {
      // No part is unpacked past the size that it declares.
      filter({ name, originalSize }) {
        if (!TEXT_PART.test(pathOf(name))) return false;
        size += originalSize;
        limit('unpacked bytes', size);
        return true;
      },
    });
    this.#parts = new Map(Object.entries(parts).map(([name, part]) => [pathOf(name), part]));
  }

  part(path = ''): Uint8Array | undefined {
    return this.#parts.get(path);
  }

  /** What an Office part refers to; or with no path, what the package does. */
  relationsOf(path: string): Relation[] {
    const { dir, base } = posix.parse(path);
    const relations: Relation[] = [];
    readXml(this.part(posix.join(dir, '_rels', `${base}.rels`)), {
      open(_, { Id: id, Type = '', Target }) {
        const target = Target?.replaceAll('\\', '/').toLowerCase();
        if (target)
          relations.push({ id, type: posix.basename(Type), path: posix.resolve('/', dir, target).slice(1) });
      },
    });
    return relations;
  }

  /** Such as a workbook's `styles`. Some programs leave the relation out, and use the usual name. */
  related(path: string, type: string): Uint8Array | undefined {
    const usual = posix.join(posix.dirname(path), `${type.toLowerCase()}.xml`);
    return this.part(this.relationsOf(path).find((relation) => relation.type === type)?.path ?? usual);
  }
}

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
    if (error instanceof Refusal) throw error;
    return refuseBinary(extension, 'application/zip');
  }
}
