import { localDateOf } from '../progress/dates.ts';
import { isEmpty, type Statistics, statisticsOf } from '../progress/statistics.ts';
import { eraseHistory, readHistory } from '../storage/history.ts';
import type { Machine } from '../storage/machine.ts';
import { idsOn, SHELVES } from '../storage/saved-games.ts';

export function readStatistics(machine: Machine): Statistics {
  return statisticsOf(readHistory(machine.folder), localDateOf(machine.now()));
}

export function eraseRecord(machine: Machine): boolean {
  return eraseHistory(machine.folder);
}

/** Games that were left or ended early are in no statistic, but can still be erased. */
export function canErase({ folder }: Machine, statistics: Statistics): boolean {
  return !isEmpty(statistics) || SHELVES.some((shelf) => idsOn(folder, shelf).length > 0);
}
