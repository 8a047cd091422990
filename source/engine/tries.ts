import { type Contest, roundsOf } from './contest.ts';
import { type Game, isOver, type Round, showsLetters } from './game.ts';
import type { Card, Mark } from './setup.ts';

/** A try says how one go at spelling a word went. */
export type Try = {
  readonly entry: Card;
  readonly mark: Mark;
  /** This attempt at the whole word ended the try. */
  readonly typed?: string;
  readonly isHelped: boolean;
  /** Absent for a word of a test that its pupil never came to. */
  readonly round?: Round;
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
    round,
  };
}

export function finishedRounds({ earlierRounds, round }: Game): readonly Round[] {
  return round.outcome ? [...earlierRounds, round] : earlierRounds;
}

/** Each word as it was first tried. A test that is ended early is still marked out of all its words. */
export function paperOf(game: Game): Try[] {
  const { mode, entries } = game.setup;
  const tries = finishedRounds(game).slice(0, entries.length).map(tryOf);
  return mode === 'test' && isOver(game) ? [...tries, ...entries.slice(tries.length).map(unanswered)] : tries;
}

/** A pupil's paper in a class's test, on the words that were put. */
export function paperIn(contest: Contest, seat: number): Try[] {
  return roundsOf(contest).flatMap(({ entry, boards }) => {
    const round = boards[seat]?.round;
    const wasPut = Object.keys(boards).length > 0;
    if (!entry || !wasPut) return [];
    return round?.outcome ? tryOf(round) : unanswered(entry);
  });
}

/** A test gives a point only for a word that is right. */
export function pointsOn(paper: readonly Pick<Try, 'mark'>[]): number {
  return paper.filter(({ mark }) => mark === 'right').length;
}

function unanswered(entry: Card): Try {
  return { entry, mark: 'wrong', isHelped: false };
}
