import { randomTag } from '../engine/random.ts';
import { playerKey, recordedSeats, recordNames } from '../progress/players.ts';
import type { DataFolder } from './data-folder.ts';
import { momentsTo } from './game-format.ts';
import { forgetInRooms, removeRoom, storedRooms } from './rooms.ts';
import {
  fileOf,
  gameIds,
  isFromNewerVersion,
  loadGame,
  type SavedGame,
  STATUSES,
  statusOf,
} from './saved-games.ts';
import { forgetInSettings } from './settings.ts';
import { removeCache } from './summary-cache.ts';
import { unnamedText } from './unnamed.ts';

/** Games that are in no statistic, and copies of damaged ones, have names in them too. */
export function hasHistory(folder: DataFolder): boolean {
  return ['damaged', 'rooms', ...STATUSES].some((inner) => folder.list(inner).length > 0);
}

/** Removes every game and every name, but for files of a newer version. */
export function eraseHistory(folder: DataFolder): boolean {
  folder.unsaved.forget(() => true);
  return folder.attempt(() => {
    for (const status of STATUSES) {
      for (const id of gameIds(folder, status))
        if (!isFromNewerVersion(folder, id)) folder.remove(fileOf(status, id));
    }
    forgetInSettings(folder, () => true);
    for (const { id } of storedRooms(folder)) removeRoom(folder, id);
    for (const file of leftoversIn(folder)) folder.remove(file);
    removeCache(folder);
  });
}

/** Leaves the name nowhere. A game that is in someone else's record stays, with an unnamed seat. */
export function erasePlayer(folder: DataFolder, player: string): boolean {
  const isTheirs = (name: string): boolean => playerKey(name) === playerKey(player);
  // A game has a pupil's class in its header, and not after their name.
  const [, pupil = player, className] = /^(.+?) \((.+)\)$/.exec(player.trim()) ?? [];
  const mentions = (file: string): boolean => {
    // A damaged file may be cut off just after the name.
    const text = `${playerKey(folder.read(file) ?? '')}"`;
    const has = (name: string): boolean => text.includes(playerKey(JSON.stringify(name.trim())));
    return has(player) || (className !== undefined && has(pupil) && has(className));
  };
  return folder.attempt(() => {
    // An unsaved game would bring the name back later. If it still cannot be saved, the erasing has failed.
    folder.unsaved.retry();
    // The cache goes first, so that no failure part-way can leave a cache that disagrees with the games.
    removeCache(folder);
    const gone = STATUSES.flatMap((status) =>
      gameIds(folder, status).filter((id) => {
        const saved = mentions(fileOf(status, id)) && loadGame(folder, status, id);
        return saved && eraseFrom(folder, saved, isTheirs);
      }),
    );
    forgetInSettings(folder, isTheirs);
    forgetInRooms(folder, isTheirs);
    // Leftovers go last, since reading any of those may have set one aside.
    for (const file of leftoversIn(folder))
      if (gone.some((id) => file.includes(`/${id}.`)) || mentions(file)) folder.remove(file);
  });
}

/** Lists the copies of damaged files, and the drafts that a crash left behind. */
function leftoversIn(folder: DataFolder): string[] {
  return ['damaged', 'settings', 'rooms', ...STATUSES].flatMap((inner) =>
    folder
      .list(inner)
      .flatMap((name) => (inner === 'damaged' || name.endsWith('.tmp') ? `${inner}/${name}` : [])),
  );
}

/** Says whether the game had the name. */
function eraseFrom(folder: DataFolder, saved: SavedGame, isTheirs: (name: string) => boolean): boolean {
  const { game, id } = saved;
  if (!momentsTo(saved).some((moment) => recordNames(moment.game, saved.origin).some(isTheirs))) return false;
  const names = recordNames(game, saved.origin);
  const seats = recordedSeats(game, saved.origin).filter((seat) => isTheirs(names[seat] ?? ''));
  const origin = { ...saved.origin, erased: [...(saved.origin.erased ?? []), ...seats] };
  const status = statusOf(game);
  const file = fileOf(status, id);
  if (recordedSeats(game, origin).length === 0) folder.remove(file);
  else folder.rewrite(file, unnamedText({ ...saved, origin }));
  // A finished game that stays gets a new ID, which no copy of the cache can know.
  if (status === 'finished') folder.move(file, fileOf(status, `${id.replace(/~.*/, '')}~${randomTag()}`));
  return true;
}
