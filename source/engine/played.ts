import { type Contest, roundsOf } from './contest.ts';
import { type Game, isOver } from './game.ts';

/** Each of these is saved as one file. */
export type Played = Game | Contest;

export function isContest(played: Played): played is Contest {
  return 'isOver' in played;
}

export function hasEnded(played: Played): boolean {
  return isContest(played) ? played.isOver : isOver(played);
}

/** Lists the words that have been in play so far, in order. */
export function wordsMet(played: Played): string[] {
  const rounds = isContest(played) ? roundsOf(played) : [...played.earlierRounds, played.round];
  return rounds.flatMap(({ entry }) => entry?.word ?? []);
}
