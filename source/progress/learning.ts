import { formsOf } from '../engine/answers.ts';
import { isSpelling } from '../engine/rules.ts';
import type { Entry } from '../engine/setup.ts';
import { type CalendarDate, dayNumberOf } from './dates.ts';
import type { Cards } from './deck.ts';
import { type Grade, Memory } from './schedule.ts';
import type { Summary, WordSummary } from './summary.ts';

/** One player's way with a card that they have tried. */
export type Progress = {
  tries: number;
  /** The tries that were right only with help, or nearly right. */
  helped: number;
  /** The tries that lost it, in order. */
  readonly misses: WordSummary[];
  /** Higher for a card that was tried more lately. */
  turn: number;
  state: 'learning' | 'known';
  /** When it is due if it has no reviews to go by: see `dueOf`. */
  due?: number;
  memory: Memory;
  lastDay: number;
};

/** The tries of one game on one day. */
type Stint = { readonly game: Summary; readonly day: number; readonly tries: readonly WordSummary[] };

const DAYS_WHEN_KNOWN = 7;
const NEW_WORD = new Memory();

/**
 * One player's progress, from their games in order. Only spelling moves the schedule, since a loss at Guess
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
  for (const { game, day, tries } of stintsOf(games, today)) {
    const cardOf = cards.cardsFor(game);
    const isSpelt = isSpelling(game.mode);
    for (const played of tries) {
      const card = cardOf(played);
      if (!card) continue;
      const word = progress.get(card) ?? untried();
      if (word.tries === 0) progress.set(card, word);
      word.tries++;
      word.turn = turn++;
      if (played.wonOn === undefined) word.misses.push(played);
      else if (played.helped) word.helped++;
      if (!isSpelt) continue;
      word.due = today;
      // The day's first try counts, but practice that morning does not excuse a miss in the test.
      if (day === word.lastDay && game.mode === 'test' && gradeOf(played) === 'again')
        word.memory = word.memory.instead('again');
      if (day === word.lastDay || day > today) continue;
      word.memory = word.memory.after(word.memory === NEW_WORD ? 0 : day - word.lastDay, gradeOf(played));
      word.lastDay = day;
    }
  }
  for (const word of progress.values())
    if (word.memory !== NEW_WORD && word.memory.lasts(DAYS_WHEN_KNOWN)) word.state = 'known';
  return progress;
}

/** A day number. A card that has never been spelt has none. */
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

/** In order of date, since a game may be resumed after a later one. Those from the future come first. */
function stintsOf(games: readonly Summary[], today: number): Stint[] {
  const stints = games.flatMap((game) => {
    const { words = [], comebacks, startedOn } = game;
    const all = comebacks ? words.concat(comebacks) : words;
    if (!all.some(({ answer, on }) => answer ?? on)) return { game, day: dayNumberOf(startedOn), tries: all };
    return all
      .flatMap(eachForm)
      .map((played) => ({ game, day: dayNumberOf(played.on ?? startedOn), tries: [played] }));
  });
  const placeOf = ({ day }: Stint): number => (day > today ? 0 : day);
  return stints.sort((one, other) => placeOf(one) - placeOf(other));
}

/** In 1.1 a bare `busy/business` was one word, and it is now a card for each. */
function eachForm(played: WordSummary): WordSummary[] {
  if (!played.answer || played.asked) return [played];
  return formsOf(played.word.toLowerCase()).map((form) => ({
    ...played,
    word: form.toUpperCase(),
    answer: undefined,
  }));
}

function gradeOf({ wonOn, helped }: WordSummary): Grade {
  if (wonOn === undefined) return 'again';
  return helped ? 'hard' : 'good';
}
