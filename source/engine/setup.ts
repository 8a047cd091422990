import type { GameMode, HouseRules } from './rules.ts';

export type Entry = {
  /** A board shows this: the first form in capitals, with at least one letter. */
  readonly word: string;
  /** This is the word in its file's own letter case, such as `der Hund`. */
  readonly written?: string;
  /** These answers are right too. They keep their letter case. */
  readonly also?: readonly string[];
  readonly clue?: string;
  /** A built-in clue fits only one word of this length, so its question gives the length too. */
  readonly isBuiltIn?: boolean;
};

/** A setup holds everything that decides a game apart from its actions. Words are picked before it is made. */
export type Setup = {
  readonly mode: GameMode;
  readonly players: readonly string[];
  /** Each is one round, in order. There is at least one. */
  readonly entries: readonly Card[];
  readonly rules: HouseRules;
  readonly language?: string;
  /** This seat begins. It is the first, unless a rematch has moved it on. */
  readonly firstTurn?: number;
  /** Each word to spell is said aloud, and so is never shown first. */
  readonly isSpoken?: boolean;
};

export type Mark = 'right' | 'nearly' | 'wrong';

/** A screen's keyboard for whole words has small letters in rows, and the accents and signs that a list needs. */
export type TypingKeys = {
  readonly rows: readonly (readonly string[])[];
  readonly extras: readonly string[];
};

/** A card is an entry, with what marking needs to know about the rest of its list. */
export type Card = Entry & {
  /** These are other entries' answers to the same clue. */
  readonly synonyms?: readonly string[];
  /** These other words on the list would pass for nearly right, as `Mutter` would for `Mütter`. */
  readonly lookalikes?: readonly string[];
  /** Every entry of its list begins with a capital, so capitals say nothing. */
  readonly isAnyCase?: boolean;
  /** The task is to translate the clue, so a voice must not begin with the word. */
  readonly isTranslation?: boolean;
  /** It is given for a voice, where the clue may not be in the word's language. `und` stands for an unknown one. */
  readonly clueLanguage?: string;
  /** A sitting can mix several lists. These two then take the place of the setup's, and `list` says which it is from. */
  readonly language?: string;
  readonly isSpoken?: boolean;
  readonly list?: number;
};

/** Gives the setup as it applies to one of its cards. */
export function setupFor(
  setup: Setup,
  { language = setup.language, isSpoken = setup.isSpoken }: Card,
): Setup {
  return language === setup.language && isSpoken === setup.isSpoken
    ? setup
    : { ...setup, language, isSpoken };
}
