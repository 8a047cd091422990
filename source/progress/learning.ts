import type { Entry } from '../engine/setup.ts';
import { dayNumberOf } from './dates.ts';
import { type Grade, Memory } from './schedule.ts';
import type { Summary, WordSummary } from './summary.ts';

/** Words to learn, each once and in their file's order. */
export type Deck = {
  readonly entries: ReadonlyMap<string, Entry>;
  /** The words come from a later column than their clues. */
  readonly isReversed: boolean;
  /** Words that are among the clues too, such as HOTEL. Only the direction tells their two records apart. */
  readonly twoSided: ReadonlySet<string>;
};

/** One try at one word. `turn` counts up through a player's history. */
export type Try = { readonly played: WordSummary; readonly day: number; readonly turn: number };

/** One player's way with a word that they have tried. */
export type Progress = {
  readonly state: 'learning' | 'known';
  /** A day number. A lost word that has been won back has none. */
  readonly due?: number;
  readonly tries: readonly Try[];
};

const DAYS_WHEN_KNOWN = 7;
const NEW_WORD = new Memory();

export function deckOf(list: readonly Entry[], isReversed = false): Deck {
  const entries = new Map<string, Entry>();
  for (const entry of list) if (!entries.has(entry.word)) entries.set(entry.word, entry);
  const twoSided = new Set<string>();
  for (const { word, clue = '' } of list) {
    const back = clue.toUpperCase();
    if (entries.has(back)) twoSided.add(back);
    if (back.includes(word.toUpperCase())) twoSided.add(word);
  }
  return { entries, isReversed, twoSided };
}

/** One player's tries at each word, from their games in order. With a deck, at its words alone. */
export function triesIn(games: readonly Summary[], deck?: Deck): Map<string, Try[]> {
  const byWord = new Map<string, Try[]>();
  let turn = 0;
  for (const { words = [], comebacks = [], startedOn, isReversed = false } of games) {
    const firstDay = dayNumberOf(startedOn);
    for (const played of words.concat(comebacks)) {
      const { word, on } = played;
      if (deck && !deck.entries.has(word)) continue;
      if (deck && isReversed !== deck.isReversed && deck.twoSided.has(word)) continue;
      const attempt = { played, day: on ? dayNumberOf(on) : firstDay, turn: turn++ };
      if (!byWord.get(word)?.push(attempt)) byWord.set(word, [attempt]);
    }
  }
  // A game may be resumed after a later one, and a journey west may turn the date back.
  for (const tries of byWord.values()) if (tries.length > 1) tries.sort((one, other) => one.day - other.day);
  return byWord;
}

/** Only spelling is a review: losing at Guess Master says nothing of whether a word can be spelt. */
export function progressIn(games: readonly Summary[], deck?: Deck): Map<string, Progress> {
  const sittings = games.filter(({ spell }) => spell);
  const progress = new Map<string, Progress>();
  for (const [word, tries] of triesIn(sittings, deck)) progress.set(word, scheduled(tries));
  return progress;
}

function scheduled(tries: readonly Try[]): Progress {
  let memory = NEW_WORD;
  let lastDay: number | undefined;
  for (const { played, day } of tries) {
    if (day !== lastDay) memory = memory.after(day - (lastDay ?? day), gradeOf(played));
    lastDay = day;
  }
  const { interval } = memory;
  return { state: interval >= DAYS_WHEN_KNOWN ? 'known' : 'learning', due: (lastDay ?? 0) + interval, tries };
}

function gradeOf({ wonOn, hard }: WordSummary): Grade {
  if (wonOn === undefined) return 'again';
  return hard ? 'hard' : 'good';
}
