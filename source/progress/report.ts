import { isSpelling } from '../engine/rules.ts';
import type { Entry } from '../engine/setup.ts';
import { pointsOn } from '../engine/tries.ts';
import { type CalendarDate, dayNumberOf } from './dates.ts';
import { type Deck, droppedIn, PlayedCards } from './deck.ts';
import { type Progress, progressIn, spellingIn } from './learning.ts';
import { lostWordsIn } from './lost-words.ts';
import type { ListSource } from './origin.ts';
import { byName, playerKey } from './players.ts';
import type { MarkedAnswer, Summary, WordSummary } from './summary.ts';

/** This is the teacher's report. With no list, it covers every word that was missed. */
export type Report = {
  readonly list?: string;
  readonly class?: string;
  readonly players: readonly PlayerReport[];
  readonly mostMissed: readonly MissedWord[];
  /** A report on marks has these in place of the players and the words. */
  readonly tests?: readonly TestPaper[];
  readonly unfinished: readonly UnfinishedTest[];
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
  readonly answers: readonly MarkedAnswer[];
  readonly list: string;
  readonly class?: string;
  /** Nothing at all was written, so the mark counts for nothing. */
  readonly blank?: true;
};

/** Two papers on the same words have the same hash. The `id` is that of the saved test. */
export type TestPaper = TestRecord & Pick<Summary, 'id' | 'wordsHash'>;

/** This test has answers, but its papers have not been collected. */
export type UnfinishedTest = Pick<TestPaper, 'id' | 'date' | 'list' | 'class'> & {
  readonly players: string[];
};

/** Names the list that a game was on. */
type ListTitle = (source: ListSource) => string;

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

/** Finds the papers on a list, or with no list every paper, oldest first. */
export function testsIn(
  history: readonly Summary[],
  deck: Deck | undefined,
  titleOf: ListTitle,
): TestPaper[] {
  const onList = testIdsOn(history, deck);
  return history.flatMap((game) => {
    const { id, wordsHash, paper: answers, startedOn: date, players, isBlank: blank } = game;
    if (!answers || !onList.has(id)) return [];
    const marks = { mark: pointsOn(answers), outOf: answers.length, answers };
    return {
      date,
      player: players[0] ?? '',
      ...marks,
      list: titleOf(game),
      class: game.class,
      blank,
      id,
      wordsHash,
    };
  });
}

/** Finds the tests that are in no report until they are collected, oldest first. */
export function unfinishedIn(
  history: readonly Summary[],
  deck: Deck | undefined,
  titleOf: ListTitle,
): UnfinishedTest[] {
  const open = history.filter(({ mode, paper, isBlank }) => mode === 'test' && !paper && !isBlank);
  const tests = new Map<string | undefined, UnfinishedTest>();
  for (const game of open) {
    const { id, startedOn: date, players } = game;
    // What has only been typed is private until it is collected, so such a test is known by its list alone.
    if (deck && !deck.isFromSamePlace(game) && !isMostlyOn(deck, game)) continue;
    const test = tests.get(id) ?? { id, date, list: titleOf(game), class: game.class, players: [] };
    test.players.push(...players);
    tests.set(id, test);
  }
  return [...tests.values()];
}

/** A blank paper or a latecomer's has few words of its own, so a whole test is on a list if any of its papers is. */
function testIdsOn(history: readonly Summary[], deck: Deck | undefined): Set<string | undefined> {
  const ids = new Set<string | undefined>();
  for (const game of history)
    if (game.paper && !ids.has(game.id) && (!deck || (!game.isBlank && isMostlyOn(deck, game))))
      ids.add(game.id);
  return ids;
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
