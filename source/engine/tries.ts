import { type Game, type Round, showsLetters } from './game.ts';
import type { Card, Mark } from './setup.ts';

/** A try says how one go at spelling a word went. */
export type Try = {
  readonly entry: Card;
  readonly mark: Mark;
  /** This attempt at the whole word ended the try. */
  readonly typed?: string;
  readonly isHelped: boolean;
  /** A teacher has changed the mark. */
  readonly isCorrected?: boolean;
};

const ATTEMPTS = ['solved', 'nearly', 'wrong-word'];

export function tryOf(round: Round): Try {
  const { entry, outcome, moves, isHelped = false } = round;
  const last = moves.at(-1);
  return {
    entry,
    mark: outcome !== 'found' ? 'wrong' : last?.verdict === 'nearly' ? 'nearly' : 'right',
    typed: last && ATTEMPTS.includes(last.verdict) ? last.typed : undefined,
    isHelped: isHelped || showsLetters(round),
  };
}

export function finishedRounds({ earlierRounds, round }: Game): readonly Round[] {
  return round.outcome ? [...earlierRounds, round] : earlierRounds;
}

/** Gives each word as it was first tried, but for those that were dropped. */
export function firstTries(game: Game): Try[] {
  const rounds = finishedRounds(game);
  const dropped = new Set(rounds.flatMap(({ entry, drop }) => (drop ? entry : [])));
  return rounds
    .slice(0, game.setup.entries.length)
    .filter(({ entry }) => !dropped.has(entry))
    .map(tryOf);
}

/** Dropping a word without an answer is no miss. */
export function isTry({ drop, outcome }: Round): boolean {
  return !drop || outcome !== 'given-up';
}

/** A test gives a point only for a word that is right. */
export function pointsOn(paper: readonly Pick<Try, 'mark'>[]): number {
  return paper.filter(({ mark }) => mark === 'right').length;
}
