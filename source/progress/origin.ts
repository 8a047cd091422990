import type { Level } from '../solver/levels.ts';
import type { WordChoice } from '../word-files/read.ts';
import type { CalendarDate } from './dates.ts';

export const KINDS = ['regular', 'daily', 'practice', 'challenge'] as const;

/** The duels that each seat has won. */
export type Series = { readonly wins: readonly number[]; readonly draws: number };

/** How a player stands with a list. A word can be both known and due. */
export type Standing = {
  readonly words: number;
  readonly new: number;
  readonly due: number;
  readonly known: number;
  /** Tried, but neither known nor due. */
  readonly resting: number;
  /** Present when no word is new or due. */
  readonly nextDue?: CalendarDate;
};

/** How a game came about. The engine needs none of it; the record, the solver and a rematch do. */
export type Origin = {
  readonly kind: (typeof KINDS)[number];
  readonly startedAt: string;
  /** The local date at the start: a game belongs to the day on which it began. */
  readonly startedOn: CalendarDate;
  readonly seed: string;
  /** The player gave the seed, so the words must follow from it alone. */
  readonly isSeeded?: boolean;
  /** Whose daily word it is. */
  readonly date?: CalendarDate;
  readonly computer?: Level;
  readonly file?: string;
  readonly choice?: WordChoice;
  readonly pack?: string;
  /** In practice, the file's words come from a later column than its clues. */
  readonly isReversed?: boolean;
  /** For a sitting's welcome. It is not saved, since it follows from the games before. */
  readonly opening?: Standing & { readonly player?: string };
  /** The seats of a duel whose players have since erased their records. */
  readonly erased?: readonly number[];
  readonly rounds?: number;
  readonly shuffle?: boolean;
  /** In a rematch, how the games before it went. */
  readonly series?: Series;
  /** In a hosted duel, the seats at the host's keyboard. */
  readonly hostSeats?: readonly number[];
  readonly hints?: boolean;
  readonly review?: boolean;
};
