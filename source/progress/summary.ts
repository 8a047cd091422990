import { type Contest, roundsOf } from '../engine/contest.ts';
import { answerOf, type Exam } from '../engine/exam.ts';
import { type Game, isOver, type Round } from '../engine/game.ts';
import { countedWords, isBlank, paperOf, papersOf } from '../engine/papers.ts';
import { isContest, isExam, type Played } from '../engine/played.ts';
import { hashOf } from '../engine/random.ts';
import { isSpelling, type Mode } from '../engine/rules.ts';
import { type Card, type Mark, setupFor } from '../engine/setup.ts';
import { finishedRounds, isTry, type Try, tryOf } from '../engine/tries.ts';
import type { CalendarDate } from './dates.ts';
import type { ListSource, Origin } from './origin.ts';
import { ERASED, peopleAmong, playerKey, recordedSeats, recordNames } from './players.ts';

export type WordSummary = {
  readonly word: string;
  /** This is left out for a word that was found, if it is just the word in small letters. */
  readonly written?: string;
  /** The try counts for the card of this word, in capitals, if that is not the word that was shown. */
  readonly answer?: string;
  /** If it counts for several cards, these are their words. */
  readonly forms?: readonly string[];
  /** This hash stands for the clue, which would treble the size of a long history. */
  readonly asked?: number;
  /** These two are kept for lost words only, which practice brings back. */
  readonly clue?: string;
  readonly also?: readonly string[];
  /** The word was found on this guess. A lost word has none. */
  readonly wonOn?: number;
  /** In spelling, this covers a word that was nearly right. */
  readonly helped?: true;
  /** This wrong spelling lost the word. */
  readonly typed?: string;
  /** This is the local date, if it is not the one on which the game began. */
  readonly on?: CalendarDate;
};

export type DroppedWord = WordSummary & { readonly round: number };

export type MarkedAnswer = {
  readonly word: string;
  readonly typed: string;
  readonly mark: Mark;
  readonly corrected?: true;
};

/** A summary holds what statistics and practice need of a stored game. It is small, since thousands are read at once. */
export type Summary = ListSource &
  Pick<Origin, 'kind' | 'startedAt' | 'startedOn' | 'date' | 'computer' | 'class'> & {
    readonly mode: Mode;
    readonly finished: boolean;
    readonly houseRules?: true;
    /** The player of a hosted game may never have sat at this keyboard. */
    readonly isHosted?: true;
    readonly language?: string;
    readonly players: readonly string[];
    readonly scores?: readonly number[];
    /** Outside a duel, these are the words that were played to their end. */
    readonly words?: readonly WordSummary[];
    /** In practice, these are the further tries at words that were missed. */
    readonly comebacks?: readonly WordSummary[];
    /** Only a test that has been collected has a paper. It has the teacher's corrections, and no word that was struck. */
    readonly paper?: readonly MarkedAnswer[];
    /** Nothing is written on the test's paper, so it has no mark and no tries. */
    readonly isBlank?: true;
    /** These words were dropped in this sitting, and have not been brought back. */
    readonly dropped?: readonly DroppedWord[];
    /** This is one list's part of a sitting that was on no one list. */
    readonly isPart?: true;
    /** A test or a sitting can be opened again by this ID. */
    readonly id?: string;
    /** Tests that were set on the same words have the same hash, whatever their order and whatever was struck. */
    readonly wordsHash?: number;
  };

export type PlayerRecord = { readonly name: string; readonly lastHere: CalendarDate };

type Dates = readonly (CalendarDate | undefined)[];

/** A race or a class's test is a game of their own for each player. */
export function summariesOf(played: Played, origin: Origin, roundDates: Dates = []): Summary[] {
  const names = recordNames(played, origin);
  if (isExam(played)) return paperSummaries(played, origin, names, roundDates);
  if (isContest(played))
    return recordedSeats(played, origin).map((seat) => ({
      ...commonTo('solo', played, origin),
      players: names.slice(seat, seat + 1),
      finished: played.isOver,
      words: racedWords(played, seat, roundDates),
    }));
  if (played.setup.mode === 'duel') return [duelSummary(played, origin, names)];
  if (!origin.lists) return [ownSummary(played, origin, names, roundDates)];
  // Each list's part is a game of its own, so that its tries count as if that list had been practised alone.
  const partOf = ({ list, language }: Card): string => `${list} ${language}`;
  const parts = new Map(played.setup.entries.map((card) => [partOf(card), card]));
  return Array.from(parts, ([part, card]) => ({
    ...ownSummary(
      played,
      { ...origin, ...origin.lists?.[card.list ?? -1] },
      names,
      roundDates,
      (other) => partOf(other) === part,
    ),
    language: setupFor(played.setup, card).language,
    isPart: true,
  }));
}

export function askedBy(clue: string | undefined): number | undefined {
  // In 30 bits it is a small integer to V8, and needs no memory of its own.
  return clue ? hashOf(clue) >>> 2 : undefined;
}

export function writtenOf({ word, written }: Pick<WordSummary, 'word' | 'written'>): string {
  return written ?? word.toLowerCase();
}

/** Gives the seats of the people whose record a game is in. */
export function namedSeats(game: Summary): number[] {
  return peopleAmong(game.players, game).flatMap((name, seat) => (name === ERASED ? [] : seat));
}

export function seatOf(game: Summary, player: string): number | undefined {
  const key = playerKey(player);
  return namedSeats(game).find((seat) => playerKey(game.players[seat] ?? '') === key);
}

/** With no name, it gives every game. */
export function gamesOf(history: readonly Summary[], player: string | undefined): readonly Summary[] {
  return player === undefined ? history : history.filter((game) => seatOf(game, player) !== undefined);
}

/** Whoever played last comes first, as they last wrote their name. `history` is oldest first. */
export function recordsIn(history: readonly Summary[]): PlayerRecord[] {
  const seen = new Set<string>();
  const records = new Map<string, PlayerRecord>();
  for (const game of history.toReversed()) {
    for (const name of namedSeats(game).map((seat) => game.players[seat] ?? '')) {
      if (!seen.has(name) && !records.has(playerKey(name)))
        records.set(playerKey(name), { name, lastHere: game.startedOn });
      seen.add(name);
    }
  }
  return [...records.values()];
}

export function namesIn(history: readonly Summary[]): string[] {
  return recordsIn(history).map(({ name }) => name);
}

function duelSummary(game: Game, origin: Origin, names: readonly string[]): Summary {
  const { kind, startedAt, startedOn, computer, erased } = origin;
  const stays = (_: unknown, seat: number): boolean => !game.removed.includes(seat);
  const players = names.map((name, seat) => (erased?.includes(seat) ? ERASED : name)).filter(stays);
  const finished = isOver(game) && !game.endedEarly && players.length > 1;
  return {
    mode: 'duel',
    kind,
    startedAt,
    startedOn,
    computer,
    class: origin.class,
    finished,
    players,
    scores: game.scores.filter(stays),
  };
}

function ownSummary(
  game: Game,
  origin: Origin,
  players: readonly string[],
  roundDates: Dates,
  includes = (_: Card): boolean => true,
): Summary {
  const { mode, entries } = game.setup;
  const words: WordSummary[] = [];
  const comebacks: WordSummary[] = [];
  const dropped: DroppedWord[] = [];
  for (const [place, round] of finishedRounds(game).entries()) {
    if (!includes(round.entry)) continue;
    const summary = roundSummary(round, mode, roundDates[place]);
    if (round.drop === 'dropped') dropped.push({ ...summary, clue: round.entry.clue, round: place });
    if (isTry(round)) (place < entries.length ? words : comebacks).push(summary);
  }
  return {
    ...commonTo(mode, game, origin),
    players,
    finished: isOver(game) && !game.endedEarly,
    words,
    comebacks: comebacks.length > 0 ? comebacks : undefined,
    dropped: dropped.length > 0 ? dropped : undefined,
  };
}

function racedWords(contest: Contest, seat: number, roundDates: Dates): WordSummary[] {
  return roundsOf(contest).flatMap(({ boards }, place) => {
    const round = boards[seat]?.round;
    return round?.outcome ? roundSummary(round, 'solo', roundDates[place]) : [];
  });
}

function paperSummaries(exam: Exam, origin: Origin, names: readonly string[], roundDates: Dates): Summary[] {
  const { setup, isCollected } = exam;
  const counted = countedWords(exam);
  const common = { ...commonTo('test', exam, origin), wordsHash: wordsHashOf(setup) };
  const seats = papersOf(exam).filter((seat) => !origin.erased?.includes(seat));
  return seats.map((seat) => {
    const paper = paperOf(exam, seat, counted);
    const hasAnswers = !isBlank(exam, seat);
    // A draft is private to its pupil until the papers are collected.
    const tries = paper.filter(
      ({ word, wasTried }) => hasAnswers && (isCollected ? wasTried : answerOf(exam, seat, word).isEntered),
    );
    return {
      ...common,
      players: names.slice(seat, seat + 1),
      finished: isCollected && (setup.mode === 'class-test' || tries.length === counted.length),
      words: tries.map((tried) => wordSummary(tried, 1, roundDates[tried.word])),
      paper: isCollected ? paper.map(answerIn) : undefined,
      isBlank: !hasAnswers || undefined,
    };
  });
}

function commonTo(mode: Mode, { setup }: Played, origin: Origin): Omit<Summary, 'players' | 'finished'> {
  const { kind, startedAt, startedOn, date, file, choice, pack, isReversed } = origin;
  const houseRules = Object.values(setup.rules).includes(true) || undefined;
  const list = (isSpelling(mode) || file !== undefined) && { file, choice, pack, isReversed };
  return {
    mode,
    kind,
    startedAt,
    startedOn,
    date,
    language: setup.language,
    houseRules,
    class: origin.class,
    isHosted: origin.hostSeats && true,
    ...list,
  };
}

function roundSummary(round: Round, mode: Mode, on?: CalendarDate): WordSummary {
  const wonOn = round.moves.at(-1)?.guessNumber ?? 0;
  if (mode === 'spell') return wordSummary(tryOf(round), wonOn, on);
  // In Guess Master a wrong word is no misspelling, and only a hint is help.
  const summary = wordSummary({ ...tryOf(round), typed: undefined }, wonOn, on);
  return { ...summary, helped: round.hints > 0 || undefined };
}

function wordSummary({ entry, mark, typed, isHelped }: Try, wonOn: number, on?: CalendarDate): WordSummary {
  const { word, written, clue, also } = entry;
  const isLost = mark === 'wrong';
  return {
    word,
    written: isLost || written !== word.toLowerCase() ? written : undefined,
    asked: askedBy(clue),
    ...(isLost ? { clue, also, typed } : { wonOn }),
    helped: (!isLost && (isHelped || mark === 'nearly')) || undefined,
    on,
  };
}

function answerIn({ entry, typed = '', mark, isCorrected }: Try): MarkedAnswer {
  return { word: entry.word, typed, mark, ...(isCorrected && { corrected: true }) };
}

export function wordsHashOf({ entries }: Pick<Exam['setup'], 'entries'>): number {
  const words = entries.map(({ word }) => word).sort();
  return hashOf(words.join('\n')) >>> 2;
}
