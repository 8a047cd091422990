import type { View } from '../engine/view.ts';
import type { Figures } from '../solver/figures.ts';
import type { GuessReview } from '../solver/review.ts';
import type { Source } from '../solver/vocabulary.ts';
import type { Messages } from './catalog.ts';
import { displayName } from './names.ts';
import { isSuccess } from './play.ts';

/** `wordsLeft` is absent unless the words were few enough to list, and more than the one. */
export type Remarks = { readonly remark: string; readonly wordsLeft?: string };

/**
 * Gives the remarks on each guess. A choice is judged by what could be known, and its luck is named separately.
 * A reason, a piece of advice or a list of words is given only the first time that it holds.
 */
export function remarksOn(guesses: readonly GuessReview[], whose: Source, messages: Messages): Remarks[] {
  const { review } = messages;
  const letters = guesses
    .filter((guess) => isHopeless(guess) && guess.move.verdict === 'miss')
    .map(({ move }) => move.text);
  const said = new Set<string>();
  const once = (text: string, gist = text): string | undefined => {
    if (said.has(gist)) return undefined;
    said.add(gist);
    return text;
  };
  return guesses.map((guess) => {
    const { move, better, wordsLeft = [] } = guess;
    const reason =
      move.verdict === 'miss' ? review.noWordWithLetter[whose](letters) : review.noSuchWord[whose];
    const judgement = isHopeless(guess) ? once(reason) : judgementOf(guess, messages);
    const advice = better && once(review.better(better.letter, better.chance), better.letter);
    return {
      remark: [judgement, advice].filter(Boolean).join('. '),
      wordsLeft: wordsLeft.length > 1 ? once(review.wordsLeft(wordsLeft)) : undefined,
    };
  });
}

function isHopeless({ move, quality, chance }: GuessReview): boolean {
  return !isSuccess(move) && move.verdict !== 'repeat' && chance === 0 && quality === 'weak';
}

function judgementOf({ move, quality }: GuessReview, { review }: Messages): string {
  if (isSuccess(move)) return review.hit[quality];
  return move.verdict === 'repeat' ? review.repeat : review.miss[quality];
}

export function oddsText({ fitsBefore, chance }: GuessReview, { review }: Messages): string {
  return chance === undefined ? review.fitted(fitsBefore) : review.odds(fitsBefore, chance);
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
