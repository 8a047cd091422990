import type { HouseRules, Mode } from './rules.ts';

/** A word or phrase in capitals, with at least one letter. */
export type Entry = { readonly word: string; readonly clue?: string };

/** Everything that decides a game apart from its actions. Words are picked before it is made. */
export type Setup = {
  readonly mode: Mode;
  readonly players: readonly string[];
  /** One round each, in order. Never empty. */
  readonly entries: readonly Entry[];
  readonly rules: HouseRules;
  readonly language?: string;
};
