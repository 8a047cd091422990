import { rmSync, statSync } from 'node:fs';
import { isOver } from '../engine/game.ts';
import { type Summary, summaryOf } from '../record/summary.ts';
import { hashOf } from '../wordlist/random.ts';
import type { DataFolder } from './data-folder.ts';
import { fileOf, idsOn, loadGame, SHELVES, type Shelf } from './saved-games.ts';

const CACHE = 'cache/summaries-1.txt';

type Summaries = Map<string, Summary>;

/** Every stored game, oldest first. Only those that the cache has not seen are replayed. */
export function readHistory(folder: DataFolder): Summary[] {
  const cached = readCache(folder);
  const summaries: Summaries = new Map();
  let isCacheStale = false;

  const seen = new Set<string>();
  // Listed in this order, a game that another window finishes meanwhile is still on one list.
  const playing = idsOn(folder, 'playing');
  const add = (shelf: Shelf, id: string, key: string): void => {
    if (seen.has(id)) return;
    seen.add(id);
    const known = cached.get(key);
    const saved = known ? undefined : loadGame(folder, shelf, id);
    if (known) summaries.set(key, known);
    if (!saved) return;
    // A finished game that has lost its ending is being played again, and must not be cached as final.
    summaries.set(
      isOver(saved.game) || shelf === 'playing' ? key : `${id}/0`,
      summaryOf(saved.game, saved.context),
    );
    isCacheStale = true;
  };
  for (const id of idsOn(folder, 'finished')) add('finished', id, id);
  for (const id of playing) {
    const size = statSync(folder.pathTo(fileOf('playing', id)), { throwIfNoEntry: false })?.size;
    add('playing', id, `${id}/${size}`);
  }

  if (isCacheStale) writeCache(folder, summaries);
  return [...summaries.values()].sort((one, other) => (one.startedAt < other.startedAt ? -1 : 1));
}

/** Removes every game that this version can read, finished or not. */
export function eraseHistory(folder: DataFolder): boolean {
  return folder.attempt(() => {
    for (const shelf of SHELVES) {
      for (const id of idsOn(folder, shelf)) {
        if (!loadGame(folder, shelf, id)) continue;
        // Loading may have moved it to the other shelf.
        rmSync(folder.pathTo(fileOf('playing', id)), { force: true });
        rmSync(folder.pathTo(fileOf('finished', id)), { force: true });
      }
    }
    rmSync(folder.pathTo(CACHE), { force: true });
  });
}

function readCache(folder: DataFolder): Summaries {
  const [digest, json] = folder.read(CACHE)?.split('\n') ?? [];
  // The digest stands in for checking each field, which would take longer than all the rest.
  const isSound = json !== undefined && digest === digestOf(json);
  return new Map(isSound ? (JSON.parse(json) as [string, Summary][]) : []);
}

function writeCache(folder: DataFolder, summaries: Summaries): void {
  const json = JSON.stringify([...summaries]);
  folder.attempt(() => folder.write(CACHE, `${digestOf(json)}\n${json}`));
}

function digestOf(text: string): string {
  return hashOf(text).toString(16);
}
