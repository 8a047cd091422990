import type { Entry } from '../engine/setup.ts';
import { type CalendarDate, dateOfDay, dayNumberOf } from './dates.ts';
import { type Deck, progressIn } from './learning.ts';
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
  const words = [...deck.entries.values()];
  const fresh = words.filter(({ word }) => !progress.has(word));
  const tried = words
    .filter(({ word }) => progress.has(word))
    .map((entry) => {
      const { state, due = 0, turn = 0 } = progress.get(entry.word) ?? {};
      return { entry, state, due, turn };
    })
    .sort((one, other) => one.due - other.due);
  const day = dayNumberOf(today);
  const due = tried.filter((word) => word.due <= day).map(({ entry }) => entry);
  const known = tried.filter(({ state }) => state === 'known').length;
  const resting = tried.filter((word) => word.state !== 'known' && word.due > day).length;
  const standing = { words: words.length, new: fresh.length, due: due.length, known, resting };
  if (due.length + fresh.length > 0)
    return { entries: due.concat(fresh).slice(0, size ?? USUAL_SIZE), standing };

  const nextDue = dateOfDay(tried[0]?.due ?? day);
  const stalest = tried.sort((one, other) => one.turn - other.turn).slice(0, size ?? LONGEST_RUN_THROUGH);
  return { entries: stalest.map(({ entry }) => entry), standing: { ...standing, nextDue } };
}
