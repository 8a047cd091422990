import { type DailyRecord, dailyRecordOf } from './daily-record.ts';
import type { CalendarDate } from './dates.ts';
import { type DuelRecord, duelRecordOf } from './duel-record.ts';
import { type SoloRecord, soloRecordOf } from './solo-record.ts';
import { gamesOf, type Summary } from './summary.ts';

/** `stats --json` prints this as it is: keys may be added, but none renamed or removed. */
export type Statistics = { solo: SoloRecord; duel: DuelRecord; daily: DailyRecord };

/** `history` is oldest first. With no name, they are everyone's. */
export function statisticsOf(history: readonly Summary[], today: CalendarDate, player?: string): Statistics {
  const finished = gamesOf(history, player).filter((summary) => summary.finished);
  return {
    solo: soloRecordOf(finished),
    duel: duelRecordOf(finished, player),
    daily: dailyRecordOf(finished, today),
  };
}

export function isEmpty({ solo, duel }: Statistics): boolean {
  return solo.played + duel.played === 0;
}
