import type { Result } from '../engine/result.ts';
import type { Series } from './origin.ts';

export function seriesAfter(before: Series | undefined, { players, winner }: Result): Series {
  return {
    wins: players.map((_, seat) => (before?.wins[seat] ?? 0) + Number(seat === winner)),
    draws: (before?.draws ?? 0) + Number(winner === undefined),
  };
}
