import stringWidth from 'string-width';
import type { View } from '../../engine/view.ts';
import { CANNOT_WIN, clueOf, feedbackOn } from '../../messages/board.ts';
import { clueText } from '../../messages/play.ts';
import { revealText } from '../../messages/results.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

export type Remark = { readonly text: string; readonly color?: string; readonly bold?: boolean };

const LONGEST_NAME = 16;

/** What there is to say under the word, the most pressing first. */
export function remarksOn(view: View, hint: string | undefined, width: number): Remark[] {
  const { ending, canWin } = view;
  const clue = clueOf(view);
  const remarks = [
    newsRemark(view),
    revealRemark(view, width),
    !canWin && !ending && { text: `${CANNOT_WIN} Tab gives up.`, color: COLOUR.note, bold: true },
    hint && { text: hint, color: COLOUR.note },
    clue && { text: clueText(clue) },
  ];
  return remarks.filter((remark) => typeof remark === 'object');
}

function newsRemark(view: View): Remark | undefined {
  const news = feedbackOn(view, undefined, (name) => cut(name, LONGEST_NAME));
  return news && { text: `${news.sign ?? '!'} ${news.text}`, color: COLOUR[news.tone], bold: true };
}

/** A phrase too long for one line is there to read in the tiles. */
function revealRemark({ ending }: View, width: number): Remark | undefined {
  const text = ending && ending.outcome !== 'found' ? revealText(ending.word) : '';
  return text && stringWidth(text) <= width ? { text, bold: true } : undefined;
}
