import type { Move, Tile, View } from '../engine/view.ts';
import type { Board, Spelling } from '../match/snapshot.ts';
import type { SharedMessages } from './catalog.ts';
import { displayName } from './names.ts';
import { isSuccess, verdictText } from './play.ts';

/** With no more than these left, their count is a warning. */
export const FEW_GUESSES = 3;

export function roundText({ roundNumber, roundCount }: View, messages: SharedMessages): string {
  return messages.board.round(roundNumber, roundCount);
}

export function wordNumberText(
  { wordNumber, wordCount }: { readonly wordNumber: number; readonly wordCount: number },
  messages: SharedMessages,
): string {
  return messages.board.word(wordNumber, wordCount);
}

export function letterCount(tiles: readonly Tile[]): number {
  return tiles.filter(({ kind }) => kind !== 'mark').length;
}

export function lengthText(tiles: readonly Tile[], messages: SharedMessages): string {
  return messages.board.length(letterCount(tiles));
}

export function clueOf({ clue }: Pick<View, 'clue'>, { board }: SharedMessages): string | undefined {
  return typeof clue === 'object' ? board.clueResembles[clue.resembles] : clue;
}

/** Gives the clue that asks for a word in a practice or a test. */
export function askedClue(
  { clue, wordLength }: Pick<Spelling, 'clue' | 'wordLength'>,
  { board }: SharedMessages,
): string | undefined {
  return clue && wordLength ? board.clueWithLength(clue, wordLength) : clue;
}

export function hintText(hint: NonNullable<Board['hint']>, { board }: SharedMessages): string {
  return hint === 'none' ? board.noHint : board.hint(hint.fits, hint.entry);
}

/** Finds the move that uncovered a letter. A letter that a hint gave has none. */
export function finderOf({ moves }: View, letter: string): Move | undefined {
  return moves.find(({ verdict, text }) => verdict === 'solved' || (verdict === 'hit' && text === letter));
}

export type Feedback = {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'note';
  readonly sign?: string;
};

/** Says what the latest action did. `shorten` may cut a name to fit. */
export function feedbackOn(
  { event, players }: View,
  messages: SharedMessages,
  shorten = (name: string): string => name,
): Feedback | undefined {
  const nameOf = (player: number): string => shorten(displayName(players[player], messages));
  if (event?.type === 'passed')
    return { text: messages.board.turnPassed(nameOf(event.player)), tone: 'note' };
  if (!event || !('move' in event)) return undefined;
  const text = moveText(event.move, nameOf(event.move.player), messages);
  return isSuccess(event.move) ? { text, tone: 'good', sign: '✓' } : { text, tone: 'bad', sign: '✗' };
}

function moveText(move: Move, name: string, messages: SharedMessages): string {
  // In a hosted game, what others typed is withheld unless it was a letter.
  const isWithheld = move.verdict === 'wrong-word' && move.text === '';
  const verdict = isWithheld ? messages.board.wrongWordBy(name) : verdictText(move, messages);
  if (move.points > 0) return messages.board.withPoints(verdict, move.points, name);
  return move.points < 0 ? `${verdict} (${move.points})` : verdict;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}
