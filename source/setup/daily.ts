import { NO_HOUSE_RULES } from '../engine/rules.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import { FIRST_DAILY_DATE } from '../progress/daily-record.ts';
import { addDays, type CalendarDate, daysBetween, isCalendarDate, localDateOf } from '../progress/dates.ts';
import { builtInWords, dailyWords } from '../storage/built-in.ts';
import { findDaily } from '../storage/saved-games.ts';
import type { Form, GameVisit } from './destination.ts';
import type { Row } from './forms/form.ts';
import { givenBy, nameRow, optionRows, rememberPlayer } from './forms/option-rows.ts';
import { visitTo } from './games.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf, resumedPlan } from './plans.ts';
import { playersFor } from './players.ts';
import { type Request, requestFrom } from './request.ts';
import { readStatistics } from './statistics.ts';
import { quoted } from './values.ts';

/** A date that a player has begun gives them that same game back, finished or not. */
export function startDaily(machine: Machine, request: Request): GameVisit {
  const today = localDateOf(machine.now());
  const date = checkedDate(request.date ?? today, today);
  const players = playersFor('solo', request.player);
  const saved = findDaily(machine.folder, date, players[0] ?? '');
  const earlier = {
    label: 'Another day or player',
    open: () => ({ type: 'form', form: dailyForm(machine, request) }) as const,
  };
  if (saved === 'newer')
    throw new Problem(`The word for ${date} was played in a newer version. Update the game to see it.`);
  if (saved) {
    const notes = [`This is your one try for ${date}, as you left it.`];
    return { ...visitTo(machine, resumedPlan(saved, request)), notes, earlier };
  }
  const word = dailyWordFor(machine.root, date);
  const entries = [builtInWords(machine.root).find((entry) => entry.word === word) ?? { word }];
  const origin = { ...originOf(machine, 'daily', request), date };
  return {
    ...visitTo(machine, newPlan({ mode: 'solo', players, entries, rules: NO_HOUSE_RULES }, origin)),
    earlier,
  };
}

export function dailyWordFor(root: URL, date: CalendarDate): string {
  const words = dailyWords(root);
  const word = words[daysBetween(FIRST_DAILY_DATE, date) % words.length];
  if (!word) throw new RangeError(`There is no daily word for ${date}`);
  return word;
}

function dailyForm(machine: Machine, { player: [player1 = ''] = [], date }: Request): Form {
  const today = localDateOf(machine.now());
  const name = { ...nameRow(machine), inspected: true };
  const rows = (): Row[] => [...optionRows(machine, 'daily', { date: { placeholder: today } }), name];
  const before = addDays(date ?? today, -1);
  return {
    title: 'Daily word',
    initial: { player1, date: before < FIRST_DAILY_DATE ? '' : before },
    rows,
    async inspect(values) {
      const { daily } = readStatistics(machine, playersFor('solo', [values.player1 ?? ''])[0]);
      const streak =
        daily.played > 0
          ? `${machine.messages.statistics.streak(daily)}.`
          : 'Win day after day to build a streak.';
      return {
        lines: [`One try for each date, from ${FIRST_DAILY_DATE}. Leave the date empty for today. ${streak}`],
      };
    },
    async submit(values) {
      const visit = startDaily(machine, requestFrom('daily', givenBy(rows(), values), machine.root));
      rememberPlayer(machine, values.player1 ?? '');
      return visit;
    },
  };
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
