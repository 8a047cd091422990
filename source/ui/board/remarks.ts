import stringWidth from 'string-width';
import type { Move, View } from '../../engine/view.ts';
import { signed } from '../../messages/phrasing.ts';
import { clueText, isSuccess, turnText, verdictText } from '../../messages/play.ts';
import { revealText } from '../../messages/results.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

export type Remark = { readonly text: string; readonly color?: string; readonly bold?: boolean };

const CANNOT_WIN = 'Too few guesses are left to win. Tab shows the word.';
const LONGEST_NAME = 16;

/** What there is to say under the word, the most pressing first. */
export function remarksOn(view: View, hint: string | undefined, width: number): Remark[] {
  const { ending, clue, canWin } = view;
  const remarks = [
    eventRemark(view),
    revealRemark(view, width),
    !canWin && !ending && { text: CANNOT_WIN, color: COLOUR.note, bold: true },
    hint && { text: hint, color: COLOUR.note },
    clue && { text: clueText(clue) },
  ];
  return remarks.filter((remark) => typeof remark === 'object');
}

function eventRemark(view: View): Remark | undefined {
  const { event } = view;
  if (event?.type === 'passed')
    return { text: `${turnText(nameOf(view, event.player))} was passed`, color: COLOUR.note };
  if (!event || !('move' in event)) return undefined;
  const { move } = event;
  const [sign, color] = isSuccess(move) ? ['✓', COLOUR.good] : ['✗', COLOUR.bad];
  // In a hosted game, what others typed is withheld unless it was a letter.
  const isWithheld = move.verdict === 'wrong-word' && move.text === '';
  const verdict = isWithheld ? `${nameOf(view, move.player)} tried a wrong word` : verdictText(move);
  return { text: `${sign} ${verdict}${earningText(view, move)}`, color, bold: true };
}

function earningText(view: View, { points, player }: Move): string {
  if (points > 0) return `: ${signed(points)} for ${nameOf(view, player)}`;
  return points < 0 ? ` (${points})` : '';
}

/** A phrase too long for one line is there to read in the tiles. */
function revealRemark({ ending }: View, width: number): Remark | undefined {
  const text = ending && ending.outcome !== 'found' ? revealText(ending.word) : '';
  return text && stringWidth(text) <= width ? { text, bold: true } : undefined;
}

function nameOf({ players }: View, player: number): string {
  return cut(players[player] ?? '', LONGEST_NAME);
}
