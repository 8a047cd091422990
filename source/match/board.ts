import { type Game, isOver, type Move } from '../engine/game.ts';
import { isLetter } from '../engine/judge.ts';
import { resultOf, type WordResult, wordResult } from '../engine/result.ts';
import { viewOf } from '../engine/view.ts';
import type { Origin } from '../progress/origin.ts';
import { type Board, type Offer, type OfferCode, offersOf } from './snapshot.ts';

/** Who is behind a screen. A watcher has no seats, and only a hosted game knows who is `away`. */
export type Viewer = {
  readonly seats: readonly number[];
  readonly isHost: boolean;
  readonly away?: readonly number[];
};

export function boardScreen(game: Game, origin: Origin, viewer: Viewer): Board {
  const view = viewOf(game);
  const { event } = view;
  const seen = (move: Move): Move => moveSeenBy(viewer, move);
  const wordSeen = (word: WordResult): WordResult => ({ ...word, moves: word.moves.map(seen) });
  const result = view.isOver ? resultOf(game) : undefined;
  return {
    type: 'board',
    view: {
      ...view,
      moves: view.moves.map(seen),
      event: event && 'move' in event ? { ...event, move: seen(event.move) } : event,
    },
    seats: viewer.seats,
    away: viewer.away ?? [],
    finished: view.ending && wordSeen(wordResult(game.round, game)),
    result: result && { ...result, words: result.words.map(wordSeen) },
    series: origin.series,
    dailyDate: origin.date,
  };
}

/** Of what a guest types, only single letters reach the other screens. */
export function moveSeenBy({ seats, away }: Viewer, move: Move): Move {
  return !away || isLetter(move) || seats.includes(move.player) ? move : { ...move, text: '', typed: '' };
}

/** Giving a word up, passing a turn and ending are for whoever runs the game, and no player's. */
export function boardOffers(
  game: Game,
  origin: Origin,
  { seats, isHost, away }: Viewer,
  computerSeat?: number,
): Offer[] {
  if (isOver(game)) return [];
  const { setup, round, turn } = game;
  const isDuel = setup.mode === 'duel';
  const hasTurn = seats.includes(turn);
  const end = isHost && endCode(game, origin);
  if (round.outcome) {
    const mayGoOn = isHost || hasTurn || (turn === computerSeat && seats.length > 0);
    return offersOf({ next: mayGoOn && 'nextWord', end });
  }
  const pass: Offer[] = isHost && away ? [{ type: 'pass', name: setup.players[turn] ?? '' }] : [];
  return [
    ...offersOf({ guess: hasTurn && 'guess', hint: hasTurn && !isDuel && 'hint' }),
    ...pass,
    ...offersOf({ 'give-up': isHost && 'giveUp', end }),
  ];
}

function endCode({ setup }: Game, { date }: Origin): OfferCode {
  if (setup.mode === 'duel') return 'endDuel';
  return date ? 'endDaily' : 'endSolo';
}
