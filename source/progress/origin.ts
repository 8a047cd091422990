import type { Level } from '../solver/levels.ts';
import type { WordChoice } from '../word-files/read.ts';
import type { CalendarDate } from './dates.ts';

export const KINDS = ['regular', 'daily', 'practice', 'challenge'] as const;

/** A series counts the duels that each seat has won. */
export type Series = { readonly wins: readonly number[]; readonly draws: number };

/** This says where a list's words are kept. With neither a file nor a pack, they are the usual built-in ones. */
export type ListSource = {
  readonly file?: string;
  readonly choice?: WordChoice;
  readonly pack?: string;
  /** The file's words come from a later column than its clues. */
  readonly isReversed?: boolean;
};

/** An origin says how a game came about. The engine needs none of it; the record, the solver and a rematch do. */
export type Origin = ListSource & {
  readonly kind: (typeof KINDS)[number];
  readonly startedAt: string;
  /** This is the local date at the start: a game belongs to the day on which it began. */
  readonly startedOn: CalendarDate;
  readonly seed: string;
  /** The player gave the seed, so the words must follow from it alone. */
  readonly isSeeded?: boolean;
  /** The game is the daily word of this date. */
  readonly date?: CalendarDate;
  /** A sitting that is on no one list names here the lists that its cards come from. */
  readonly lists?: readonly ListSource[];
  /** The sitting is on everything that was due. */
  readonly isDue?: boolean;
  readonly computer?: Level;
  /** The players of these seats have since erased their records. */
  readonly erased?: readonly number[];
  readonly rounds?: number;
  readonly newWords?: number;
  readonly shuffle?: boolean;
  /** In a rematch, this is how the games before it went. */
  readonly series?: Series;
  /** In a hosted duel, these seats are at the host's keyboard. */
  readonly hostSeats?: readonly number[];
  /** The guests' records are under names such as `Sam (4B)`. */
  readonly class?: string;
  readonly hints?: boolean;
  readonly review?: boolean;
};
