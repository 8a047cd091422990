import { type Game, isOver } from '../engine/game.ts';
import { isNewLetter } from '../engine/judge.ts';
import { alphabetFor } from '../engine/letters.ts';
import { resultOf, type WordResult } from '../engine/result.ts';
import { isSpelling, type Mode } from '../engine/rules.ts';
import type { CalendarDate } from './dates.ts';
import type { Origin } from './origin.ts';

export type WordSummary = {
  readonly word: string;
  /** These two are kept for lost words only, which practice brings back. */
  readonly clue?: string;
  readonly written?: string;
  /** The guess that found the word; absent if it was lost. */
  readonly wonOn?: number;
  readonly helped?: true;
  /** Under the spell rule, it was found with the help of letters or a hint. */
  readonly hard?: true;
  /** The wrong spelling that lost it. */
  readonly typed?: string;
  /** The local date, if it is not the one on which the game began. */
  readonly on?: CalendarDate;
};

/** What statistics and practice need of a stored game. Small, since thousands are read at once. */
export type Summary = Pick<
  Origin,
  | 'kind'
  | 'startedAt'
  | 'startedOn'
  | 'date'
  | 'computer'
  | 'erased'
  | 'file'
  | 'choice'
  | 'pack'
  | 'isReversed'
> & {
  readonly mode: Mode;
  readonly finished: boolean;
  readonly houseRules?: true;
  readonly spell?: true;
  readonly language?: string;
  readonly players: readonly string[];
  readonly scores?: readonly number[];
  /** Guess Master's words that were played to their end. */
  readonly words?: readonly WordSummary[];
  /** Under the spell rule, the further tries at words that were missed. */
  readonly comebacks?: readonly WordSummary[];
};

/** How one try at a word went. Any letter guessed or hint asked for is help. */
export function attemptOf({ outcome, moves, helped }: WordResult): 'right' | 'helped' | 'missed' {
  if (outcome !== 'found') return 'missed';
  return helped || moves.some(isNewLetter) ? 'helped' : 'right';
}

/** `roundDates` has the date on which each round ended. */
export function summaryOf(game: Game, origin: Origin, roundDates: readonly CalendarDate[]): Summary {
  const { kind, startedAt, startedOn, date, computer, erased, file, choice, pack, isReversed } = origin;
  const { mode, players, rules, language, entries, oldLetters } = game.setup;
  const common = { kind, startedAt, startedOn, mode, players, finished: isOver(game) && !game.endedEarly };
  if (mode === 'duel') return { ...common, computer, erased, scores: game.scores };

  const spell = isSpelling(game.setup) || undefined;
  const tries = resultOf(game)
    .words.filter(({ outcome }) => outcome !== undefined)
    .map((result, round): WordSummary => {
      const { word, clue, written, attempt, outcome, lastGuess, helped } = result;
      const lost = { clue, written: written === word ? undefined : written, typed: attempt };
      return {
        // Release 1.0 stored Georgian in capitals.
        word: oldLetters ? alphabetFor(language).capitals(word) : word,
        ...(outcome === 'found' ? { wonOn: lastGuess } : lost),
        helped: helped || undefined,
        hard: (spell && attemptOf(result) === 'helped') || undefined,
        on: roundDates[round] === startedOn ? undefined : roundDates[round],
      };
    });
  return {
    ...common,
    ...(kind === 'practice' && { file, choice, pack, isReversed, spell }),
    date,
    language,
    houseRules: Object.values(rules).includes(true) || undefined,
    words: tries.slice(0, entries.length),
    comebacks: tries.length > entries.length ? tries.slice(entries.length) : undefined,
  };
}
