import { rmSync } from 'node:fs';
import { type Summary, summaryOf } from '../progress/summary.ts';
import type { DataFolder } from './data-folder.ts';
import { fileOf, idsOn, isFromNewerVersion, loadGame, SHELVES, type Shelf, shelfFor } from './saved-games.ts';
import { readCache, removeCache, type Summaries, writeCache } from './summary-cache.ts';

/** Replaying fewer words than this is quicker than writing a large cache again. */
const WORDS_WORTH_CACHING = 30;

/** Every stored game, oldest first. Only those that the cache has not seen are replayed. */
export function readHistory(folder: DataFolder): Summary[] {
  const cached = readCache(folder);
  const summaries: Summaries = new Map();
  let wordsReplayed = 0;

  // An unfinished game can still change, so its key includes its size.
  const keyOf = (shelf: Shelf, id: string): string =>
    shelf === 'finished' ? id : `${id}/${folder.statsOf(fileOf(shelf, id))?.size}`;
  const add = (shelf: Shelf, id: string): void => {
    const key = keyOf(shelf, id);
    const known = cached.get(key);
    if (known) summaries.set(key, known);
    const saved = known ? undefined : loadGame(folder, shelf, id);
    if (!saved) return;
    // Loading moves a game that was on the wrong shelf. Otherwise the key is the one from before the read.
    const rightShelf = shelfFor(saved.game);
    summaries.set(rightShelf === shelf ? key : keyOf(rightShelf, id), summaryOf(saved.game, saved.origin));
    wordsReplayed += saved.game.setup.entries.length;
  };

  // Listed first, so that a game which another window finishes meanwhile is still on one of the lists.
  const playing = idsOn(folder, 'playing');
  for (const id of idsOn(folder, 'finished')) add('finished', id);
  for (const id of playing) if (!summaries.has(id)) add('playing', id);

  if (wordsReplayed >= WORDS_WORTH_CACHING) writeCache(folder, summaries);
  return [...summaries.values()].sort((one, other) => (one.startedAt < other.startedAt ? -1 : 1));
}

/** Removes every game, finished or not, but for those of a newer version. */
export function eraseHistory(folder: DataFolder): boolean {
  return folder.attempt(() => {
    for (const shelf of SHELVES) {
      for (const id of idsOn(folder, shelf)) {
        if (!isFromNewerVersion(folder, id))
          rmSync(folder.pathTo(fileOf(shelf, id)), { force: true, recursive: true });
      }
    }
    removeCache(folder);
  });
}
