import type { Game } from '../engine/game.ts';
import { type Played, wordsMet } from '../engine/played.ts';
import { type Random, sample, seededRandom } from '../engine/random.ts';
import { resultOf } from '../engine/result.ts';
import type { Entry } from '../engine/setup.ts';
import type { Plan } from '../match/plan.ts';
import type { Messages } from '../messages/catalog.ts';
import { Problem } from '../messages/problem.ts';
import { seriesAfter } from '../progress/duel-record.ts';
import type { Origin, Series } from '../progress/origin.ts';
import { canSolveWord } from '../solver/alphabets.ts';
import { recentGames } from '../storage/saved-games.ts';
import { doubtLines, type List } from './list.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf } from './plans.ts';
import { playersFor } from './players.ts';
import { type Request, rulesIn } from './request.ts';

/** These games draw their words from a list. Practice and tests choose theirs in other ways. */
type DrawnGame = 'duel' | 'solo' | 'race';

/** What a rematch takes over from the games before it. */
export type Sequel = {
  /** Oldest first. */
  readonly revealed: readonly string[];
  readonly firstTurn?: number;
  readonly series?: Series;
};

/** How many words are drawn when no number is given. A duel on a file plays them all. */
export const USUAL_ROUNDS: Record<DrawnGame, number> = { duel: 5, solo: 1, race: 5 };
const LONGEST_SOLO_WORD = 6;

export function isDrawnGame(game: string): game is DrawnGame {
  return game in USUAL_ROUNDS;
}

export function planGame(machine: Machine, request: Request, list: List, sequel?: Sequel): Plan {
  const mode = request.command === 'solo' ? 'solo' : 'duel';
  const players = playersFor(mode, request.player, request.computer !== undefined);
  const origin = { ...originOf(machine, 'regular', request, list), series: sequel?.series };
  const entries = drawWords(machine, mode, list, origin, sequel?.revealed);
  const { language } = list;
  return newPlan(
    { mode, players, entries, rules: rulesIn(request), language, firstTurn: sequel?.firstTurn },
    origin,
    list,
  );
}

/** The next player goes first in a duel, and the series goes on. */
export function sequelTo(played: Played, before: Sequel | undefined, duel?: Game): Sequel {
  const revealed = [...(before?.revealed ?? []), ...wordsMet(played)];
  if (!duel) return { revealed };
  const { firstTurn = 0, players } = duel.setup;
  return {
    revealed,
    firstTurn: (firstTurn + 1) % players.length,
    series: seriesAfter(before?.series, resultOf(duel)),
  };
}

/** A seeded rematch is as repeatable as its first game. */
export function againFrom(request: Request): Request {
  return { ...request, seed: request.seed && `${request.seed}+` };
}

export function poolOf(game: DrawnGame, { entries, source }: List): readonly Entry[] {
  const isUsual = game !== 'duel' && !source.file && !source.pack;
  return isUsual ? entries.filter(({ word }) => word.length <= LONGEST_SOLO_WORD) : entries;
}

/** A duel takes a file in its order, and so does a race that has enough rounds for all of it. */
export function drawWords(
  machine: Machine,
  game: DrawnGame,
  list: List,
  origin: Origin,
  revealed: readonly string[] = [],
): Entry[] {
  const { file, rounds, shuffle, seed, isSeeded, computer } = origin;
  const pool = poolOf(game, list);
  const count = rounds ?? (game === 'duel' && file ? pool.length : USUAL_ROUNDS[game]);
  const isInOrder = file && !shuffle && (game === 'duel' || (game === 'race' && pool.length <= count));
  const saved =
    machine.records && !isSeeded && !isInOrder ? recentGames(machine.folder, machine.now()) : undefined;
  const recent = saved?.flatMap((one) => wordsMet(one.game)) ?? (file ? revealed : []);
  const entries = isInOrder ? inOrder(pool, count, revealed) : draw(pool, count, seededRandom(seed), recent);
  if (computer && file) checkComputerCanPlay(entries, list.language);
  return entries;
}

/** What a player would want to know of the words before they begin. */
export function notesOn(
  entries: readonly Entry[],
  { rounds, clues }: Request,
  list: List,
  messages: Messages,
): string[] {
  const isShort = rounds !== undefined && rounds > entries.length;
  return [
    isShort && messages.start.listIsShort(entries.length, rounds),
    clues && !entries.some(({ clue }) => clue) && messages.start.noClues,
    ...doubtLines(list, messages),
  ].filter((note) => typeof note === 'string');
}

export function checkComputerCanPlay(entries: readonly Entry[], language: string | undefined): void {
  if (entries.every(({ word }) => canSolveWord(word, language))) return;
  throw new Problem({ code: 'noAlphabetForComputer' });
}

/** A rematch goes on down the list, and begins again only when every word has been seen. */
function inOrder(pool: readonly Entry[], count: number, revealed: readonly string[]): Entry[] {
  if (revealed.length === 0) return pool.slice(0, count);
  const seen = outOfBag(pool, revealed);
  return pool
    .toSorted((one, other) => Number(seen.has(one.word)) - Number(seen.has(other.word)))
    .slice(0, count);
}

/** Draws different words at random, and avoids the `recent` ones (oldest first) for as long as it can. */
function draw(pool: readonly Entry[], count: number, random: Random, recent: readonly string[]): Entry[] {
  const lately = new Set(recent);
  const unseen = lately.size > 0 ? pool.filter(({ word }) => !lately.has(word)) : pool;
  const fresh = sample(unseen, count, random, ({ word }) => word);
  if (fresh.length === count || unseen.length === pool.length) return fresh;

  const shuffled = sample(pool, pool.length, random, ({ word }) => word);
  const seen = outOfBag(pool, recent);
  const last = recent.findLast((played) => pool.some(({ word }) => word === played));
  const staleness = ({ word }: Entry): number => Number(seen.has(word)) + Number(word === last);
  return shuffled.sort((one, other) => staleness(one) - staleness(other)).slice(0, count);
}

/** The words that have been played, as from a bag that is filled again only once it is empty. */
function outOfBag(pool: readonly Entry[], played: readonly string[]): Set<string> {
  const words = new Set(pool.map(({ word }) => word));
  const out = new Set<string>();
  for (const word of played) if (words.has(word) && out.add(word).size === words.size) out.clear();
  return out;
}
