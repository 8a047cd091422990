import type { Level } from '../solver/levels.ts';
import type { CalendarDate } from './dates.ts';

export const KINDS = ['regular', 'daily', 'practice', 'challenge'] as const;

/** How a game came about. The engine needs none of it; the record, the solver and a rematch do. */
export type Origin = {
  readonly kind: (typeof KINDS)[number];
  readonly startedAt: string;
  /** The local date at the start: a game belongs to the day on which it began. */
  readonly startedOn: CalendarDate;
  readonly seed: string;
  /** Whose daily word it is. */
  readonly date?: CalendarDate;
  readonly computer?: Level;
  readonly file?: string;
  readonly pack?: string;
  readonly rounds?: number;
  readonly shuffle?: boolean;
  readonly hints?: boolean;
  readonly review?: boolean;
};
