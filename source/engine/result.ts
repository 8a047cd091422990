import { type Game, isOver, type Move, type Round, seatsOf } from './game.ts';
import { guessLimit, type Mode, type Outcome } from './rules.ts';

export type WordResult = {
  readonly word: string;
  /** In its file's own letter case, where that was kept. */
  readonly written: string;
  readonly clue?: string;
  /** Absent for the word in play when the game was ended early. */
  readonly outcome?: Outcome;
  readonly moves: readonly Move[];
  /** Each player earned this much on the word. */
  readonly points: readonly number[];
  /** This is the number of the last guess that was made. */
  readonly lastGuess: number;
  readonly guessLimit: number;
  readonly helped: boolean;
};

export type Result = {
  readonly mode: Mode;
  readonly players: readonly string[];
  readonly scores: readonly number[];
  /** Of those who were not removed, the player with the most points; absent if several share that score. */
  readonly winner?: number;
  readonly endedEarly: boolean;
  readonly words: readonly WordResult[];
};

/** The game so far, word by word. A word still in play is left out, since it is still a secret. */
export function resultOf(game: Game): Result {
  const { setup, scores, round, earlierRounds } = game;
  const rounds = round.outcome || isOver(game) ? [...earlierRounds, round] : earlierRounds;
  const seats = seatsOf(game);
  const best = Math.max(...seats.map((seat) => scores[seat] ?? 0));
  const leaders = seats.filter((seat) => scores[seat] === best);
  return {
    mode: setup.mode,
    players: setup.players,
    scores,
    winner: leaders.length > 1 ? undefined : leaders[0],
    endedEarly: game.endedEarly,
    words: rounds.map((played) => wordResult(played, game)),
  };
}

export function pointsOf(moves: readonly Move[], player: number): number {
  return moves.reduce((sum, move) => (move.player === player ? sum + move.points : sum), 0);
}

export function wordResult({ entry, outcome, moves, secret, hints }: Round, { setup }: Game): WordResult {
  const last = moves.at(-1);
  return {
    word: entry.word,
    written: entry.written ?? entry.word,
    clue: entry.clue,
    outcome,
    moves,
    points: setup.players.map((_, player) => pointsOf(moves, player)),
    lastGuess: last?.guessNumber ?? 0,
    guessLimit: guessLimit(setup.mode, secret.length),
    helped: hints > 0,
  };
}
