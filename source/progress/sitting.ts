import type { Entry } from '../engine/setup.ts';
import { type CalendarDate, dateOfDay, dayNumberOf } from './dates.ts';
import { type Deck, type Progress, progressIn } from './learning.ts';
import type { Standing } from './origin.ts';
import type { Summary } from './summary.ts';

export type Sitting = { readonly entries: readonly Entry[]; readonly standing: Standing };

const USUAL_SIZE = 10;
/** Going through a list anyway takes the whole of a week's spellings, but not the whole of a deck. */
const LONGEST_RUN_THROUGH = 30;

/** The words that have been due longest, then new ones. If there are neither, those tried longest ago. */
export function sittingOf(
  deck: Deck,
  games: readonly Summary[],
  today: CalendarDate,
  size?: number,
): Sitting {
  const progress = progressIn(games, deck);
  const fresh: Entry[] = [];
  const tried: { entry: Entry; state: Progress['state']; due: number; turn: number }[] = [];
  for (const entry of deck.entries.values()) {
    const word = progress.get(entry.word);
    if (word) tried.push({ entry, state: word.state, due: word.due ?? 0, turn: word.turn });
    // No more than a sitting can take: a copy of a long list is costly.
    else if (fresh.length < (size ?? USUAL_SIZE)) fresh.push(entry);
  }
  tried.sort((one, other) => one.due - other.due);
  const day = dayNumberOf(today);
  const due = tried.filter((word) => word.due <= day).map(({ entry }) => entry);
  const known = tried.filter(({ state }) => state === 'known').length;
  const resting = tried.filter((word) => word.state !== 'known' && word.due > day).length;
  const words = deck.entries.size;
  const standing = { words, new: words - tried.length, due: due.length, known, resting };
  if (due.length + fresh.length > 0)
    return { entries: due.concat(fresh).slice(0, size ?? USUAL_SIZE), standing };

  const nextDue = dateOfDay(tried[0]?.due ?? day);
  const stalest = tried.sort((one, other) => one.turn - other.turn).slice(0, size ?? LONGEST_RUN_THROUGH);
  return { entries: stalest.map(({ entry }) => entry), standing: { ...standing, nextDue } };
}
