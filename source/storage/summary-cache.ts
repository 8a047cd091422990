import { gunzipSync, gzipSync } from 'node:zlib';
import type { Summary } from '../progress/summary.ts';
import type { DataFolder } from './data-folder.ts';

/** A change to `Summary` takes a new number here. */
const CACHE = 'cache/summaries-5.json.gz';

/** The key is a game's file. A race or a class's test has a summary for each player. */
export type Summaries = Map<string, Summary[]>;

export function readCache(folder: DataFolder): Summaries {
  const bytes = folder.readBytes(CACHE);
  try {
    // Gzip's checksum stands in for checking each field, which would take longer than all the rest.
    return new Map(
      bytes &&
        (JSON.parse(gunzipSync(bytes, { chunkSize: bytes.length + 64 }).toString()) as [string, Summary[]][]),
    );
  } catch {
    // Nothing is lost: the games are simply replayed.
    return new Map();
  }
}

/** The cache is not compressed, since unpacking a long history would take longer than reading it. */
export function writeCache(folder: DataFolder, summaries: Summaries): void {
  folder.attempt(() => folder.write(CACHE, gzipSync(JSON.stringify([...summaries]), { level: 0 })));
}

/** The caches of earlier releases go too, since they hold names and words. */
export function removeCache(folder: DataFolder): void {
  for (const name of folder.list('cache')) if (name.startsWith('summaries')) folder.remove(`cache/${name}`);
}
