import type { Move, View } from '../../engine/view.ts';
import { isSuccess, outcomeWord } from '../../messages/play.ts';
import { cut, fitted, type Line, span, widthOf } from '../line.ts';
import { BAD, GOOD, playerStyle, QUIET, STRONG } from '../theme.ts';

const LONGEST_NAME = 8;
const LONGEST_ENTRY = 8;

export function pointsText(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}

/** Who guessed what and what it earned, one line for each move, in aligned columns. */
export function moveLines({ mode, players }: View, moves: readonly Move[]): Line[] {
  const widest = (texts: readonly string[], limit: number): number =>
    texts.reduce((most, text) => Math.max(most, widthOf([span(cut(text, limit))])), 0);
  const nameWidth = widest(players, LONGEST_NAME);
  const entryWidth = widest(
    moves.map(({ text }) => text),
    LONGEST_ENTRY,
  );
  return moves.map((move) => [
    mode === 'duel'
      ? span(fitted(players[move.player] ?? '', nameWidth), playerStyle(move.player))
      : span(`${move.guessNumber}.`.padStart(3), QUIET),
    span(` ${fitted(move.text, entryWidth)} `, STRONG),
    span(earningText(move), isSuccess(move) ? GOOD : BAD),
  ]);
}

function earningText(move: Move): string {
  if (move.points > 0) return pointsText(move.points);
  return move.points < 0 ? `${outcomeWord(move)} ${move.points}` : outcomeWord(move);
}
