import type { Entry } from '../engine/setup.ts';
import { dayNumberOf } from './dates.ts';
import { type Grade, Memory } from './schedule.ts';
import type { Summary, WordSummary } from './summary.ts';

/** Words to learn, each once and in their file's order. */
export type Deck = {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly words: readonly string[];
  /** The words come from a later column than their clues. */
  readonly isReversed: boolean;
};

/** One player's way with a word that they have tried. */
export type Progress = {
  tries: number;
  /** The tries that were right only with help. */
  helped: number;
  /** The tries that lost it, in order. */
  readonly misses: WordSummary[];
  /** Higher for a word that was tried more lately. */
  turn: number;
  state: 'learning' | 'known';
  /** A day number. A lost word that has been won back has none. */
  due?: number;
};

type Reviewed = Progress & { memory: Memory; lastDay: number };

/** The tries of one game on one day. */
type Stint = { readonly game: Summary; readonly day: number; readonly tries: readonly WordSummary[] };

const DAYS_WHEN_KNOWN = 7;
const NEW_WORD = new Memory();

export function deckOf(list: readonly Entry[], isReversed = false): Deck {
  const entries = new Map<string, Entry>();
  for (const entry of list) if (!entries.has(entry.word)) entries.set(entry.word, entry);
  return { entries, words: [...entries.keys()], isReversed };
}

/** Words that are among the clues too, such as HOTEL. Only the direction tells their two records apart. */
function twoSidedIn({ entries }: Deck): Set<string> {
  const twoSided = new Set<string>();
  for (const { word, clue = '' } of entries.values()) {
    const back = clue.toUpperCase();
    if (entries.has(back)) twoSided.add(back);
    if (back.includes(word.toUpperCase())) twoSided.add(word);
  }
  return twoSided;
}

/**
 * One player's progress, from their games in order. Only spelling is a review, since a loss at Guess Master
 * says nothing of whether a word can be spelt. With no deck, every game still counts towards tries and misses.
 */
export function progressIn(games: readonly Summary[], deck?: Deck): Map<string, Progress> {
  const progress = new Map<string, Reviewed>();
  let turn = 0;
  let twoSided: Set<string> | undefined;
  for (const { game, day, tries } of stintsOf(deck ? games.filter(({ spell }) => spell) : games)) {
    const isOtherWay = deck && !!game.isReversed !== deck.isReversed;
    if (isOtherWay) twoSided ??= twoSidedIn(deck);
    for (const played of tries) {
      let word = progress.get(played.word);
      if ((isOtherWay && twoSided?.has(played.word)) || (!word && deck && !deck.entries.has(played.word)))
        continue;
      if (!word) {
        word = {
          tries: 0,
          helped: 0,
          misses: [],
          turn,
          state: 'learning',
          due: undefined,
          memory: NEW_WORD,
          lastDay: 0,
        };
        progress.set(played.word, word);
      }
      word.tries++;
      if (played.hard) word.helped++;
      word.turn = turn++;
      if (played.wonOn === undefined) word.misses.push(played);
      if (!game.spell || day === word.lastDay) continue;
      word.memory = word.memory.after(word.memory === NEW_WORD ? 0 : day - word.lastDay, gradeOf(played));
      word.lastDay = day;
    }
  }
  for (const word of progress.values()) {
    if (word.memory === NEW_WORD) continue;
    word.due = word.lastDay + word.memory.interval;
    if (word.memory.interval >= DAYS_WHEN_KNOWN) word.state = 'known';
  }
  return progress;
}

/** In order of date: a game may be resumed after a later one, and a journey west may turn the date back. */
function stintsOf(games: readonly Summary[]): Stint[] {
  const stints = games.flatMap((game) => {
    const { words = [], comebacks, startedOn } = game;
    const tries = comebacks ? words.concat(comebacks) : words;
    if (!tries.some(({ on }) => on)) return { game, day: dayNumberOf(startedOn), tries };
    return tries.map((played) => ({ game, day: dayNumberOf(played.on ?? startedOn), tries: [played] }));
  });
  return stints.sort((one, other) => one.day - other.day);
}

function gradeOf({ wonOn, hard }: WordSummary): Grade {
  if (wonOn === undefined) return 'again';
  return hard ? 'hard' : 'good';
}
