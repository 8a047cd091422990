import { isLetter } from '../engine/judge.ts';
import { isContest } from '../engine/played.ts';
import { randomTag } from '../engine/random.ts';
import { ERASED, playerKey, recordedSeats } from '../progress/players.ts';
import type { DataFolder } from './data-folder.ts';
import { headerText, type Moment, momentsTo, type Step, stepText } from './game-format.ts';
import { storedSummaries } from './history.ts';
import { forgetInRooms } from './rooms.ts';
import {
  fileOf,
  findGame,
  idsOn,
  isFromNewerVersion,
  type SavedGame,
  SHELVES,
  shelfFor,
} from './saved-games.ts';
import { forgetInSettings } from './settings.ts';
import { removeCache } from './summary-cache.ts';

/** Removes every game and every name, but for files of a newer version. */
export function eraseHistory(folder: DataFolder): boolean {
  return folder.attempt(() => {
    for (const shelf of SHELVES) {
      for (const id of idsOn(folder, shelf))
        if (!isFromNewerVersion(folder, id)) folder.remove(fileOf(shelf, id));
    }
    forgetInSettings(folder, () => true);
    for (const name of ['rooms', ...leftoversIn(folder)]) folder.remove(name);
    removeCache(folder);
  });
}

/** Leaves the name nowhere. A game that is in someone else's record stays, with an unnamed seat. */
export function erasePlayer(folder: DataFolder, player: string): boolean {
  const isTheirs = (name: string): boolean => playerKey(name) === playerKey(player);
  // Reading them first sets aside whatever is damaged.
  const ids = [...storedSummaries(folder).keys()].map((key) => key.replace(/\/.*/, ''));
  const quoted = playerKey(JSON.stringify(player.trim()));
  // A damaged file may be cut off just after the name.
  const mentions = (file: string): boolean => `${playerKey(folder.read(file) ?? '')}"`.includes(quoted);
  return folder.attempt(() => {
    // First, so that no failure part-way can leave a cache that disagrees with the games.
    removeCache(folder);
    const gone: string[] = [];
    for (const id of ids) {
      const saved = SHELVES.some((shelf) => mentions(fileOf(shelf, id))) && findGame(folder, id);
      if (saved && eraseFrom(folder, saved, isTheirs)) gone.push(id);
    }
    for (const file of leftoversIn(folder))
      if (gone.some((id) => file.includes(`/${id}.`)) || mentions(file)) folder.remove(file);
    forgetInSettings(folder, isTheirs);
    forgetInRooms(folder, isTheirs);
  });
}

/** Copies of damaged files, and the drafts that a crash left behind. */
function leftoversIn(folder: DataFolder): string[] {
  return ['damaged', 'settings', 'rooms', ...SHELVES].flatMap((inner) =>
    folder
      .list(inner)
      .flatMap((name) => (inner === 'damaged' || name.endsWith('.tmp') ? `${inner}/${name}` : [])),
  );
}

/** Says whether the game had the name. */
function eraseFrom(folder: DataFolder, saved: SavedGame, isTheirs: (name: string) => boolean): boolean {
  const moments = momentsTo(saved);
  const { players } = saved.game.setup;
  if (!moments.some(({ game }) => game.setup.players.some(isTheirs))) return false;
  const seats = [...players.keys()].filter((seat) => isTheirs(players[seat] ?? ''));
  const origin = { ...saved.origin, erased: [...new Set([...(saved.origin.erased ?? []), ...seats])] };
  const shelf = shelfFor(saved.game);

  if (recordedSeats(saved.game, origin).length > 0) {
    // Each seat goes by its last name, so that a name from before a renaming goes too.
    const nameOf = (seat: number): string => (origin.erased.includes(seat) ? ERASED : (players[seat] ?? ''));
    const { setup } = (moments[0] ?? saved).game;
    const header = headerText({ ...setup, players: setup.players.map((_, seat) => nameOf(seat)) }, origin);
    const steps = moments.flatMap((moment) => unnamed(moment, origin.erased, nameOf) ?? []);
    // A finished game gets a new name, which no copy of the cache can know.
    const id = shelf === 'finished' ? `${saved.id.replace(/~.*/, '')}~${randomTag()}` : saved.id;
    folder.write(fileOf(shelf, id), header + steps.map(stepText).join(''));
    if (id === saved.id) return true;
  }
  folder.remove(fileOf(shelf, saved.id));
  return true;
}

/** A step without the name of an erased player, or anything but the single letters that they typed. */
function unnamed(
  { step, before }: Moment,
  erased: readonly number[],
  nameOf: (seat: number) => string,
): Step | undefined {
  if (!step || !before) return undefined;
  const { action } = step;
  const { game } = before;
  if (action.type === 'join')
    return { ...step, action: { ...action, name: nameOf(game.setup.players.length) } };
  if (action.type === 'rename') return { ...step, action: { ...action, name: nameOf(action.seat) } };
  const [seat, own] =
    action.type === 'move' ? [action.seat, action.action] : [isContest(game) ? -1 : game.turn, action];
  if (own.type !== 'guess' || !own.ruling || !erased.includes(seat) || isLetter(own.ruling)) return step;
  const blank = { ...own, text: '…', ruling: { ...own.ruling, text: '…' } };
  return { ...step, action: action.type === 'move' ? { ...action, action: blank } : blank };
}
