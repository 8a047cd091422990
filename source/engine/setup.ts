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
  readonly entries: readonly Card[];
  readonly rules: HouseRules;
  readonly language?: string;
  /** The seat that begins: the first, unless a rematch has moved it on. */
  readonly firstTurn?: number;
  /** Each word to spell is said aloud, and so is never shown first. */
  readonly isSpoken?: boolean;
};

export type Mark = 'right' | 'nearly' | 'wrong';

/** For typing whole words on a screen: small letters in rows, and the accents and signs that a list needs. */
export type TypingKeys = {
  readonly rows: readonly (readonly string[])[];
  readonly extras: readonly string[];
};

/** An entry, with what marking it needs to know of the rest of its list. */
export type Card = Entry & {
  /** Other entries' answers to the same clue. */
  readonly synonyms?: readonly string[];
  /** Other words on the list that would pass for nearly right, as `Mutter` would for `Mütter`. */
  readonly lookalikes?: readonly string[];
  /** Every entry of its list begins with a capital, so capitals say nothing. */
  readonly isAnyCase?: boolean;
};
