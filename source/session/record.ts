import { localDateOf } from '../record/dates.ts';
import { type Statistics, statisticsOf } from '../record/statistics.ts';
import { eraseHistory, readHistory } from '../storage/history.ts';
import type { Host } from './host.ts';

export function readStatistics(host: Host): Statistics {
  return statisticsOf(readHistory(host.folder), localDateOf(host.now()));
}

export function eraseRecord(host: Host): boolean {
  return eraseHistory(host.folder);
}
