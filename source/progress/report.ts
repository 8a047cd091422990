import { isSpelling } from '../engine/rules.ts';
import type { Entry } from '../engine/setup.ts';
import { pointsOn } from '../engine/tries.ts';
import { type CalendarDate, dayNumberOf } from './dates.ts';
import { type Deck, droppedIn, PlayedCards } from './deck.ts';
import { type Progress, progressIn, spellingIn } from './learning.ts';
import { lostWordsIn } from './lost-words.ts';
import { byName, playerKey } from './players.ts';
import type { Answer, Summary, WordSummary } from './summary.ts';

/** This is the teacher's report. With no list, it covers every word that was missed. */
export type Report = {
  readonly list?: string;
  readonly players: readonly PlayerReport[];
  readonly mostMissed: readonly MissedWord[];
  /** A report on marks has these in place of the players and the words. */
  readonly tests?: readonly TestRecord[];
};

export type PlayerReport = {
  readonly name: string;
  /** These are the list's cards, or else those that this player has missed. */
  readonly cards: readonly Entry[];
  /** A new card has none. */
  readonly progress: ReadonlyMap<Entry, Progress>;
  readonly known: number;
  /** The player has dropped these, so they are not among the cards. */
  readonly dropped: readonly Entry[];
};

export type MissedWord = {
  readonly word: string;
  readonly misses: number;
  readonly players: readonly string[];
  /** This counts how often each wrong spelling was typed. */
  readonly spellings: ReadonlyMap<string, number>;
};

/** `report --tests --json` prints this as it is: keys may be added, but none renamed or removed. */
export type TestRecord = {
  readonly date: CalendarDate;
  readonly player: string;
  readonly mark: number;
  readonly outOf: number;
  readonly answers: readonly Answer[];
};

const WORDS_MOST_MISSED = 10;
/** This many words may be on two lists by chance. */
const SHARED_BY_CHANCE = 2;

/** Reports on everyone who has begun the deck or, with none, missed a word. `history` is oldest first. */
export function reportOf(
  history: readonly Summary[],
  deck: Deck | undefined,
  today: CalendarDate,
): PlayerReport[] {
  const byPlayer = new Map<string, Summary[]>();
  for (const game of deck ? spellingIn(history) : history) {
    if (game.mode === 'duel' || game.kind === 'challenge') continue;
    const key = playerKey(game.players[0] ?? '');
    if (!byPlayer.get(key)?.push(game)) byPlayer.set(key, [game]);
  }
  const played = new PlayedCards();
  return [...byPlayer]
    .sort(([one], [other]) => byName(one, other))
    .flatMap(([, games]) => {
      const progress = deck ? progressIn(games, deck, today) : missedIn(games, played, today);
      const isByChance =
        deck && progress.size <= SHARED_BY_CHANCE && !games.some((game) => isWhollyOn(deck, game));
      const dropped = droppedIn(games, deck ?? played);
      const hasBegun = dropped.size > 0 || (progress.size > 0 && !isByChance);
      return hasBegun ? playerReport(games[0]?.players[0] ?? '', deck, progress, dropped) : [];
    });
}

export function playerReport(
  name: string,
  deck: Deck | undefined,
  progress: Map<Entry, Progress>,
  dropped: ReadonlySet<Entry> = new Set(),
): PlayerReport {
  for (const card of dropped) progress.delete(card);
  let known = 0;
  for (const { state } of progress.values()) if (state === 'known') known++;
  const all = deck?.cards ?? [...progress.keys()];
  const cards = dropped.size > 0 ? all.filter((card) => !dropped.has(card)) : all;
  return { name, cards, progress, known, dropped: [...dropped] };
}

/** Adds up all the players' misses. The most missed word comes first. */
export function mostMissedOf(players: readonly PlayerReport[]): MissedWord[] {
  const counts = new Map<Entry, number>();
  for (const { progress } of players) {
    progress.forEach(({ misses }, card) => {
      if (misses.length > 0) counts.set(card, (counts.get(card) ?? 0) + misses.length);
    });
  }
  const worst = [...counts].sort(([, one], [, other]) => other - one).slice(0, WORDS_MOST_MISSED);
  return worst.map(([card, misses]) => {
    const missesOf = ({ progress }: PlayerReport): WordSummary[] => progress.get(card)?.misses ?? [];
    const spellings = new Map<string, number>();
    for (const { typed } of players.flatMap(missesOf))
      if (typed) spellings.set(typed, (spellings.get(typed) ?? 0) + 1);
    const names = players.filter((player) => missesOf(player).length > 0).map(({ name }) => name);
    return { word: card.word, misses, players: names, spellings };
  });
}

/** Finds the tests on a list, or with no list every test, oldest first. */
export function testsIn(history: readonly Summary[], deck: Deck | undefined): TestRecord[] {
  return history.flatMap((game) => {
    const { paper: answers, startedOn: date, players } = game;
    if (!answers || (deck && !isMostlyOn(deck, game))) return [];
    return { date, player: players[0] ?? '', mark: pointsOn(answers), outOf: answers.length, answers };
  });
}

function isWhollyOn(deck: Deck, game: Summary): boolean {
  const { words = [] } = game;
  const cardOf = deck.cardsFor(game);
  return deck.isFromSamePlace(game) ? words.some(cardOf) : words.length > 0 && words.every(cardOf);
}

/** A file may hold this week's words today and next week's tomorrow, so its name alone will not do. */
function isMostlyOn(deck: Deck, game: Summary): boolean {
  const { words = [] } = game;
  const shared = words.filter(deck.cardsFor(game)).length;
  return isWhollyOn(deck, game)
    ? shared >= words.length / 2
    : shared > Math.max(SHARED_BY_CHANCE, words.length / 2);
}

/** A word that was lost at Guess Master and has never been spelt keeps the schedule of lost words. */
function missedIn(games: readonly Summary[], cards: PlayedCards, today: CalendarDate): Map<Entry, Progress> {
  const missed = new Map([...progressIn(games, cards, today)].filter(([, { misses }]) => misses.length > 0));
  const lost = lostWordsIn(
    games.filter(({ mode }) => !isSpelling(mode)),
    today,
  );
  const dates = new Map(lost.map(({ entry, due }) => [`${entry.word} ${entry.clue}`, dayNumberOf(due)]));
  for (const [card, progress] of missed) {
    if (progress.due !== undefined) continue;
    const due = dates.get(`${card.word} ${card.clue}`);
    missed.set(card, { ...progress, due, state: due === undefined ? 'known' : 'learning' });
  }
  return missed;
}
