import { type CalendarDate, daysBetween } from '../progress/dates.ts';
import type { Standing } from '../progress/sitting.ts';
import type { Messages } from './catalog.ts';

export function nothingDueText(today: CalendarDate, next: CalendarDate, { learning }: Messages): string {
  return learning.nothingDueToday(daysBetween(today, next), next);
}

/** Says how many words of a list are new, due and known, and when one will be due if none is. */
export function standingLines(standing: Standing, today: CalendarDate, messages: Messages): string[] {
  const { learning } = messages;
  const resting = standing.resting || undefined;
  // Beside words that are still being learnt, "0 due" would read as nothing to do.
  const due = resting && standing.due === 0 ? undefined : standing.due;
  const counts = learning.standing({ ...standing, due, resting });
  if (!standing.nextDue) return [counts];
  return [counts, nothingDueText(today, standing.nextDue, messages), learning.canGoOnAnyway];
}

/** Says how many cards are due from all of a player's lists, or else when one will be. */
export function dueLines(
  count: number,
  next: CalendarDate | undefined,
  today: CalendarDate,
  messages: Messages,
): string[] {
  if (count > 0) return [messages.learning.allDue(count)];
  return [next ? nothingDueText(today, next, messages) : messages.learning.nothingScheduled];
}
