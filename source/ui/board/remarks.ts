import stringWidth from 'string-width';
import type { View } from '../../engine/view.ts';
import { clueOf, feedbackOn } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

export type Remark = { readonly text: string; readonly color?: string; readonly bold?: boolean };

const LONGEST_NAME = 16;

/** Gives what there is to say under the word, the most pressing first. */
export function remarksOn(view: View, hint: string | undefined, width: number, messages: Messages): Remark[] {
  const { board, screens } = messages;
  const clue = clueOf(view, messages);
  const isHopeless = !view.canWin && !view.ending;
  const remarks = [
    feedbackRemark(view, messages),
    revealRemark(view, width, messages),
    isHopeless && { text: `${board.cannotWin} ${screens.board.tabGivesUp}`, color: COLOUR.note, bold: true },
    hint && { text: hint, color: COLOUR.note },
    clue && { text: board.clue(clue) },
  ];
  return remarks.filter((remark) => typeof remark === 'object');
}

function feedbackRemark(view: View, messages: Messages): Remark | undefined {
  const feedback = feedbackOn(view, messages, (name) => cut(name, LONGEST_NAME));
  return (
    feedback && { text: `${feedback.sign ?? '!'} ${feedback.text}`, color: COLOUR[feedback.tone], bold: true }
  );
}

/** A phrase too long for one line is there to read in the tiles. */
function revealRemark({ ending }: View, width: number, { results }: Messages): Remark | undefined {
  const text = ending && ending.outcome !== 'found' ? results.reveal(ending.word) : '';
  return text && stringWidth(text) <= width ? { text, bold: true } : undefined;
}
