import type { View } from '../engine/view.ts';
import type { Figures } from '../solver/figures.ts';
import type { GuessReview } from '../solver/review.ts';
import type { Source } from '../solver/vocabulary.ts';
import type { Messages } from './catalog.ts';
import { displayName } from './names.ts';
import { isSuccess } from './play.ts';

/** Judges the choice by what could be known, and names the luck separately. */
export function remarkOn(guess: GuessReview, whose: Source, messages: Messages): string {
  const { better } = guess;
  const remark = judgementOf(guess, whose, messages);
  return better ? `${remark}. ${messages.review.better(better.letter, better.chance)}` : remark;
}

function judgementOf({ move, quality, chance }: GuessReview, whose: Source, { review }: Messages): string {
  if (isSuccess(move)) return review.hit[quality];
  if (move.verdict === 'repeat') return review.repeat;
  const wasHopeless = chance === 0 && quality === 'weak';
  if (!wasHopeless) return review.miss[quality];
  return move.verdict === 'miss' ? review.noWordWithLetter[whose] : review.noSuchWord[whose];
}

export function oddsText({ fitsBefore, chance }: GuessReview, { review }: Messages): string {
  return chance === undefined ? review.fitted(fitsBefore) : review.odds(fitsBefore, chance);
}

/** Gives nothing unless the words were few enough to list, and more than the one. */
export function wordsLeftText({ wordsLeft = [] }: GuessReview, { review }: Messages): string | undefined {
  return wordsLeft.length > 1 ? review.wordsLeft(wordsLeft) : undefined;
}

export function figuresText({ player, skill, luck }: Figures, view: View, messages: Messages): string {
  if (view.mode !== 'duel') return messages.review.figures(skill, luck);
  return messages.review.figuresOf(displayName(view.players[player], messages), skill, luck);
}

export function parText(par: number, { guessLimit, ending, moves }: View, { review }: Messages): string {
  if (par > guessLimit) return review.parOutOfReach(par);
  const taken = moves.at(-1)?.guessNumber ?? 0;
  if (ending?.outcome !== 'found' || taken > par) return review.parMissed(par);
  return taken === par ? review.parMatched(par) : review.parBeaten(par);
}
