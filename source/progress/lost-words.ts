import { isSpelling } from '../engine/rules.ts';
import type { Entry } from '../engine/setup.ts';
import { addDays, type CalendarDate } from './dates.ts';
import { cardKey } from './deck.ts';
import type { ListSource } from './origin.ts';
import type { Summary, WordSummary } from './summary.ts';

export type LostWord = {
  readonly entry: Entry;
  readonly language?: string;
  /** The word was misspelt on this list. */
  readonly source?: ListSource;
  readonly due: CalendarDate;
  readonly wonLastTime: boolean;
};

/** A newly lost word is due at once. */
const DAYS_AFTER_ANOTHER_LOSS = 1;
const DAYS_AFTER_A_WIN = 3;

/** Finds the lost words that have not yet been won twice running, soonest due first. `history` is oldest first. */
export function lostWordsIn(history: readonly Summary[], today: CalendarDate): LostWord[] {
  const lost = new Map<string, LostWord>();
  for (const game of history) {
    // A friend's word was a puzzle, not something that the player set out to learn.
    if (game.kind === 'challenge') continue;
    for (const played of game.words ?? []) {
      if (played.wonOn === undefined) addLoss(lost, played, game, today);
      else if (lost.size > 0) addWin(lost, played, game, today);
    }
  }
  for (const dropped of history.flatMap((game) => game.dropped ?? [])) lost.delete(cardKey(dropped));
  return [...lost.values()].sort((one, other) => Date.parse(one.due) - Date.parse(other.due));
}

function addLoss(lost: Map<string, LostWord>, played: WordSummary, game: Summary, today: CalendarDate): void {
  const { word, written, also, clue } = played;
  const key = cardKey(played);
  const due = dueAfter(game, lost.has(key) ? DAYS_AFTER_ANOTHER_LOSS : 0, today);
  const { mode, language, file, pack, choice, isReversed } = game;
  const source =
    isSpelling(mode) && (file ?? pack) ? { file, pack, choice, isReversed } : lost.get(key)?.source;
  lost.set(key, { entry: { word, written, also, clue }, language, source, due, wonLastTime: false });
}

function addWin(lost: Map<string, LostWord>, played: WordSummary, game: Summary, today: CalendarDate): void {
  const key = cardKey(played);
  const before = lost.get(key);
  if (before?.wonLastTime) lost.delete(key);
  else if (before)
    lost.set(key, { ...before, due: dueAfter(game, DAYS_AFTER_A_WIN, today), wonLastTime: true });
}

/** A game from a clock that was ahead puts nothing off. */
function dueAfter({ startedOn }: Summary, days: number, today: CalendarDate): CalendarDate {
  return startedOn > today ? today : addDays(startedOn, days);
}
