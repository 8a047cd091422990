import { type HouseRules, NO_HOUSE_RULES } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';
import type { Plan } from '../match/plan.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import { FIRST_DAILY_DATE } from '../progress/daily-record.ts';
import { addDays, type CalendarDate, daysBetween, isCalendarDate, localDateOf } from '../progress/dates.ts';
import { dailyIn } from '../progress/statistics.ts';
import { builtInLanguages, builtInList, dailyLanguageFor, dailyWords } from '../storage/built-in.ts';
import { findDaily } from '../storage/saved-games.ts';
import { rememberChoices } from '../storage/settings.ts';
import type { Form, GameVisit } from './destination.ts';
import { type Field, fieldsOf, requestIn } from './forms/field.ts';
import { choiceRow, typedIn } from './forms/form.ts';
import { optionField, optionRows } from './forms/option-fields.ts';
import { nameField, rememberPlayer } from './forms/player-fields.ts';
import { easierAfter, startGame, visitTo } from './games.ts';
import { readList } from './list.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf, resumedPlan } from './plans.ts';
import { playersFor } from './players.ts';
import type { Request } from './request.ts';
import { readStatistics } from './statistics.ts';
import { dailyLanguageOf } from './words-language.ts';

/** A date that a player has begun gives them that same game back, finished or not. */
export function startDaily(machine: Machine, request: Request): GameVisit {
  const today = localDateOf(machine.now());
  const date = checkedDate(request.date ?? today, today);
  const players = playersFor('solo', request.player);
  const tag = dailyLanguageFor(machine.root, request.language ?? 'en');
  // English daily words have always been saved with no language.
  const language = tag === 'en' ? undefined : tag;
  const saved = findDaily(machine.folder, date, players[0] ?? '', language);
  const earlier = {
    label: machine.messages.menu.anotherDay,
    open: () => ({ type: 'form', form: dailyForm(machine, { ...request, language: tag }) }) as const,
  };
  async function openEasier(rules: Partial<HouseRules>): Promise<GameVisit> {
    const solo: Request = { command: 'solo', player: request.player, language, ...rules };
    return startGame(machine, solo, await readList(machine.root, solo));
  }
  function visitOf(plan: Plan): GameVisit {
    const visit = visitTo(machine, plan);
    return { ...visit, earlier, easier: easierAfter(machine, visit, openEasier) };
  }
  if (saved === 'newer') throw new Problem({ code: 'dailyFromNewerVersion', date });
  if (saved) {
    const notes = [machine.messages.start.dailyAsLeft(date)];
    return { ...visitOf(resumedPlan(saved, request)), notes };
  }
  const word = dailyWordFor(machine.root, date, tag);
  const entries = [builtInList(machine.root, 'all', tag).find((entry) => entry.word === word) ?? { word }];
  const origin = { ...originOf(machine, 'daily', request), date };
  return visitOf(newPlan({ mode: 'solo', players, entries, rules: NO_HOUSE_RULES, language }, origin));
}

export function dailyWordFor(root: URL, date: CalendarDate, language?: string): string {
  const words = dailyWords(root, language);
  const word = words[daysBetween(FIRST_DAILY_DATE, date) % words.length];
  if (!word) throw new RangeError(`There is no daily word for ${date}`);
  return word;
}

function dailyForm(machine: Machine, { player, date, language }: Request): Form {
  const { forms, menu } = machine.messages;
  const today = localDateOf(machine.now());
  const fields = fieldsOf(
    optionField(machine, () => optionRows(machine, 'daily', { date: { placeholder: today } })),
    languageField(machine),
    nameField(machine, { inspected: true }),
  );
  const before = addDays(date ?? today, -1);
  return {
    title: menu.items.daily.label,
    action: forms.actions.start,
    initial: fields.write({ player, language, date: before < FIRST_DAILY_DATE ? undefined : before }, {}),
    rows: fields.rows,
    async inspect(values) {
      const statistics = readStatistics(machine, playersFor('solo', [values.player1 ?? ''])[0]);
      const daily = dailyIn(statistics, values.words);
      if (!daily?.played) return { lines: [forms.daily.withoutStreak(FIRST_DAILY_DATE)] };
      return { lines: [forms.daily.withStreak(FIRST_DAILY_DATE, daily.streak, daily.bestStreak)] };
    },
    async submit(values) {
      const visit = startDaily(machine, requestIn('daily', fields, values));
      rememberPlayer(machine, values.player1 ?? '');
      if (machine.records && values.words && values.words !== dailyLanguageOf(machine))
        rememberChoices(machine.folder, 'daily', { language: values.words });
      return visit;
    },
  };
}

function languageField({ root, messages }: Machine): Field {
  const { words, daily } = messages.forms;
  const choices = builtInLanguages(root)
    .filter(({ tag }) => dailyLanguageFor(root, tag) === tag)
    .map((language): [string, string] => [language.tag, words.builtIn(language)]);
  const row = { ...choiceRow('words', daily.words, choices), inspected: true };
  return {
    rows: () => [row],
    read: (values) => ({ language: typedIn(row, values) }),
    write: ({ language = 'en' }) => ({ words: language }),
  };
}

function checkedDate(date: string, today: CalendarDate): CalendarDate {
  if (!isCalendarDate(date)) throw new UsageProblem({ code: 'notADate', text: printable(date), today });
  if (date > today) throw new UsageProblem({ code: 'dateInFuture', date, today });
  if (date < FIRST_DAILY_DATE)
    throw new UsageProblem({ code: 'dateTooEarly', date, first: FIRST_DAILY_DATE });
  return date;
}
