import { Problem, UsageProblem } from '../engine/problem.ts';
import { NO_HOUSE_RULES } from '../engine/rules.ts';
import { newPlan, type Plan, type PlayOptions, resumedPlan } from '../match/plan.ts';
import { FIRST_DAILY_DATE } from '../progress/daily-record.ts';
import { type CalendarDate, daysBetween, isCalendarDate, localDateOf } from '../progress/dates.ts';
import { builtInWords, dailyWords } from '../storage/built-in.ts';
import type { Machine } from '../storage/machine.ts';
import { dailyId, findGame, isFromNewerVersion } from '../storage/saved-games.ts';
import { playersFor } from './players.ts';
import { quoted } from './values.ts';

/** A date that has been begun gives that same game back, finished or not. */
export function planDaily(machine: Machine, options: Omit<PlayOptions, 'rules'>, chosenDate?: string): Plan {
  const today = localDateOf(machine.now());
  const date = checkedDate(chosenDate ?? today, today);
  const saved = findGame(machine.folder, dailyId(date));
  if (saved)
    return { ...resumedPlan(saved, options), notes: [`This is your one try for ${date}, as you left it.`] };
  if (isFromNewerVersion(machine.folder, dailyId(date))) {
    throw new Problem(`The word for ${date} was played in a newer version. Update the game to see it.`);
  }

  const word = dailyWordFor(machine.root, date);
  const entries = [builtInWords(machine.root).find((entry) => entry.word === word) ?? { word }];
  const setup = {
    mode: 'solo',
    players: playersFor('solo', options.names),
    entries,
    rules: NO_HOUSE_RULES,
  } as const;
  return newPlan(machine, setup, { kind: 'daily', date, hints: options.hints, review: options.review });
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
