import type { CalendarDate } from '../record/dates.ts';
import { localDateOf } from '../record/dates.ts';
import type { Statistics } from '../record/statistics.ts';
import type { Destination, Message } from '../session/destination.ts';
import type { Form } from '../session/forms/form.ts';
import type { Host } from '../session/host.ts';
import { type MenuItem, menuOf } from '../session/menu.ts';
import type { Plan } from '../session/plan.ts';
import { canErase, readStatistics } from '../session/record.ts';
import { needsWelcome, openSession, type Session } from '../session/session.ts';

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
export function screenFor(host: Host, destination: Destination): Screen {
  switch (destination.type) {
    case 'menu':
      return { type: 'menu', items: menuOf(host) };
    case 'statistics': {
      const statistics = readStatistics(host);
      return {
        type: 'statistics',
        statistics,
        canErase: canErase(host, statistics),
        today: localDateOf(host.now()),
      };
    }
    case 'game':
      return needsWelcome(destination.plan)
        ? { type: 'welcome', plan: destination.plan }
        : gameScreen(host, destination.plan);
    case 'form':
    case 'message':
      return destination;
    default:
      return { type: destination.type };
  }
}

export function gameScreen(host: Host, plan: Plan): Screen {
  return { type: 'game', session: openSession(host, plan) };
}
