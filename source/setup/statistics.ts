import { isSpelling } from '../engine/rules.ts';
import { localDateOf } from '../progress/dates.ts';
import { playerKey } from '../progress/players.ts';
import { type Statistics, statisticsOf } from '../progress/statistics.ts';
import { gamesOf, namesIn } from '../progress/summary.ts';
import { eraseHistory, erasePlayer, hasHistory } from '../storage/erase.ts';
import { readHistory } from '../storage/history.ts';
import type { Machine } from './machine.ts';
import { playerNamed } from './players.ts';

/** What the statistics page shows: one player's record, or everyone's. */
type StoredRecord = {
  /** As it is stored, whatever letter case it was asked for in. */
  readonly player?: string;
  readonly statistics: Statistics;
  /** Spelling is in no statistic, so this counts the days on which there was some. */
  readonly daysPractised: number;
  /** Everyone who has a record. */
  readonly names: readonly string[];
  /** Games that were left or ended early are in no statistic, but can still be erased. */
  readonly canErase: boolean;
};

export function readStatistics(machine: Machine, name?: string): Statistics {
  return statisticsOf(readHistory(machine), localDateOf(machine.now()), playerNamed(name));
}

export function readRecord({ folder, now }: Machine, name?: string): StoredRecord {
  const history = readHistory({ folder, now });
  const names = namesIn(history);
  const asked = playerNamed(name);
  const player = asked && (names.find((used) => playerKey(used) === playerKey(asked)) ?? asked);
  const canErase = player ? gamesOf(history, player).length > 0 : hasHistory(folder);
  const spelt = gamesOf(history, player).filter(
    ({ mode, words = [] }) => isSpelling(mode) && words.length > 0,
  );
  const daysPractised = new Set(spelt.map(({ startedOn }) => startedOn)).size;
  return {
    player,
    daysPractised,
    statistics: statisticsOf(history, localDateOf(now()), player),
    names,
    canErase,
  };
}

export function eraseRecord({ folder }: Machine, player?: string): boolean {
  return player === undefined ? eraseHistory(folder) : erasePlayer(folder, player);
}
