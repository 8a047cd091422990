import type { View } from '../engine/view.ts';
import { outcomeWord } from '../messages/play.ts';
import { oddsText, parText, remarkOn, UNKNOWN_WORD } from '../messages/review.ts';
import type { Review } from '../solver/review.ts';

/** Sentences rather than bars, since a screen reader may be reading them out. */
export function reviewLines(view: View, review: Review): string[] {
  if (!review.known) return [`Review: ${UNKNOWN_WORD}`];
  const lines = review.guesses.map((guess, index) => {
    const who = view.mode === 'duel' ? `${view.players[guess.move.player]}, ` : '';
    const move = `${who}${guess.move.text}, ${outcomeWord(guess.move)}`;
    return `${index + 1}. ${move}: ${oddsText(guess)}. ${remarkOn(guess)}.`;
  });
  return ['Review:', ...lines, ...(review.par === undefined ? [] : [parText(review.par, view)])];
}
