import { type Contest, type ContestAction, roundsOf } from './contest.ts';
import type { Exam, ExamAction } from './exam.ts';
import { type Action, type Game, isOver } from './game.ts';

/** Each of these is saved as one file. */
export type Played = Game | Contest | Exam;

export type PlayedAction = Action | ContestAction | ExamAction;

export function isContest(played: Played): played is Contest {
  return played.setup.mode === 'race';
}

export function isExam(played: Played): played is Exam {
  return 'answers' in played;
}

export function isGame(played: Played): played is Game {
  return !isContest(played) && !isExam(played);
}

export function hasEnded(played: Played): boolean {
  if (isExam(played)) return played.isCollected;
  return isContest(played) ? played.isOver : isOver(played);
}

/** Lists the words that have been in play so far, in order. */
export function wordsMet(played: Played): string[] {
  if (isExam(played)) return played.setup.entries.slice(0, played.putCount).map(({ word }) => word);
  const rounds = isContest(played) ? roundsOf(played) : [...played.earlierRounds, played.round];
  return rounds.flatMap(({ entry }) => entry?.word ?? []);
}

/** Lists the seats that were removed together with their work. */
export function discardedSeats(played: Played): readonly number[] {
  return isContest(played) ? played.removed.filter((seat) => !played.kept.includes(seat)) : played.removed;
}
