import type { Entry } from '../engine/setup.ts';
import { type CalendarDate, dateOfDay } from './dates.ts';
import { dueOf, type Progress } from './learning.ts';
import type { PlayerReport, Report } from './report.ts';

/** `report --json` prints this as it is: keys may be added, but none renamed or removed. */
export type ReportRow = {
  readonly player: string;
  readonly word: string;
  readonly state: 'new' | Progress['state'];
  readonly tries: number;
  readonly misses: number;
  readonly due?: CalendarDate;
  readonly lastWrong?: string;
  readonly helped: number;
  readonly clue?: string;
};

/** These count a player's cards in each state, or the columns that each state takes in a bar. */
export type Shares = { readonly known: number; readonly learning: number; readonly new: number };

export type WeakWord = { readonly word: string; readonly lastWrong?: string };

const MOST_ROWS_TO_READ = 200;

export function sharesOf({ cards, progress, known }: PlayerReport): Shares {
  return { known, learning: progress.size - known, new: cards.length - progress.size };
}

/** Divides a bar's columns among the states. A state with any word at all takes at least one. */
export function barOf(player: PlayerReport, width: number): Shares {
  const { known, learning, new: fresh } = sharesOf(player);
  const columns = [known, learning, fresh].map((count) =>
    Math.ceil((count / (player.cards.length || 1)) * width),
  );
  const over = columns.reduce((sum, count) => sum + count, -width);
  const widest = columns.indexOf(Math.max(...columns));
  const [first = 0, second = 0, third = 0] = columns.with(widest, Math.max(...columns) - over);
  return { known: first, learning: second, new: third };
}

/** A short report can list each player's words one by one. */
export function isShort({ players }: Report): boolean {
  return players.reduce((rows, { cards }) => rows + cards.length, 0) <= MOST_ROWS_TO_READ;
}

/** Gives one row at a time, since there is a row for every player and every word. */
export function* rowsOf(players: readonly PlayerReport[]): Generator<ReportRow> {
  for (const { name, cards, progress } of players)
    for (const card of cards) yield rowOf(name, card, progress.get(card));
}

function rowOf(player: string, { word, clue }: Entry, tried: Progress | undefined): ReportRow {
  if (!tried) return { player, word, state: 'new', tries: 0, misses: 0, helped: 0, clue };
  const { state, tries, misses, helped } = tried;
  const due = dueOf(tried);
  return {
    player,
    word,
    state,
    tries,
    misses: misses.length,
    due: due === undefined ? undefined : dateOfDay(due),
    lastWrong: lastWrongOf(tried),
    helped,
    clue,
  };
}

/** Finds the words that a player has missed and is still learning, the most missed first. */
export function weakWordsOf({ progress }: PlayerReport): WeakWord[] {
  return [...progress]
    .filter(([, { state, misses }]) => state === 'learning' && misses.length > 0)
    .sort(([, one], [, other]) => other.misses.length - one.misses.length)
    .map(([{ word }, tried]) => ({ word, lastWrong: lastWrongOf(tried) }));
}

function lastWrongOf({ misses }: Progress): string | undefined {
  return misses.findLast(({ typed }) => typed)?.typed;
}
