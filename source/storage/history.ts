import type { Game } from '../engine/game.ts';
import { isContest, isExam, isGame } from '../engine/played.ts';
import { type Summary, summariesOf } from '../progress/summary.ts';
import type { DataFolder } from './data-folder.ts';
import { momentsTo } from './game-format.ts';
import { withTodaysCards } from './older-words.ts';
import {
  fileOf,
  gameIds,
  isQuickToOpen,
  loadGame,
  type SavedGame,
  type Status,
  statusOf,
} from './saved-games.ts';
import { readCache, type Summaries, writeCache } from './summary-cache.ts';

type Place = { readonly folder: DataFolder; readonly now: () => Date };

/** Replaying fewer words than this is quicker than writing a large cache again. */
const WORDS_WORTH_CACHING = 30;
const REPLAYS_AT_A_GLANCE = 100;

/** Reads every stored game, oldest first. Only those that the cache has not seen are replayed. */
export function readHistory({ folder, now }: Place): Summary[] {
  return inOrder(storedSummaries(folder), now());
}

/** Does the same without a long wait: of the games that the cache lacks, only the latest are replayed. */
export function glanceAtHistory({ folder, now }: Place): Summary[] {
  let replays = 0;
  const mayReplay = (file: string): boolean => replays++ < REPLAYS_AT_A_GLANCE && isQuickToOpen(folder, file);
  return inOrder(storedSummaries(folder, mayReplay), now());
}

/** A game from a clock that was ahead is not the latest, so it goes first. */
function inOrder(summaries: Summaries, now: Date): Summary[] {
  const present = now.toISOString();
  const games = [...summaries.values()].reverse().flat();
  games.sort(
    (one, other) => Number(one.startedAt > other.startedAt) - Number(one.startedAt < other.startedAt),
  );
  const future = games.splice(games.findLastIndex(({ startedAt }) => startedAt <= present) + 1);
  return future.concat(games);
}

function storedSummaries(folder: DataFolder, mayReplay = (_: string): boolean => true): Summaries {
  const cached = readCache(folder);
  const summaries: Summaries = new Map();
  let wordsReplayed = 0;

  // An unfinished game can still change, so its key includes its size.
  const keyOf = (status: Status, id: string): string =>
    status === 'finished' ? id : `${id}/${folder.statsOf(fileOf(status, id))?.size}`;
  const add = (status: Status, id: string): void => {
    const key = keyOf(status, id);
    const known = cached.get(key);
    if (known) summaries.set(key, known);
    const saved = known || !mayReplay(fileOf(status, id)) ? undefined : loadGame(folder, status, id);
    if (!saved) return;
    // Loading moves a game that was in the wrong folder. Otherwise the key is the one from before the read.
    const trueStatus = statusOf(saved.game);
    const own = summariesIn(saved);
    summaries.set(trueStatus === status ? key : keyOf(trueStatus, id), own);
    wordsReplayed += saved.game.setup.entries.length * own.length;
  };

  // These are listed first, so that a game which another window finishes meanwhile is still on one of the lists.
  const playing = gameIds(folder, 'playing');
  for (const id of gameIds(folder, 'finished').sort().reverse()) add('finished', id);
  for (const id of playing) if (!summaries.has(id)) add('playing', id);

  // A cache that was put back from a copy may hold games that have been erased since.
  const hasLostGames = [...cached.keys()].some((key) => !summaries.has(key) && !key.includes('/'));
  if (wordsReplayed >= WORDS_WORTH_CACHING || hasLostGames) writeCache(folder, summaries);
  return summaries;
}

function summariesIn(saved: SavedGame): Summary[] {
  const summaries = summariesOf(saved.game, saved.origin, roundDatesOf(saved)).map(withTodaysCards);
  const isSpelt = isExam(saved.game) || saved.game.setup.mode === 'spell';
  return isSpelt ? summaries.map((summary) => ({ ...summary, id: saved.id })) : summaries;
}

/** Gives, for each word, the local date on which it was answered, unless that is the game's first. */
function roundDatesOf(saved: SavedGame): (string | undefined)[] {
  const dates: (string | undefined)[] = [];
  for (const { game, step } of momentsTo(saved)) {
    if (!step) continue;
    const { action, on } = step;
    if (action.type === 'write') dates[action.word] = on;
    else if (isContest(game) && action.type === 'move') dates[game.earlierRounds.length] = on;
    else if (isGame(game) && finishedCount(game) > dates.length) dates.push(on);
  }
  return dates;
}

function finishedCount({ earlierRounds, round }: Game): number {
  return earlierRounds.length + Number(round.outcome !== undefined);
}
