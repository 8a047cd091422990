import { dayNumberOf } from './dates.ts';
import { type Deck, type Progress, progressIn } from './learning.ts';
import { practiceCardsOf } from './lost-words.ts';
import { playerKey } from './players.ts';
import type { Summary, WordSummary } from './summary.ts';

export type PlayerReport = {
  readonly name: string;
  /** The list's words, or else those that this player has missed. */
  readonly words: readonly string[];
  /** A new word has none. */
  readonly progress: ReadonlyMap<string, Progress>;
  readonly known: number;
};

export type MissedWord = {
  readonly word: string;
  readonly misses: number;
  readonly players: readonly string[];
  /** How often each wrong spelling was typed. */
  readonly spellings: ReadonlyMap<string, number>;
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
  return { name, words: deck?.words ?? [...progress.keys()], progress, known };
}

/** Across players, the most missed first. */
export function mostMissedOf(players: readonly PlayerReport[]): MissedWord[] {
  const counts = new Map<string, number>();
  for (const { progress } of players) {
    progress.forEach(({ misses }, word) => {
      if (misses.length > 0) counts.set(word, (counts.get(word) ?? 0) + misses.length);
    });
  }
  const worst = [...counts].sort(([, one], [, other]) => other - one).slice(0, WORDS_MOST_MISSED);
  return worst.map(([word, misses]) => {
    const missesOf = ({ progress }: PlayerReport): WordSummary[] => progress.get(word)?.misses ?? [];
    const spellings = new Map<string, number>();
    for (const { typed } of players.flatMap(missesOf))
      if (typed) spellings.set(typed, (spellings.get(typed) ?? 0) + 1);
    const names = players.filter((player) => missesOf(player).length > 0).map(({ name }) => name);
    return { word, misses, players: names, spellings };
  });
}

/** A word that was lost at Guess Master and has never been spelt keeps the schedule of lost words. */
function missedIn(games: readonly Summary[]): Map<string, Progress> {
  const missed = new Map([...progressIn(games)].filter(([, { misses }]) => misses.length > 0));
  const cards = practiceCardsOf(games.filter(({ spell }) => !spell));
  const dates = new Map(cards.map(({ entry, due }) => [entry.word, dayNumberOf(due)]));
  for (const [word, progress] of missed) {
    if (progress.due !== undefined) continue;
    const due = dates.get(word);
    missed.set(word, { ...progress, due, state: due === undefined ? 'known' : 'learning' });
  }
  return missed;
}
