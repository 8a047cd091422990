import type { Entry } from '../engine/setup.ts';
import { type CalendarDate, dateOfDay, dayNumberOf } from './dates.ts';
import { type Deck, droppedIn } from './deck.ts';
import { dueOf, type Progress, progressIn, spellingIn } from './learning.ts';
import type { Summary } from './summary.ts';

/** This counts a list's words in each state, for one player. A word that is due is counted only as due. */
export type Standing = {
  readonly words: number;
  readonly new: number;
  readonly due: number;
  readonly known: number;
  /** These were tried, but are neither known nor due. */
  readonly resting: number;
  /** This is present when no word is due or new, so that the practice is only an offer. */
  readonly nextDue?: CalendarDate;
};

export type Sitting = { readonly entries: readonly Entry[]; readonly standing: Standing };

export type Size = { readonly rounds?: number; readonly newWords?: number };

type Tried = Progress & { readonly entry: Entry };

/** A short list is a week's spellings, which are learnt whole. */
const LONGEST_SHORT_LIST = 20;
const USUAL_NEW_WORDS = 10;
const MOST_REVIEWS = 40;
/** Going through a list anyway takes the whole of a week's spellings, but not the whole of a deck. */
const LONGEST_RUN_THROUGH = 30;
/** This is in days of stability. A word that was last missed is weaker than a new one, and any other is stronger. */
const STRENGTH_OF_A_NEW_WORD = 1;

export function sittingOf(
  deck: Deck,
  games: readonly Summary[],
  today: CalendarDate,
  size: Size = {},
): Sitting {
  const progress = progressIn(spellingIn(games), deck, today);
  const dropped = droppedIn(games, deck);
  const cards = dropped.size > 0 ? deck.cards.filter((card) => !dropped.has(card)) : deck.cards;
  const isShort = cards.length <= LONGEST_SHORT_LIST;
  const { rounds, newWords = isShort ? LONGEST_SHORT_LIST : USUAL_NEW_WORDS } = size;
  const tried: Tried[] = [];
  const fresh: Entry[] = [];
  for (const entry of cards) {
    const word = progress.get(entry);
    if (word) tried.push({ ...word, due: dueOf(word), entry });
    // Only as many are kept as can be played, since a copy of a long list is costly.
    else if (fresh.length < Math.max(newWords, rounds ?? 1)) fresh.push(entry);
  }
  const isDue = ({ due = 0 }: Tried): boolean => due <= dayNumberOf(today);
  const due = tried.filter(isDue).sort((one, other) => (one.due ?? 0) - (other.due ?? 0));
  const known = tried.filter((word) => word.state === 'known' && !isDue(word)).length;
  const resting = tried.filter((word) => word.state !== 'known' && !isDue(word));
  const words = cards.length;
  const standing = { words, new: words - tried.length, due: due.length, known, resting: resting.length };

  const wanted = isShort
    ? weakestFirst([...due, ...resting], fresh.slice(0, newWords))
    : dueThenNew(due, fresh.slice(0, newWords), size);
  if (wanted.length > 0 && rounds === undefined) return { entries: wanted, standing };

  const stalest = tried.toSorted((one, other) => one.turn - other.turn).map(({ entry }) => entry);
  const spare = size.newWords === undefined ? [fresh, stalest] : [stalest, fresh];
  const entries = [...new Set(wanted.concat(...spare))].slice(0, rounds ?? LONGEST_RUN_THROUGH);
  const soonest = tried.reduce((day, word) => Math.min(day, word.due ?? day), Number.POSITIVE_INFINITY);
  const isOffer = wanted.length === 0 && tried.length > 0;
  return { entries, standing: isOffer ? { ...standing, nextDue: dateOfDay(soonest) } : standing };
}

function weakestFirst(tried: readonly Tried[], fresh: readonly Entry[]): Entry[] {
  const ranked = [
    ...tried.map(({ entry, memory, misses }) => ({
      entry,
      strength: memory.stability,
      misses: misses.length,
    })),
    ...fresh.map((entry) => ({ entry, strength: STRENGTH_OF_A_NEW_WORD, misses: 0 })),
  ];
  return ranked
    .sort((one, other) => one.strength - other.strength || other.misses - one.misses)
    .map(({ entry }) => entry);
}

/** Reviews never crowd the new words out: of a set number of rounds, those may take half. */
function dueThenNew(due: readonly Tried[], fresh: readonly Entry[], { rounds, newWords }: Size): Entry[] {
  const kept = Math.min(fresh.length, newWords ?? Math.floor((rounds ?? 0) / 2));
  const reviews = rounds === undefined ? MOST_REVIEWS : Math.max(0, rounds - kept);
  return [...due.slice(0, reviews).map(({ entry }) => entry), ...fresh];
}
