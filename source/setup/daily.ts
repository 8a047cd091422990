import { NO_HOUSE_RULES } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import { FIRST_DAILY_DATE } from '../progress/daily-record.ts';
import { addDays, type CalendarDate, daysBetween, isCalendarDate, localDateOf } from '../progress/dates.ts';
import { builtInWords, dailyWords } from '../storage/built-in.ts';
import { findDaily } from '../storage/saved-games.ts';
import type { Form, GameVisit } from './destination.ts';
import { fieldsOf, requestIn } from './forms/field.ts';
import { optionField, optionRows } from './forms/option-fields.ts';
import { nameField, rememberPlayer } from './forms/player-fields.ts';
import { visitTo } from './games.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf, resumedPlan } from './plans.ts';
import { playersFor } from './players.ts';
import type { Request } from './request.ts';
import { readStatistics } from './statistics.ts';

/** A date that a player has begun gives them that same game back, finished or not. */
export function startDaily(machine: Machine, request: Request): GameVisit {
  const today = localDateOf(machine.now());
  const date = checkedDate(request.date ?? today, today);
  const players = playersFor('solo', request.player);
  const saved = findDaily(machine.folder, date, players[0] ?? '');
  const earlier = {
    label: machine.messages.menu.anotherDay,
    open: () => ({ type: 'form', form: dailyForm(machine, request) }) as const,
  };
  if (saved === 'newer') throw new Problem({ code: 'dailyFromNewerVersion', date });
  if (saved) {
    const notes = [machine.messages.start.dailyAsLeft(date)];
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

function dailyForm(machine: Machine, { player, date }: Request): Form {
  const { forms, menu } = machine.messages;
  const today = localDateOf(machine.now());
  const fields = fieldsOf(
    optionField(machine, () => optionRows(machine, 'daily', { date: { placeholder: today } })),
    nameField(machine, { inspected: true }),
  );
  const before = addDays(date ?? today, -1);
  return {
    title: menu.items.daily.label,
    action: forms.actions.start,
    initial: fields.write({ player, date: before < FIRST_DAILY_DATE ? undefined : before }, {}),
    rows: fields.rows,
    async inspect(values) {
      const { daily } = readStatistics(machine, playersFor('solo', [values.player1 ?? ''])[0]);
      if (daily.played === 0) return { lines: [forms.daily.withoutStreak(FIRST_DAILY_DATE)] };
      return { lines: [forms.daily.withStreak(FIRST_DAILY_DATE, daily.streak, daily.bestStreak)] };
    },
    async submit(values) {
      const visit = startDaily(machine, requestIn('daily', fields, values));
      rememberPlayer(machine, values.player1 ?? '');
      return visit;
    },
  };
}

function checkedDate(date: string, today: CalendarDate): CalendarDate {
  if (!isCalendarDate(date)) throw new UsageProblem({ code: 'notADate', text: printable(date), today });
  if (date > today) throw new UsageProblem({ code: 'dateInFuture', date, today });
  if (date < FIRST_DAILY_DATE)
    throw new UsageProblem({ code: 'dateTooEarly', date, first: FIRST_DAILY_DATE });
  return date;
}
