import { type CalendarDate, dateOfDay, dayNumberOf } from './dates.ts';
import { type Deck, type Progress, progressIn, type Try, triesIn } from './learning.ts';
import { practiceCardsOf } from './lost-words.ts';
import { playerKey } from './players.ts';
import type { Summary } from './summary.ts';

export type PlayerReport = {
  readonly name: string;
  /** The list's words, or else those that this player has missed. */
  readonly words: readonly string[];
  /** A new word has none. */
  readonly progress: ReadonlyMap<string, Progress>;
  readonly known: number;
};

/** Printed as it is by `report --json`: keys may be added, but none renamed or removed. */
export type ReportRow = {
  readonly player: string;
  readonly word: string;
  readonly state: 'new' | Progress['state'];
  readonly tries: number;
  readonly misses: number;
  readonly due?: CalendarDate;
  readonly lastWrong?: string;
};

export type MissedWord = {
  readonly word: string;
  misses: number;
  readonly players: Set<string>;
  /** How often each wrong spelling was typed. */
  readonly spellings: Map<string, number>;
};

const WORDS_MOST_MISSED = 10;

/** Everyone who has begun the deck or missed a word, by name. `history` is oldest first. */
export function reportOf(history: readonly Summary[], deck: Deck | undefined): PlayerReport[] {
  const byPlayer = new Map<string, Summary[]>();
  for (const game of history) {
    if (game.mode === 'duel' || game.kind === 'challenge') continue;
    const key = playerKey(game.players[0] ?? '');
    if (!byPlayer.get(key)?.push(game)) byPlayer.set(key, [game]);
  }
  return [...byPlayer]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, games]) => playerReport(games[0]?.players[0] ?? '', games, deck))
    .filter(({ progress }) => progress.size > 0);
}

export function playerReport(name: string, games: readonly Summary[], deck: Deck | undefined): PlayerReport {
  const progress = deck ? progressIn(games, deck) : missedIn(games);
  let known = 0;
  for (const { state } of progress.values()) if (state === 'known') known++;
  return { name, words: [...(deck?.entries ?? progress).keys()], progress, known };
}

export function rowsOf({ name: player, words, progress }: PlayerReport): ReportRow[] {
  return words.map((word): ReportRow => {
    const tried = progress.get(word);
    if (!tried) return { player, word, state: 'new', tries: 0, misses: 0 };
    const { state, tries, due } = tried;
    const misses = tries.filter(isMiss);
    return {
      player,
      word,
      state,
      tries: tries.length,
      misses: misses.length,
      due: due === undefined ? undefined : dateOfDay(due),
      lastWrong: misses.findLast(({ played }) => played.typed)?.played.typed,
    };
  });
}

/** Across players, the most missed first. */
export function mostMissedOf(players: readonly PlayerReport[]): MissedWord[] {
  const missed = new Map<string, MissedWord>();
  for (const { name, progress } of players) {
    for (const { tries } of progress.values()) {
      for (const attempt of tries) {
        if (!isMiss(attempt)) continue;
        const { word, typed } = attempt.played;
        const tally = missed.get(word) ?? { word, misses: 0, players: new Set(), spellings: new Map() };
        missed.set(word, tally);
        tally.misses++;
        tally.players.add(name);
        if (typed) tally.spellings.set(typed, (tally.spellings.get(typed) ?? 0) + 1);
      }
    }
  }
  return [...missed.values()]
    .sort((one, other) => other.misses - one.misses || other.players.size - one.players.size)
    .slice(0, WORDS_MOST_MISSED);
}

/** A word that was lost at Guess Master and has never been spelt keeps the schedule of lost words. */
function missedIn(games: readonly Summary[]): Map<string, Progress> {
  const spelt = progressIn(games);
  const cards = new Map(practiceCardsOf(games).map(({ entry, due }) => [entry.word, dayNumberOf(due)]));
  const missed = new Map<string, Progress>();
  for (const [word, tries] of triesIn(games)) {
    if (!tries.some(isMiss)) continue;
    const due = cards.get(word);
    missed.set(word, { state: due === undefined ? 'known' : 'learning', due, ...spelt.get(word), tries });
  }
  return missed;
}

function isMiss({ played }: Try): boolean {
  return played.wonOn === undefined;
}
