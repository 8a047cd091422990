/** A calendar date is written YYYY-MM-DD. These sort as text, and clock changes cannot move them. */
export type CalendarDate = string;

const DAY = 86_400_000;

export function localDateOf(moment: Date): CalendarDate {
  return dateAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function isCalendarDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dateAt(time) === text;
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return dateOfDay(dayNumberOf(date) + days);
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return dayNumberOf(to) - dayNumberOf(from);
}

/** Counts the days since 1970, for sums over a whole history. */
export function dayNumberOf(date: CalendarDate): number {
  return Date.parse(date) / DAY;
}

export function dateOfDay(day: number): CalendarDate {
  return dateAt(day * DAY);
}

/** Monday is 0. */
export function weekdayOf(date: CalendarDate): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

function dateAt(time: number): CalendarDate {
  return new Date(time).toISOString().slice(0, 10);
}
