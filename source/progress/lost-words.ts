import type { Entry } from '../engine/setup.ts';
import { addDays, type CalendarDate } from './dates.ts';
import { cardKey } from './deck.ts';
import type { Summary } from './summary.ts';

export type LostWord = {
  readonly entry: Entry;
  readonly language?: string;
  readonly due: CalendarDate;
  readonly wonLastTime: boolean;
};

/** A newly lost word is due at once. */
const DAYS_AFTER_ANOTHER_LOSS = 1;
const DAYS_AFTER_A_WIN = 3;

/** The lost words that have not yet been won twice running, soonest due first. `history` is oldest first. */
export function lostWordsIn(history: readonly Summary[], today: CalendarDate): LostWord[] {
  const lost = new Map<string, LostWord>();
  for (const { kind, words = [], language, startedOn } of history) {
    // A friend's word was a puzzle, not something that the player set out to learn.
    if (kind === 'challenge') continue;
    // A clock that was ahead puts nothing off.
    const after = (days: number): CalendarDate => (startedOn > today ? today : addDays(startedOn, days));
    for (const played of words) {
      const { word, written, also, clue, wonOn } = played;
      const key = wonOn === undefined || lost.size > 0 ? cardKey(played) : '';
      const before = lost.get(key);
      if (wonOn === undefined) {
        const due = after(before ? DAYS_AFTER_ANOTHER_LOSS : 0);
        lost.set(key, { entry: { word, written, also, clue }, language, due, wonLastTime: false });
      } else if (before?.wonLastTime) lost.delete(key);
      else if (before) lost.set(key, { ...before, due: after(DAYS_AFTER_A_WIN), wonLastTime: true });
    }
  }
  return [...lost.values()].sort((one, other) => Date.parse(one.due) - Date.parse(other.due));
}
