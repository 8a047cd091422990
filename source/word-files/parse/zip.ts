import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { limit } from '../limits.ts';
import { readXml } from './xml.ts';

type Relation = { readonly id?: string; readonly type: string; readonly path: string };

/** Pictures and sounds are never unpacked, and do not count. */
const TEXT_PART = /^mimetype$|^collection\.anki2|\.(?:xml|rels)$/;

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
        limit('unpackedBytes', size);
        return true;
      },
    });
    this.#parts = new Map(Object.entries(parts).map(([name, part]) => [pathOf(name), part]));
  }

  part(path = ''): Uint8Array | undefined {
    return this.#parts.get(path);
  }

  /** Finds what an Office part refers to. With no path, it finds what the package refers to. */
  relationsOf(path: string): Relation[] {
    const { dir, base } = posix.parse(path);
    const relations: Relation[] = [];
    readXml(this.part(posix.join(dir, '_rels', `${base}.rels`)), {
      open: {
        Relationship({ Id: id, Type = '', Target = '' }) {
          const target = posix.resolve('/', dir, Target.replaceAll('\\', '/').toLowerCase());
          if (Target) relations.push({ id, type: posix.basename(Type), path: target.slice(1) });
        },
      },
    });
    return relations;
  }

  /** Some programs leave out a relation, such as a workbook's to its `styles`, and use the usual name. */
  related(path: string, type: string): Uint8Array | undefined {
    const usual = posix.join(posix.dirname(path), `${type.toLowerCase()}.xml`);
    return this.part(this.relationsOf(path).find((relation) => relation.type === type)?.path ?? usual);
  }
}
