import { formsOf } from '../engine/answers.ts';
import { alphabetFor } from '../engine/letters.ts';
import type { Summary, WordSummary } from '../progress/summary.ts';

/**
 * Release 1.1 stored an entry such as `sofa/couch` as one word, and practice on lost words has copied such
 * words into later games. This says which of today's cards each try counts for.
 */
export function withTodaysCards(game: Summary): Summary {
  const { capitals } = alphabetFor(game.language);
  function withCards(played: WordSummary): WordSummary {
    const answer = played.written && capitals(played.written);
    if (!answer || answer === played.word) return played;
    // With a clue the answers share a card. Without one, `busy/business` is a card for each word.
    const forms = played.asked ? undefined : formsOf(played.word.toLowerCase());
    return { ...played, answer, forms: forms?.map((form) => form.toUpperCase()) };
  }
  return { ...game, words: game.words?.map(withCards), comebacks: game.comebacks?.map(withCards) };
}
