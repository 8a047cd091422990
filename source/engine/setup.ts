import type { HouseRules, Mode } from './rules.ts';

export type Entry = {
  /** The first form in capitals, with at least one letter: what a board shows. */
  readonly word: string;
  /** The same in its file's own letter case, such as `der Hund`. */
  readonly written?: string;
  /** The other right answers, as written. */
  readonly also?: readonly string[];
  readonly clue?: string;
};

/** Everything that decides a game apart from its actions. Words are picked before it is made. */
export type Setup = {
  readonly mode: Mode;
  readonly players: readonly string[];
  /** One round each, in order. Never empty. */
  readonly entries: readonly Entry[];
  readonly rules: HouseRules;
  readonly language?: string;
  /** The seat that begins: the first, unless a rematch has moved it on. */
  readonly firstTurn?: number;
  /** The game was saved as version 1, and keeps the letters of release 1.0. */
  readonly oldLetters?: boolean;
};
