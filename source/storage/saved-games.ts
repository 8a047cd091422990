import { type Stats, statSync } from 'node:fs';
import { type Game, isOver } from '../engine/game.ts';
import type { DataFolder } from './data-folder.ts';
import { GAME_VERSION, type ParsedGame, parseGame } from './game-format.ts';
import { isNewerThan } from './versioned.ts';

export const SHELVES = ['playing', 'finished'] as const;
export type Shelf = (typeof SHELVES)[number];
export type SavedGame = ParsedGame & { readonly id: string };

const EXTENSION = '.jsonl';

export function shelfFor(game: Game): Shelf {
  return isOver(game) ? 'finished' : 'playing';
}

export function fileOf(shelf: Shelf, id: string): string {
  return `${shelf}/${id}${EXTENSION}`;
}

export function statsOf(folder: DataFolder, shelf: Shelf, id: string): Stats | undefined {
  return statSync(folder.pathTo(fileOf(shelf, id)), { throwIfNoEntry: false });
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
export function latestUnfinished(folder: DataFolder): SavedGame | undefined {
  const latestFirst = idsOn(folder, 'playing')
    .map((id) => ({ id, time: statsOf(folder, 'playing', id)?.mtimeMs ?? 0 }))
    .sort((one, other) => other.time - one.time || (one.id < other.id ? 1 : -1));
  for (const { id } of latestFirst) {
    const saved = loadGame(folder, 'playing', id);
    if (saved && !isOver(saved.game)) return saved;
  }
  return undefined;
}

export function isFromNewerVersion(folder: DataFolder, id: string): boolean {
  return SHELVES.some((shelf) => isNewerThan(GAME_VERSION, folder.read(fileOf(shelf, id)) ?? ''));
}
