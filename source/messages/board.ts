import type { Move, Tile, View } from '../engine/view.ts';
import { numeral, plural, signed } from './phrasing.ts';
import { isSuccess, turnText, verdictText } from './play.ts';

export const CANNOT_WIN = 'Too few guesses are left to win.';
/** With no more than these left, their count is a warning. */
export const FEW_GUESSES = 3;

export function roundText({ roundNumber, roundCount }: View): string {
  return `Round ${numeral(roundNumber)} of ${numeral(roundCount)}`;
}

export function wordNumberText(place: { readonly wordNumber: number; readonly wordCount: number }): string {
  return `Word ${numeral(place.wordNumber)} of ${numeral(place.wordCount)}`;
}

export function letterCount(tiles: readonly Tile[]): number {
  return tiles.filter(({ kind }) => kind !== 'mark').length;
}

export function lengthText(tiles: readonly Tile[]): string {
  return plural(letterCount(tiles), 'letter');
}

export function finishedText(name: string): string {
  return `${name} finished the word!`;
}

/** The move that uncovered a letter. One that a hint gave has none. */
export function finderOf({ moves }: View, letter: string): Move | undefined {
  return moves.find(({ verdict, text }) => verdict === 'solved' || (verdict === 'hit' && text === letter));
}

export type News = { readonly text: string; readonly tone: 'good' | 'bad' | 'note'; readonly sign?: string };

/** What the latest action did. `nameOf` may shorten a name. */
export function newsOf({ event, players }: View, nameOf = (name: string): string => name): News | undefined {
  const who = (player: number): string => nameOf(players[player] ?? '');
  if (event?.type === 'passed') return { text: `${turnText(who(event.player))} was passed`, tone: 'note' };
  if (!event || !('move' in event)) return undefined;
  const { move } = event;
  // In a hosted game, what others typed is withheld unless it was a letter.
  const isWithheld = move.verdict === 'wrong-word' && move.text === '';
  const verdict = isWithheld ? `${who(move.player)} tried a wrong word` : verdictText(move);
  const cost = move.points < 0 ? ` (${move.points})` : '';
  const text = verdict + (move.points > 0 ? `: ${signed(move.points)} for ${who(move.player)}` : cost);
  return isSuccess(move) ? { text, tone: 'good', sign: '✓' } : { text, tone: 'bad', sign: '✗' };
}
