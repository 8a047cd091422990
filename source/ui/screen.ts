import { needsWelcome, openSession, type Session } from '../match/match.ts';
import type { Plan } from '../match/plan.ts';
import type { CalendarDate } from '../progress/dates.ts';
import { localDateOf } from '../progress/dates.ts';
import type { Statistics } from '../progress/statistics.ts';
import type { Destination, Message } from '../setup/destination.ts';
import type { Form } from '../setup/forms/form.ts';
import { type MenuItem, menuOf } from '../setup/menu.ts';
import { canErase, readStatistics } from '../setup/statistics.ts';
import type { Machine } from '../storage/machine.ts';

export type Screen =
  | { readonly type: 'menu'; readonly items: readonly MenuItem[] }
  | { readonly type: 'form'; readonly form: Form }
  | { readonly type: 'welcome'; readonly plan: Plan }
  | { readonly type: 'game'; readonly session: Session }
  | {
      readonly type: 'statistics';
      readonly statistics: Statistics;
      readonly canErase: boolean;
      readonly today: CalendarDate;
    }
  | { readonly type: 'how-to-play' | 'quit' }
  | Message;

/** Does a screen's reading and writing before it shows, so that rendering stays free of I/O. */
export function screenFor(machine: Machine, destination: Destination): Screen {
  switch (destination.type) {
    case 'menu':
      return { type: 'menu', items: menuOf(machine) };
    case 'statistics': {
      const statistics = readStatistics(machine);
      return {
        type: 'statistics',
        statistics,
        canErase: canErase(machine, statistics),
        today: localDateOf(machine.now()),
      };
    }
    case 'game':
      return needsWelcome(destination.plan)
        ? { type: 'welcome', plan: destination.plan }
        : gameScreen(machine, destination.plan);
    case 'form':
    case 'message':
      return destination;
    default:
      return { type: destination.type };
  }
}

export function gameScreen(machine: Machine, plan: Plan): Screen {
  return { type: 'game', session: openSession(machine, plan) };
}
