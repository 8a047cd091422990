import type { Game } from '../engine/game.ts';
import { isContest, isExam, isGame } from '../engine/played.ts';
import { hashOf } from '../engine/random.ts';
import { latestOfEachKind, speltWordsOf } from '../progress/outline.ts';
import { type Summary, seatOf, summariesOf } from '../progress/summary.ts';
import type { DataFolder } from './data-folder.ts';
import { momentsTo } from './game-format.ts';
import { withTodaysCards } from './older-words.ts';
import {
  fileOf,
  findGame,
  gameIds,
  isQuickToOpen,
  loadGame,
  type SavedGame,
  STATUSES,
  type Status,
  statusOf,
} from './saved-games.ts';
import {
  type MonthOutline,
  monthOf,
  readOutline,
  readSummaries,
  removeOtherMonths,
  type Summaries,
  writeCache,
} from './summary-cache.ts';

type Place = { readonly folder: DataFolder; readonly now: () => Date };

/** An unfinished game can still change, so its key includes its size. */
type GameFile = { readonly status: Status; readonly id: string; readonly key: string };
type Month = {
  readonly name: string;
  readonly files: GameFile[];
  outline?: MonthOutline;
  /** The cache has every game of the month, as it now stands. */
  isCached?: boolean;
  uncached?: Summaries;
};

/** Replaying fewer words than this is quicker than writing this month's cache again. */
const WORDS_WORTH_CACHING = 30;
const REPLAYS_AT_A_GLANCE = 100;

/** Reads every stored game, oldest first. */
export function readHistory(place: Place): Summary[] {
  return new History(place).all();
}

/** Gives each player's latest games of each kind, which is enough to tell who has played and when. */
export function outlineOfHistory(place: Place & { readonly history?: History }): Summary[] {
  return (place.history ?? new History(place, { isGlance: true })).outline();
}

/** A history has the games that were stored when it was made. It replays only those that the cache has not seen. */
export class History {
  readonly #folder: DataFolder;
  readonly #now: () => Date;
  /** The latest comes first. */
  readonly #months: Month[];
  readonly #isGlance: boolean;
  readonly #followed = new Map<string, { readonly sizes?: string; readonly games: Summary[] }>();
  #outline: Summary[] | undefined;
  #lastAsked: { readonly player: string; readonly games: Summary[] } | undefined;
  #replays = 0;

  /** A glance never takes long: of the games that the cache lacks, it replays only the latest. */
  constructor({ folder, now }: Place, { isGlance = false } = {}) {
    this.#folder = folder;
    this.#now = now;
    this.#isGlance = isGlance;
    this.#months = monthsIn(folder);
    removeOtherMonths(
      folder,
      this.#months.map(({ name }) => name),
    );
  }

  all(): Summary[] {
    return this.inOrder(this.#months.toReversed().flatMap((month) => this.#gamesIn(month)));
  }

  /** Gives each player's latest games of each kind, oldest first and without their words. */
  outline(): Summary[] {
    this.#outline ??= this.inOrder(
      latestOfEachKind(
        this.#months
          .map((month) => this.#outlineOf(month).latest)
          .reverse()
          .flat(),
      ),
    );
    return this.#outline;
  }

  gamesOf(player: string): Summary[] {
    if (this.#lastAsked?.player === player) return this.#lastAsked.games;
    const isTheirs = (game: Summary): boolean => seatOf(game, player) !== undefined;
    const theirsIn = (month: Month): Summary[] => {
      const names = this.#outlineOf(month)
        .latest.filter(isTheirs)
        .flatMap(({ players }) => players);
      if (names.length === 0) return [];
      const cached = month.isCached
        ? readSummaries(this.#folder, month.name, [...new Set(names)])
        : undefined;
      return (cached ? gamesIn(cached) : this.#gamesIn(month)).filter(isTheirs);
    };
    const games = this.inOrder(this.#months.toReversed().flatMap(theirsIn));
    this.#lastAsked = { player, games };
    return games;
  }

  /** Yields, a month at a time, the practice and tests in which any of these words was put. */
  *gamesOn(words: ReadonlySet<string>): Generator<Summary[], undefined> {
    const isWanted = (word: string): boolean => words.has(word);
    for (const month of this.#months.toReversed()) {
      if (this.#outlineOf(month).words.some(isWanted))
        yield this.#gamesIn(month).filter((game) => speltWordsOf(game).some(isWanted));
    }
  }

  /** A game from a clock that was ahead is not the latest, so it goes first. */
  inOrder(games: Summary[]): Summary[] {
    const present = this.#now().toISOString();
    games.sort(
      (one, other) => Number(one.startedAt > other.startedAt) - Number(one.startedAt < other.startedAt),
    );
    const future = games.splice(games.findLastIndex(({ startedAt }) => startedAt <= present) + 1);
    return future.concat(games);
  }

  /** From now on, this game is read from its file whenever it has changed. */
  follow(id: string): void {
    this.#followed.set(id, this.#followed.get(id) ?? { games: [] });
  }

  isFollowed({ id }: Summary): boolean {
    return id !== undefined && this.#followed.has(id);
  }

  /** Gives the followed games as they now stand. */
  followed(): Summary[] {
    return [...this.#followed].flatMap(([id, last]) => {
      const sizes = STATUSES.map((status) => this.#folder.statsOf(fileOf(status, id))?.size).join();
      if (sizes === last.sizes) return last.games;
      const saved = findGame(this.#folder, id);
      const games = saved ? summariesIn(saved) : [];
      this.#followed.set(id, { sizes, games });
      return games;
    });
  }

  #gamesIn(month: Month): Summary[] {
    return gamesIn(month.uncached ?? this.#read(month));
  }

  #outlineOf(month: Month): MonthOutline {
    if (month.outline) return month.outline;
    const cached = readOutline(this.#folder, month.name);
    month.isCached = cached?.stamp === stampOf(month.files.map(({ key }) => key));
    month.outline =
      cached && month.isCached ? cached : outlineOf(month.uncached ?? this.#read(month, !cached));
    return month.outline;
  }

  #read(month: Month, lacksOutline = false): Summaries {
    const folder = this.#folder;
    const cached: Summaries = readSummaries(folder, month.name) ?? new Map();
    const summaries: Summaries = new Map();
    let wordsReplayed = 0;
    for (const file of month.files) {
      const known = cached.get(file.key);
      const saved = known ? undefined : this.#replay(file);
      if (known) summaries.set(file.key, known);
      if (!saved) continue;
      // Loading moves a game that was in the wrong folder. Otherwise the key is the one from before the read.
      const status = statusOf(saved.game);
      const own = summariesIn(saved);
      summaries.set(status === file.status ? file.key : gameFile(folder, status, file.id).key, own);
      wordsReplayed += Math.max(1, saved.game.setup.entries.length * own.length);
    }

    // A cache that was put back from a copy may hold games that have been erased since.
    const hasLostGames = [...cached.keys()].some((key) => !summaries.has(key) && !key.includes('/'));
    const worthCaching = month === this.#months[0] ? WORDS_WORTH_CACHING : 1;
    if (wordsReplayed >= worthCaching || hasLostGames || (lacksOutline && cached.size > 0))
      writeCache(folder, month.name, summaries, outlineOf(summaries));
    else if (wordsReplayed > 0) month.uncached = summaries;
    return summaries;
  }

  #replay({ status, id }: GameFile): SavedGame | undefined {
    const isTooSlow =
      this.#isGlance &&
      (this.#replays++ >= REPLAYS_AT_A_GLANCE || !isQuickToOpen(this.#folder, fileOf(status, id)));
    return isTooSlow ? undefined : loadGame(this.#folder, status, id);
  }
}

function monthsIn(folder: DataFolder): Month[] {
  // These are listed first, so that a game which another window finishes meanwhile is still on one of the lists.
  const playing = gameIds(folder, 'playing');
  const finished = gameIds(folder, 'finished').sort().reverse();
  const months = new Map<string, Month>();
  const add = (status: Status, id: string): void => {
    const name = monthOf(id);
    const month = months.get(name) ?? { name, files: [] };
    months.set(name, month);
    // Merging two computers' folders can bring back the earlier part of a finished game.
    if (status === 'finished' || !month.files.some((file) => file.id === id))
      month.files.push(gameFile(folder, status, id));
  };
  for (const id of finished) add('finished', id);
  for (const id of playing) add('playing', id);
  return [...months.values()].sort((one, other) => Number(other.name) - Number(one.name));
}

function gameFile(folder: DataFolder, status: Status, id: string): GameFile {
  return {
    status,
    id,
    key: status === 'finished' ? id : `${id}/${folder.statsOf(fileOf(status, id))?.size}`,
  };
}

function gamesIn(summaries: Summaries): Summary[] {
  return [...summaries.values()].reverse().flat();
}

/** It does not depend on the order of the keys. */
function stampOf(keys: readonly string[]): number {
  return keys.reduce((sum, key) => sum + hashOf(key), 0);
}

function outlineOf(summaries: Summaries): MonthOutline {
  const games = gamesIn(summaries);
  return {
    stamp: stampOf([...summaries.keys()]),
    latest: latestOfEachKind(games),
    words: [...new Set(games.flatMap(speltWordsOf))],
  };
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
