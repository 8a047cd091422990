import type { Entry } from '../engine/setup.ts';
import { addDays, type CalendarDate } from './dates.ts';
import type { Summary } from './summary.ts';

export type Card = {
  readonly entry: Entry;
  readonly language?: string;
  readonly due: CalendarDate;
  readonly wonLastTime: boolean;
};

/** A newly lost word is due at once. */
const DAYS_AFTER_ANOTHER_LOSS = 1;
const DAYS_AFTER_A_WIN = 3;

/** The lost words that have not yet been won twice running, soonest due first. `history` is oldest first. */
export function practiceCardsOf(history: readonly Summary[]): Card[] {
  const cards = new Map<string, Card>();
  for (const { kind, words = [], language, startedOn } of history) {
    // A friend's word was a puzzle, not something that the player set out to learn.
    if (kind === 'challenge') continue;
    for (const { word, clue, written, wonOn } of words) {
      const card = cards.get(word);
      if (wonOn === undefined) {
        const entry = { word, clue: clue ?? card?.entry.clue, written: written ?? card?.entry.written };
        const due = card ? addDays(startedOn, DAYS_AFTER_ANOTHER_LOSS) : startedOn;
        cards.set(word, { entry, language, due, wonLastTime: false });
      } else if (card?.wonLastTime) {
        cards.delete(word);
      } else if (card) {
        cards.set(word, { ...card, due: addDays(startedOn, DAYS_AFTER_A_WIN), wonLastTime: true });
      }
    }
  }
  return [...cards.values()].sort((one, other) => Date.parse(one.due) - Date.parse(other.due));
}
