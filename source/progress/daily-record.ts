import { type CalendarDate, daysBetween } from './dates.ts';
import type { Summary } from './summary.ts';

export const FIRST_DAILY_DATE: CalendarDate = '2026-01-01';

export type Day = {
  date: CalendarDate;
  won: boolean;
  /** It was begun on its own date. Only such words count towards a streak. */
  onTheDay: boolean;
  helped: boolean;
};

export type DailyRecord = { played: number; won: number; streak: number; bestStreak: number; days: Day[] };

/** Each language has a record of its own. An English daily word is saved with no language. */
export function dailyRecordOf(
  finished: readonly Summary[],
  today: CalendarDate,
  language = 'en',
): DailyRecord {
  const tries = finished
    .filter((game) => game.kind === 'daily' && (game.language ?? 'en') === language)
    .flatMap(({ date, startedOn, words: [word] = [] }): Day[] =>
      date && word
        ? [{ date, won: word.wonOn !== undefined, onTheDay: date === startedOn, helped: !!word.helped }]
        : [],
    )
    .sort((one, other) => daysBetween(other.date, one.date) || merit(one) - merit(other));
  // Where several players have tried a date, the best try stands for it.
  const days = [...new Map(tries.map((day) => [day.date, day])).values()];

  let streak = 0;
  let bestStreak = 0;
  let latest = FIRST_DAILY_DATE;
  for (const { date, won } of days.filter(({ onTheDay, date }) => onTheDay && date <= today)) {
    if (daysBetween(latest, date) > 1) streak = 0;
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    latest = date;
  }
  // Yesterday's streak stands while today's word can still be played.
  if (daysBetween(latest, today) > 1) streak = 0;
  return { played: tries.length, won: tries.filter(({ won }) => won).length, streak, bestStreak, days };
}

function merit({ won, onTheDay }: Day): number {
  return 2 * Number(won) + Number(onTheDay);
}
