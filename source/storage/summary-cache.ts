import { gunzipSync, gzipSync } from 'node:zlib';
import type { Summary } from '../progress/summary.ts';
import type { DataFolder } from './data-folder.ts';

/** A change to `Summary` or to `MonthOutline` takes a new number here. */
const PREFIX = 'summaries-7';
const PARTS = ['games', 'outline'] as const;

/** The key is a game's file. A race or a class's test has a summary for each player. */
export type Summaries = Map<string, Summary[]>;

/** An outline tells whether a month's games are worth reading. */
export type MonthOutline = {
  /** This is a hash of the keys of the games that it was made from. */
  readonly stamp: number;
  /** These are each player's latest games of each kind, without their words. */
  readonly latest: readonly Summary[];
  /** These words were put in practice or a test. */
  readonly words: readonly string[];
};

/** Each month has files of its own, so that nobody need read a whole history or write one again. */
export function monthOf(id: string): string {
  return /^\d{6}/.test(id) ? id.slice(0, 6) : (/^daily-(\d{4})-(\d\d)/.exec(id)?.slice(1).join('') ?? '0');
}

/** With `names`, it may leave out the games that have none of them. It gives nothing if the cache is gone or damaged. */
export function readSummaries(
  folder: DataFolder,
  month: string,
  names?: readonly string[],
): Summaries | undefined {
  const quoted = names?.map((name) => JSON.stringify(name));
  // Each game has a line, since parsing a whole class's games would slow one pupil's start.
  const isWanted = (line: string): boolean =>
    line !== '' && (quoted?.some((name) => line.includes(name)) ?? true);
  const lines = readPart(folder, month, 'games')?.split('\n').filter(isWanted);
  return lines && new Map(JSON.parse(`[${lines.join()}]`));
}

export function readOutline(folder: DataFolder, month: string): MonthOutline | undefined {
  const text = readPart(folder, month, 'outline');
  return text === undefined ? undefined : JSON.parse(text);
}

/** The cache is not compressed, since unpacking a long history would take longer than reading it. */
export function writeCache(
  folder: DataFolder,
  month: string,
  summaries: Summaries,
  outline: MonthOutline,
): void {
  const games = Array.from(summaries, (game) => JSON.stringify(game)).join('\n');
  const parts = { games, outline: JSON.stringify(outline) };
  folder.attempt(() => {
    for (const part of PARTS)
      folder.write(`cache/${nameOf(month, part)}`, gzipSync(parts[part], { level: 0 }));
  });
}

/** Removes the month of one game. With no game it removes all, and the caches of earlier releases too. */
export function removeCache(folder: DataFolder, id?: string): void {
  const names = id === undefined ? cacheFiles(folder) : PARTS.map((part) => nameOf(monthOf(id), part));
  for (const name of names) folder.remove(`cache/${name}`);
}

/** A cache that was put back from a copy may hold months that have been erased since. */
export function removeOtherMonths(folder: DataFolder, months: readonly string[]): void {
  const own = new Set(months.flatMap((month) => PARTS.map((part) => nameOf(month, part))));
  // Another window may be writing a draft.
  const others = cacheFiles(folder).filter((name) => !own.has(name) && !name.endsWith('.tmp'));
  for (const name of others) folder.attempt(() => folder.remove(`cache/${name}`));
}

function cacheFiles(folder: DataFolder): string[] {
  return folder.list('cache').filter((name) => name.startsWith('summaries'));
}

function nameOf(month: string, part: (typeof PARTS)[number]): string {
  return `${PREFIX}-${month}-${part}.json.gz`;
}

function readPart(folder: DataFolder, month: string, part: (typeof PARTS)[number]): string | undefined {
  const bytes = folder.readBytes(`cache/${nameOf(month, part)}`);
  try {
    // Gzip's checksum stands in for checking each field, which would take longer than all the rest.
    return bytes?.length ? gunzipSync(bytes, { chunkSize: bytes.length + 64 }).toString() : undefined;
  } catch {
    // Nothing is lost: the games are simply replayed.
    return undefined;
  }
}
