import { Problem, UsageProblem } from '../engine/problem.ts';
import { NO_HOUSE_RULES } from '../engine/rules.ts';
import { FIRST_DAILY_DATE } from '../record/daily-record.ts';
import { type CalendarDate, daysBetween, isCalendarDate, localDateOf } from '../record/dates.ts';
import { builtInWords, dailyWords } from '../storage/built-in.ts';
import { findGame, isFromNewerVersion } from '../storage/saved-games.ts';
import type { Host } from './host.ts';
import { newPlan, type Plan, type PlayOptions, resumedPlan } from './plan.ts';
import { playersFor } from './players.ts';
import { dailyId } from './session.ts';
import { quoted } from './values.ts';

/** A date that has been begun gives that same game back, finished or not. */
export function planDaily(host: Host, options: Omit<PlayOptions, 'rules'>, chosenDate?: string): Plan {
  const today = localDateOf(host.now());
  const date = checkedDate(chosenDate ?? today, today);
  const saved = findGame(host.folder, dailyId(date));
  if (saved)
    return { ...resumedPlan(saved, options), notes: [`This is your one try for ${date}, as you left it.`] };
  if (isFromNewerVersion(host.folder, dailyId(date))) {
    throw new Problem(`The word for ${date} was played in a newer version. Update the game to see it.`);
  }

  const word = dailyWordFor(host.root, date);
  const entries = [builtInWords(host.root).find((entry) => entry.word === word) ?? { word }];
  const setup = {
    mode: 'solo',
    players: playersFor('solo', options.names),
    entries,
    rules: NO_HOUSE_RULES,
  } as const;
  return newPlan(host, setup, { kind: 'daily', date, hints: options.hints, review: options.review });
}

export function dailyWordFor(root: URL, date: CalendarDate): string {
  const words = dailyWords(root);
  const word = words[daysBetween(FIRST_DAILY_DATE, date) % words.length];
  if (!word) throw new RangeError(`There is no daily word for ${date}`);
  return word;
}

function checkedDate(date: string, today: CalendarDate): CalendarDate {
  if (!isCalendarDate(date)) throw new UsageProblem(`${quoted(date)} is not a date. Write it like ${today}.`);
  if (date > today)
    throw new UsageProblem(`${date} is still in the future. Choose today, ${today}, or earlier.`);
  if (date < FIRST_DAILY_DATE) {
    throw new UsageProblem(`There is no word for ${date}. Daily words begin on ${FIRST_DAILY_DATE}.`);
  }
  return date;
}
