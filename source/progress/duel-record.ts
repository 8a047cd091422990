import type { Result } from '../engine/result.ts';
import { LEVELS, type Level } from '../solver/levels.ts';
import type { Series } from './origin.ts';
import { playerKey } from './players.ts';
import { namedSeats, type Summary, seatOf } from './summary.ts';

/** A score is seen from the side of whoever is named first. */
export type Score = { won: number; lost: number; drawn: number };
type Rivalry = Score & { player: string; opponent: string };
/** These two met in one duel. There is a level if the opponent is the computer. */
type Pair = { player: string; opponent: string; lead: number; level?: Level };

export type DuelRecord = {
  played: number;
  /** The most recent pair comes first. */
  headToHead: Rivalry[];
  computer: Record<Level, Score>;
};

/** Each pair at the table is counted by its two scores. With a name, only that player's pairs are. */
export function duelRecordOf(finished: readonly Summary[], name?: string): DuelRecord {
  const none = (): Score => ({ won: 0, lost: 0, drawn: 0 });
  const computer = Object.fromEntries(LEVELS.map((level) => [level, none()])) as Record<Level, Score>;
  const rivalries = new Map<string, Rivalry>();
  const duels = finished.filter(({ mode }) => mode === 'duel').reverse();

  for (const { player, opponent, lead, level } of duels.flatMap((duel) => pairsIn(duel, name))) {
    if (level) {
      count(computer[level], lead);
      continue;
    }
    // The same two people are one pair, whoever sat first and however they typed their names.
    const key = [playerKey(player), playerKey(opponent)].sort().join('\n');
    const rivalry = rivalries.get(key) ?? { player, opponent, ...none() };
    rivalries.set(key, rivalry);
    count(rivalry, playerKey(rivalry.player) === playerKey(player) ? lead : -lead);
  }
  return { played: duels.length, headToHead: [...rivalries.values()], computer };
}

function pairsIn(duel: Summary, name: string | undefined): Pair[] {
  const { players, scores = [], computer } = duel;
  const seats = name === undefined ? namedSeats(duel) : [seatOf(duel, name) ?? 0];
  return seats.flatMap((seat) =>
    [...players.keys()]
      .filter((other) => other > seat || !seats.includes(other))
      .map((other) => ({
        player: players[seat] ?? '',
        opponent: players[other] ?? '',
        lead: (scores[seat] ?? 0) - (scores[other] ?? 0),
        level: other === players.length - 1 ? computer : undefined,
      })),
  );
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
