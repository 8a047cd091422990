import type { Exam } from '../engine/exam.ts';
import type { Game } from '../engine/game.ts';
import { hasEnded, isContest, type Played } from '../engine/played.ts';
import { hashOf } from '../engine/random.ts';
import type { Mode } from '../engine/rules.ts';
import { playerKey } from '../progress/players.ts';
import type { DataFolder } from './data-folder.ts';
import { GAME_VERSION, opensContest, type ParsedGame, parseGame } from './game-format.ts';
import { removeCache } from './summary-cache.ts';
import { namesErasedSeat, unnamedText } from './unnamed.ts';
import { isNewerThan } from './versioned.ts';

/** The games of each status are kept in a folder of that name. */
export const STATUSES = ['playing', 'finished'] as const;
export type Status = (typeof STATUSES)[number];
export type SavedGame<Kind = Played> = ParsedGame & { readonly id: string; readonly game: Kind };

type Wanted = { readonly mode?: Mode; readonly except?: readonly string[] };

const EXTENSION = '.jsonl';
/** A game of this many bytes is replayed in a few milliseconds. */
const QUICK_SIZE = 256 * 1024;
const RECENT_GAMES = 40;

export function statusOf(game: Played): Status {
  return hasEnded(game) ? 'finished' : 'playing';
}

export function fileOf(status: Status, id: string): string {
  return `${status}/${id}${EXTENSION}`;
}

/** A player has one file for a date and language, whichever window begins it, so that only one try can count. */
export function dailyId(date: string, player = '', language?: string): string {
  const id = `daily-${date}-${hashOf(playerKey(player)).toString(36)}`;
  return language ? `${id}-${language}` : id;
}

/** Versions 1 and 2 had one file for a date, whoever played it. */
export function findDaily(
  folder: DataFolder,
  date: string,
  player: string,
  language?: string,
): SavedGame<Game> | 'newer' | undefined {
  const ids = [dailyId(date, player, language), ...(language ? [] : [`daily-${date}`])];
  const isTheirs = (saved?: SavedGame): saved is SavedGame<Game> =>
    saved?.game.setup.mode === 'solo' && playerKey(saved.game.setup.players[0] ?? '') === playerKey(player);
  const saved = ids.map((id) => findGame(folder, id)).find(isTheirs);
  return saved ?? (ids.some((id) => isFromNewerVersion(folder, id)) ? 'newer' : undefined);
}

export function gameIds(folder: DataFolder, status: Status): string[] {
  return folder
    .list(status)
    .filter((name) => name.endsWith(EXTENSION) && !name.startsWith('.'))
    .map((name) => name.slice(0, -EXTENSION.length));
}

/** Reads a game, setting any damage aside and moving the file to the folder where it belongs. */
export function loadGame(folder: DataFolder, status: Status, id: string): SavedGame | undefined {
  const file = fileOf(status, id);
  const text = folder.read(file);
  if (text === undefined) return undefined;
  if (isNewerThan(GAME_VERSION, text)) {
    folder.warn({ code: 'newerSavedData' });
    return undefined;
  }
  const parsed = parseGame(text);
  if (!parsed) {
    folder.setAside(file);
    return undefined;
  }
  const trueStatus = statusOf(parsed.game);
  const lostItsEnding = status === 'finished' && trueStatus === 'playing';
  if (parsed.soundPart !== undefined || lostItsEnding) folder.setAside(file, parsed.soundPart ?? text);
  const unnamed = namesErasedSeat(parsed) && unnamedText(parsed);
  if (unnamed)
    folder.attempt(() => {
      removeCache(folder, id);
      folder.rewrite(file, unnamed);
    });
  if (status !== trueStatus) folder.attempt(() => folder.move(file, fileOf(trueStatus, id)));
  return { ...((unnamed && parseGame(unnamed)) || parsed), id };
}

export function findGame(folder: DataFolder, id: string): SavedGame | undefined {
  return loadGame(folder, 'finished', id) ?? loadGame(folder, 'playing', id);
}

/** Takes out of a game's file the old names of renamed players, and all of those who were removed or erased. */
export function forgetGoneNames(folder: DataFolder, id: string): void {
  const saved = findGame(folder, id);
  if (!saved) return;
  removeCache(folder, id);
  folder.rewrite(fileOf(statusOf(saved.game), id), unnamedText(saved, true));
}

/** Finds the unfinished game that was played last, of those that one keyboard can finish. */
export function latestUnfinished(
  folder: DataFolder,
  wanted: Wanted = {},
): SavedGame<Game | Exam> | undefined {
  const latest = glanceAtLatest(folder, wanted, Number.POSITIVE_INFINITY);
  return latest === 'large' ? undefined : latest;
}

/** Does the same, but a game with a long word list is left unopened. */
export function glanceAtLatest(
  folder: DataFolder,
  { mode, except = [] }: Wanted = {},
  largest = QUICK_SIZE,
): SavedGame<Game | Exam> | 'large' | undefined {
  for (const { id, size } of folder.latestFirst('playing', EXTENSION)) {
    // Merging two computers' folders can bring back the earlier part of a finished game.
    if (folder.statsOf(fileOf('finished', id)) || except.includes(id)) continue;
    if (size > largest && opensContest(folder.readStart(fileOf('playing', id)) ?? '')) continue;
    if (size > largest) return 'large';
    const saved = loadGame(folder, 'playing', id);
    const game = saved?.game;
    if (
      game &&
      !isContest(game) &&
      game.setup.mode !== 'class-test' &&
      !hasEnded(game) &&
      (!mode || game.setup.mode === mode)
    )
      return { ...saved, game };
  }
  return undefined;
}

export function isFromNewerVersion(folder: DataFolder, id: string): boolean {
  return STATUSES.some((status) => isNewerThan(GAME_VERSION, folder.read(fileOf(status, id)) ?? ''));
}

export function isQuickToOpen(folder: DataFolder, file: string): boolean {
  return (folder.statsOf(file)?.size ?? 0) <= QUICK_SIZE;
}

/** Reads the latest games, oldest first, leaving out daily words and any that would be slow to open. */
export function recentGames(folder: DataFolder, now: Date): SavedGame[] {
  const present = `${now.toISOString().replace(/\D/g, '')}~`;
  return STATUSES.flatMap((status) => gameIds(folder, status).map((id) => ({ status, id })))
    .filter(({ id }) => /^\d/.test(id) && id < present)
    .sort((one, other) => (one.id < other.id ? -1 : 1))
    .slice(-RECENT_GAMES)
    .filter(({ status, id }) => isQuickToOpen(folder, fileOf(status, id)))
    .flatMap(({ status, id }) => loadGame(folder, status, id) ?? []);
}
