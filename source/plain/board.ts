import type { View } from '../engine/view.ts';
import { guessCountText, LETTER_PROMPT, turnText } from '../messages/play.ts';

const RULE = '----------------';

export function maskLines({ tiles }: View): string[] {
  return ['', tiles.map((tile) => (tile.kind === 'hidden' ? '_' : tile.text)).join(' '), ''];
}

export function scoreLines({ players, scores }: View): string[] {
  return [RULE, ...players.map((name, player) => `The Score for ${name} is: ${scores[player]}`), RULE, ''];
}

export function statusLines(view: View): string[] {
  return view.mode === 'duel' ? [turnText(view.players[view.turn] ?? ''), ...scoreLines(view)] : [];
}

export function promptOf(view: View): string {
  return view.mode === 'duel' ? LETTER_PROMPT : `${guessCountText(view)}. ${LETTER_PROMPT}`;
}
