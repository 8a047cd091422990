import { type Contest, heatsOf } from './contest.ts';
import { type Game, isOver } from './game.ts';

/** Whatever is saved as one file. */
export type Played = Game | Contest;

export function isContest(played: Played): played is Contest {
  return 'heat' in played;
}

export function hasEnded(played: Played): boolean {
  return isContest(played) ? played.isOver : isOver(played);
}

/** The words that have been in play so far, in order. */
export function wordsMet(played: Played): string[] {
  const rounds = isContest(played) ? heatsOf(played) : [...played.earlierRounds, played.round];
  return rounds.flatMap(({ entry }) => entry?.word ?? []);
}
