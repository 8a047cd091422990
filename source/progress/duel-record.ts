import type { Result } from '../engine/result.ts';
import { LEVELS, type Level } from '../solver/levels.ts';
import type { Series } from './origin.ts';
import { playerKey } from './players.ts';
import { namedSeats, type Summary, seatOf } from './summary.ts';

/** Seen from the side of whoever is named first. */
export type Score = { won: number; lost: number; drawn: number };
type Rivalry = Score & { player: string; opponent: string };

export type DuelRecord = {
  played: number;
  /** The most recent pair first. */
  headToHead: Rivalry[];
  computer: Record<Level, Score>;
};

/** Each pair at the table is counted by its two scores. With a name, only that player's pairs, from their side. */
export function duelRecordOf(finished: readonly Summary[], name?: string): DuelRecord {
  const none = (): Score => ({ won: 0, lost: 0, drawn: 0 });
  const computer = Object.fromEntries(LEVELS.map((level) => [level, none()])) as Record<Level, Score>;
  const rivalries = new Map<string, Rivalry>();
  const duels = finished.filter(({ mode }) => mode === 'duel').reverse();

  for (const duel of duels) {
    const { players, scores = [], computer: level } = duel;
    const seats = name === undefined ? namedSeats(duel) : [seatOf(duel, name) ?? 0];
    for (const seat of seats) {
      const player = players[seat] ?? '';
      for (const [other, opponent] of players.entries()) {
        if (other <= seat && seats.includes(other)) continue;
        const lead = (scores[seat] ?? 0) - (scores[other] ?? 0);
        if (level && other === players.length - 1) {
          count(computer[level], lead);
          continue;
        }
        // The same two people are one pair, whoever sat first and however they typed their names.
        const pair = [playerKey(player), playerKey(opponent)].sort().join('\n');
        const rivalry = rivalries.get(pair) ?? { player, opponent, ...none() };
        rivalries.set(pair, rivalry);
        count(rivalry, playerKey(rivalry.player) === playerKey(player) ? lead : -lead);
      }
    }
  }
  return { played: duels.length, headToHead: [...rivalries.values()], computer };
}

function count(score: Score, lead: number): void {
  if (lead === 0) score.drawn++;
  else if (lead > 0) score.won++;
  else score.lost++;
}

export function seriesAfter(before: Series | undefined, { players, winner }: Result): Series {
  return {
    wins: players.map((_, seat) => (before?.wins[seat] ?? 0) + Number(seat === winner)),
    draws: (before?.draws ?? 0) + Number(winner === undefined),
  };
}
