import { LEVELS, type Level } from '../solver/levels.ts';
import type { Summary } from './summary.ts';

/** Seen from the side of whoever is named first. */
export type Score = { won: number; lost: number; drawn: number };
export type Rivalry = Score & { player: string; opponent: string };

export type DuelRecord = {
  played: number;
  /** The most recent pair first. */
  headToHead: Rivalry[];
  computer: Record<Level, Score>;
};

export function duelRecordOf(finished: readonly Summary[]): DuelRecord {
  const none = (): Score => ({ won: 0, lost: 0, drawn: 0 });
  const computer = Object.fromEntries(LEVELS.map((level) => [level, none()])) as Record<Level, Score>;
  const rivalries = new Map<string, Rivalry>();
  const duels = finished.filter(({ mode }) => mode === 'duel').reverse();

  for (const { players: [player = '', opponent = ''] = [], computer: level, winner } of duels) {
    if (level) {
      count(computer[level], winner, 0);
      continue;
    }
    // The same two people are one pair, whoever sat first and however they typed their names.
    const pair = [player.toLowerCase(), opponent.toLowerCase()].sort().join('\n');
    const rivalry = rivalries.get(pair) ?? { player, opponent, ...none() };
    rivalries.set(pair, rivalry);
    count(rivalry, winner, rivalry.player.toLowerCase() === player.toLowerCase() ? 0 : 1);
  }
  return { played: duels.length, headToHead: [...rivalries.values()], computer };
}

function count(score: Score, winner: number | undefined, seat: number): void {
  if (winner === undefined) score.drawn++;
  else if (winner === seat) score.won++;
  else score.lost++;
}
