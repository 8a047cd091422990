import { type Game, isOver } from '../engine/game.ts';
import { resultOf } from '../engine/result.ts';
import type { Mode } from '../engine/rules.ts';
import type { Origin } from './origin.ts';

export type WordSummary = {
  readonly word: string;
  /** Kept for lost words only, which practice brings back. */
  readonly clue?: string;
  /** The guess that found the word; absent if it was lost. */
  readonly wonOn?: number;
  readonly helped?: true;
};

/** What statistics and practice need of a stored game. Small, since thousands are read at once. */
export type Summary = Pick<Origin, 'kind' | 'startedAt' | 'startedOn' | 'date' | 'computer'> & {
  readonly mode: Mode;
  readonly finished: boolean;
  readonly houseRules?: true;
  readonly language?: string;
  readonly players?: readonly string[];
  readonly winner?: number;
  /** Guess Master's words that were played to their end. */
  readonly words?: readonly WordSummary[];
};

export function summaryOf(game: Game, { kind, startedAt, startedOn, date, computer }: Origin): Summary {
  const { mode, players, rules, language } = game.setup;
  const { winner, words } = resultOf(game);
  const common = { kind, startedAt, startedOn, mode, finished: isOver(game) && !game.endedEarly };
  if (mode === 'duel') return { ...common, players, computer, winner };
  return {
    ...common,
    date,
    language,
    houseRules: Object.values(rules).includes(true) || undefined,
    words: words
      .filter(({ outcome }) => outcome !== undefined)
      .map(({ word, clue, outcome, lastGuess, helped }) => ({
        word,
        ...(outcome === 'found' ? { wonOn: lastGuess } : { clue }),
        helped: helped || undefined,
      })),
  };
}
