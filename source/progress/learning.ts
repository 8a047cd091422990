import { isSpelling, type Mode } from '../engine/rules.ts';
import type { Entry } from '../engine/setup.ts';
import { type CalendarDate, dayNumberOf } from './dates.ts';
import type { Cards } from './deck.ts';
import { Memory, type Recall } from './schedule.ts';
import type { Summary, WordSummary } from './summary.ts';

/** This is how one player has done on a card that they have tried. */
export type Progress = {
  tries: number;
  /** This counts the tries that were right only with help, or nearly right. */
  helped: number;
  /** These are the tries that lost it, in order. */
  readonly misses: WordSummary[];
  /** This is higher for a card that was tried more lately. */
  turn: number;
  state: 'learning' | 'known';
  /** A card with no reviews is due on this day. `dueOf` gives the day for any card. */
  due?: number;
  memory: Memory;
  lastDay: number;
};

/** A batch holds the tries of one game on one day. */
type Batch = { readonly game: Summary; readonly day: number; readonly tries: readonly WordSummary[] };

const DAYS_WHEN_KNOWN = 7;
const NEW_WORD = new Memory();

/**
 * Works out one player's progress from their games in order. Only spelling moves the schedule, since a loss at Guess
 * Master says nothing of whether a word can be spelt. Nor does a try from a clock that was ahead.
 */
export function progressIn(
  games: readonly Summary[],
  cards: Cards,
  date: CalendarDate,
): Map<Entry, Progress> {
  const progress = new Map<Entry, Progress>();
  const today = dayNumberOf(date);
  let turn = 0;
  for (const { game, day, tries } of batchesOf(games, today)) {
    const cardOf = cards.cardsFor(game);
    for (const played of tries) {
      const card = cardOf(played);
      if (!card) continue;
      const word = progress.get(card) ?? untried();
      if (word.tries === 0) progress.set(card, word);
      countTry(word, played, turn++);
      if (isSpelling(game.mode)) schedule(word, gradeOf(played), game.mode, day, today);
    }
  }
  for (const word of progress.values()) word.state = stateOf(word);
  return progress;
}

function countTry(word: Progress, played: WordSummary, turn: number): void {
  word.tries++;
  word.turn = turn;
  if (played.wonOn === undefined) word.misses.push(played);
  else if (played.helped) word.helped++;
}

/** Only a day's first try counts, but practice that morning does not excuse a miss in the test. */
function schedule(word: Progress, grade: Recall, mode: Mode, day: number, today: number): void {
  word.due = today;
  if (day === word.lastDay) {
    if (mode === 'test' && grade === 'again') word.memory = word.memory.instead(grade);
    return;
  }
  if (day > today) return;
  word.memory = word.memory.after(word.memory === NEW_WORD ? 0 : day - word.lastDay, grade);
  word.lastDay = day;
}

function stateOf({ memory }: Progress): Progress['state'] {
  return memory !== NEW_WORD && memory.lasts(DAYS_WHEN_KNOWN) ? 'known' : 'learning';
}

/** Gives a day number. A card that has never been spelt has none. */
export function dueOf({ memory, lastDay, due }: Progress): number | undefined {
  return memory === NEW_WORD ? due : lastDay + memory.interval;
}

export function spellingIn(games: readonly Summary[]): Summary[] {
  return games.filter(({ mode }) => isSpelling(mode));
}

function untried(): Progress {
  return {
    tries: 0,
    helped: 0,
    misses: [],
    turn: 0,
    state: 'learning',
    due: undefined,
    memory: NEW_WORD,
    lastDay: 0,
  };
}

/** Sorts the tries by date, since a game may be resumed after a later one. Those from the future come first. */
function batchesOf(games: readonly Summary[], today: number): Batch[] {
  const batches = games.flatMap((game) => {
    const { words = [], comebacks, startedOn } = game;
    const all = comebacks ? words.concat(comebacks) : words;
    if (!all.some(({ forms, on }) => forms ?? on)) return { game, day: dayNumberOf(startedOn), tries: all };
    return all
      .flatMap(eachForm)
      .map((played) => ({ game, day: dayNumberOf(played.on ?? startedOn), tries: [played] }));
  });
  const placeOf = ({ day }: Batch): number => (day > today ? 0 : day);
  return batches.sort((one, other) => placeOf(one) - placeOf(other));
}

function eachForm({ forms, ...played }: WordSummary): WordSummary[] {
  return forms?.map((word) => ({ ...played, word, answer: undefined })) ?? [played];
}

function gradeOf({ wonOn, helped }: WordSummary): Recall {
  if (wonOn === undefined) return 'again';
  return helped ? 'hard' : 'good';
}
