import { type Game, isOver } from '../engine/game.ts';
import type { Mode } from '../engine/rules.ts';
import type { DataFolder } from './data-folder.ts';
import { GAME_VERSION, type ParsedGame, parseGame } from './game-format.ts';
import { isNewerThan } from './versioned.ts';

export const SHELVES = ['playing', 'finished'] as const;
export type Shelf = (typeof SHELVES)[number];
export type SavedGame = ParsedGame & { readonly id: string };

const EXTENSION = '.jsonl';
/** In bytes. A game this small is replayed in a few milliseconds. */
const QUICK_SIZE = 256 * 1024;
const RECENT_GAMES = 40;

export function shelfFor(game: Game): Shelf {
  return isOver(game) ? 'finished' : 'playing';
}

export function fileOf(shelf: Shelf, id: string): string {
  return `${shelf}/${id}${EXTENSION}`;
}

/** A date has one file, whichever window begins it, so that only one try can count. */
export function dailyId(date: string): string {
  return `daily-${date}`;
}

export function idsOn(folder: DataFolder, shelf: Shelf): string[] {
  return folder
    .list(shelf)
    .filter((name) => name.endsWith(EXTENSION) && !name.startsWith('.'))
    .map((name) => name.slice(0, -EXTENSION.length));
}

/** Reads a game, setting any damage aside and moving the file to the shelf where it belongs. */
export function loadGame(folder: DataFolder, shelf: Shelf, id: string): SavedGame | undefined {
  const file = fileOf(shelf, id);
  const text = folder.read(file);
  if (text === undefined) return undefined;
  if (isNewerThan(GAME_VERSION, text)) {
    folder.warnOfNewerVersion();
    return undefined;
  }
  const parsed = parseGame(text);
  if (!parsed) {
    folder.setAside(file);
    return undefined;
  }
  const rightShelf = shelfFor(parsed.game);
  const lostItsEnding = shelf === 'finished' && rightShelf === 'playing';
  if (parsed.soundPart !== undefined || lostItsEnding) folder.setAside(file, parsed.soundPart ?? text);
  if (shelf !== rightShelf) folder.attempt(() => folder.move(file, fileOf(rightShelf, id)));
  return { ...parsed, id };
}

export function findGame(folder: DataFolder, id: string): SavedGame | undefined {
  return loadGame(folder, 'finished', id) ?? loadGame(folder, 'playing', id);
}

/** The unfinished game that was played last. Finished games are never opened, however many there are. */
export function latestUnfinished(folder: DataFolder, mode?: Mode): SavedGame | undefined {
  const latest = glanceAtLatest(folder, Number.POSITIVE_INFINITY, mode);
  return latest === 'large' ? undefined : latest;
}

/** The same, but a game with a long word list is left unopened. */
export function glanceAtLatest(
  folder: DataFolder,
  largest = QUICK_SIZE,
  mode?: Mode,
): SavedGame | 'large' | undefined {
  const latestFirst = idsOn(folder, 'playing')
    .flatMap((id) => {
      const stats = folder.statsOf(fileOf('playing', id));
      return stats ? { id, time: stats.mtimeMs, size: stats.size } : [];
    })
    .sort((one, other) => other.time - one.time || (one.id < other.id ? 1 : -1));
  for (const { id, size } of latestFirst) {
    if (size > largest) return 'large';
    const saved = loadGame(folder, 'playing', id);
    if (saved && !isOver(saved.game) && (!mode || saved.game.setup.mode === mode)) return saved;
  }
  return undefined;
}

export function isFromNewerVersion(folder: DataFolder, id: string): boolean {
  return SHELVES.some((shelf) => isNewerThan(GAME_VERSION, folder.read(fileOf(shelf, id)) ?? ''));
}

export function isQuickToOpen(folder: DataFolder, file: string): boolean {
  return (folder.statsOf(file)?.size ?? 0) <= QUICK_SIZE;
}

/** The latest games, oldest first, leaving out daily words and any that would be slow to open. */
export function recentGames(folder: DataFolder): SavedGame[] {
  return SHELVES.flatMap((shelf) => idsOn(folder, shelf).map((id) => ({ shelf, id })))
    .filter(({ id }) => /^\d/.test(id))
    .sort((one, other) => (one.id < other.id ? -1 : 1))
    .slice(-RECENT_GAMES)
    .filter(({ shelf, id }) => isQuickToOpen(folder, fileOf(shelf, id)))
    .flatMap(({ shelf, id }) => loadGame(folder, shelf, id) ?? []);
}
