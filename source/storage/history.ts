import { rmSync } from 'node:fs';
import { recordedSeats, seatOf } from '../progress/players.ts';
import { type Summary, summaryOf } from '../progress/summary.ts';
import type { DataFolder } from './data-folder.ts';
import { withErased } from './game-format.ts';
import {
  fileOf,
  idsOn,
  isFromNewerVersion,
  isQuickToOpen,
  loadGame,
  SHELVES,
  type Shelf,
  shelfFor,
} from './saved-games.ts';
import { readCache, removeCache, type Summaries, writeCache } from './summary-cache.ts';

/** Replaying fewer words than this is quicker than writing a large cache again. */
const WORDS_WORTH_CACHING = 30;
const REPLAYS_AT_A_GLANCE = 100;

/** Every stored game, oldest first. Only those that the cache has not seen are replayed. */
export function readHistory(folder: DataFolder): Summary[] {
  return inOrder(summariesIn(folder, () => true));
}

/** The same without a long wait: of the games that the cache lacks, only the latest are replayed. */
export function glanceAtHistory(folder: DataFolder): Summary[] {
  let replays = 0;
  return inOrder(
    summariesIn(folder, (file) => replays++ < REPLAYS_AT_A_GLANCE && isQuickToOpen(folder, file)),
  );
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

/** Removes one player's games. A duel that is in someone else's record stays, with their seat marked. */
export function erasePlayer(folder: DataFolder, player: string): boolean {
  const summaries = summariesIn(folder, () => true);
  return folder.attempt(() => {
    // First, so that no failure part-way can leave a cache that disagrees with the games.
    removeCache(folder);
    for (const [key, summary] of summaries) {
      const seat = seatOf(summary, player);
      if (seat === undefined) continue;
      summaries.delete(key);
      const [id = '', size] = key.split('/');
      const file = fileOf(size === undefined ? 'finished' : 'playing', id);
      const text = recordedSeats(summary).length > 1 ? folder.read(file) : undefined;
      if (text) folder.write(file, withErased(text, [...(summary.erased ?? []), seat]));
      else rmSync(folder.pathTo(file), { force: true });
    }
    writeCache(folder, summaries);
  });
}

function inOrder(summaries: Summaries): Summary[] {
  return [...summaries.values()].reverse().sort((one, other) => (one.startedAt < other.startedAt ? -1 : 1));
}

function summariesIn(folder: DataFolder, mayReplay: (file: string) => boolean): Summaries {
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
    const saved = known || !mayReplay(fileOf(shelf, id)) ? undefined : loadGame(folder, shelf, id);
    if (!saved) return;
    // Loading moves a game that was on the wrong shelf. Otherwise the key is the one from before the read.
    const rightShelf = shelfFor(saved.game);
    const summary = summaryOf(saved.game, saved.origin, saved.roundDates);
    summaries.set(rightShelf === shelf ? key : keyOf(rightShelf, id), summary);
    wordsReplayed += saved.game.setup.entries.length;
  };

  // Listed first, so that a game which another window finishes meanwhile is still on one of the lists.
  const playing = idsOn(folder, 'playing');
  for (const id of idsOn(folder, 'finished').sort().reverse()) add('finished', id);
  for (const id of playing) if (!summaries.has(id)) add('playing', id);

  if (wordsReplayed >= WORDS_WORTH_CACHING) writeCache(folder, summaries);
  return summaries;
}
