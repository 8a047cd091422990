import type { View } from '../engine/view.ts';
import type { GuessReview } from '../solver/review.ts';
import { percent, plural } from './phrasing.ts';
import { isSuccess } from './play.ts';

export const WHOSE_WORDS = 'Words are counted among all that the solver knows.';
export const UNKNOWN_WORD =
  'This word is outside the vocabulary that the solver knows, so there are no odds to show.';

const REMARKS: Record<GuessReview['quality'], [string, string]> = {
  best: ['The best choice', 'Sound: the best, but unlucky'],
  sound: ['Sound', 'Sound, but unlucky'],
  weak: ['Lucky', 'A long shot'],
  wasted: ['A slip', 'A slip'],
};

/** Judges the choice by what could be known, and names the luck separately. */
export function remarkOn({ move, quality, chance, better }: GuessReview): string {
  const [ifItHit, ifItMissed] = REMARKS[quality];
  const isHopeless = chance === 0 && quality === 'weak';
  const ifNot =
    (move.verdict === 'repeat' && 'Already guessed') || (isHopeless && 'No word had it') || ifItMissed;
  const remark = isSuccess(move) ? ifItHit : ifNot;
  return better ? `${remark}. Better: ${better.letter} (${percent(better.chance)})` : remark;
}

export function oddsText({ fitsBefore, chance }: GuessReview): string {
  const fitted = `${plural(fitsBefore, 'word')} fitted`;
  return chance === undefined ? fitted : `${fitted}, ${percent(chance)} chance`;
}

/** Shrinks as the words run out. The scale is logarithmic, or all but the first bar would be empty. */
export function wordsBar(fits: number, atFirst: number, width: number): string {
  const share = atFirst > 1 ? Math.log(Math.max(1, fits)) / Math.log(atFirst) : 0;
  return '■'.repeat(1 + Math.round(share * (width - 1))).padEnd(width, '·');
}

export function parText(par: number, { guessLimit, ending, moves }: View): string {
  const needs = `Par is ${par}`;
  if (par > guessLimit) return `${needs}: even the solver would have lost this word.`;
  const taken = moves.at(-1)?.guessNumber ?? 0;
  if (ending?.outcome !== 'found' || taken > par)
    return `${needs}: the solver finds this word on guess ${par}.`;
  return taken === par ? `${needs}, and you matched the solver.` : `${needs}, and you beat the solver!`;
}
