import { type DailyRecord, dailyRecordOf } from './daily-record.ts';
import type { CalendarDate } from './dates.ts';
import { type DuelRecord, duelRecordOf } from './duel-record.ts';
import { type SoloRecord, soloRecordOf } from './solo-record.ts';
import { gamesOf, type Summary } from './summary.ts';

/** `stats --json` prints this as it is: keys may be added, but none renamed or removed. */
export type Statistics = {
  solo: SoloRecord;
  duel: DuelRecord;
  /** This is for the English daily word. */
  daily: DailyRecord;
  /** This has the other languages whose daily word has been played, by tag. */
  dailyIn?: Partial<Record<string, DailyRecord>>;
};

/** `history` is oldest first. With no name, they are everyone's. */
export function statisticsOf(history: readonly Summary[], today: CalendarDate, player?: string): Statistics {
  const finished = gamesOf(history, player).filter((summary) => summary.finished);
  const languages = new Set(finished.flatMap(({ kind, language }) => (kind === 'daily' && language) || []));
  const others = [...languages].map((language) => [language, dailyRecordOf(finished, today, language)]);
  return {
    solo: soloRecordOf(finished),
    duel: duelRecordOf(finished, player),
    daily: dailyRecordOf(finished, today),
    ...(others.length > 0 && { dailyIn: Object.fromEntries(others) }),
  };
}

export function isEmpty({ solo, duel }: Statistics): boolean {
  return solo.played + duel.played === 0;
}

export function dailyIn(statistics: Statistics, language = 'en'): DailyRecord | undefined {
  return language === 'en' ? statistics.daily : statistics.dailyIn?.[language];
}

/** Gives each language whose daily word has been played, with the latest date first. */
export function dailyRecordsIn(statistics: Statistics): { language: string; record: DailyRecord }[] {
  const lastDate = ({ days }: DailyRecord): string => days.at(-1)?.date ?? '';
  return Object.entries({ en: statistics.daily, ...statistics.dailyIn })
    .flatMap(([language, record]) => (record?.played ? { language, record } : []))
    .sort((one, other) => Date.parse(lastDate(other.record)) - Date.parse(lastDate(one.record)));
}
