import { localDateOf } from '../record/dates.ts';
import { isEmpty, type Statistics, statisticsOf } from '../record/statistics.ts';
import { eraseHistory, readHistory } from '../storage/history.ts';
import { idsOn, SHELVES } from '../storage/saved-games.ts';
import type { Host } from './host.ts';

export function readStatistics(host: Host): Statistics {
  return statisticsOf(readHistory(host.folder), localDateOf(host.now()));
}

export function eraseRecord(host: Host): boolean {
  return eraseHistory(host.folder);
}

/** Games that were left or ended early are in no statistic, but can still be erased. */
export function canErase({ folder }: Host, statistics: Statistics): boolean {
  return !isEmpty(statistics) || SHELVES.some((shelf) => idsOn(folder, shelf).length > 0);
}
