import { type Contest, roundsOf } from '../engine/contest.ts';
import { type Game, isOver, type Round } from '../engine/game.ts';
import { isContest, type Played } from '../engine/played.ts';
import { hashOf } from '../engine/random.ts';
import { isSpelling, type Mode } from '../engine/rules.ts';
import type { Mark } from '../engine/setup.ts';
import { finishedRounds, paperIn, paperOf, type Try, tryOf } from '../engine/tries.ts';
import type { CalendarDate } from './dates.ts';
import type { ListSource, Origin } from './origin.ts';
import { ERASED, peopleAmong, playerKey, recordedSeats } from './players.ts';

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

export type Answer = { readonly word: string; readonly typed: string; readonly mark: Mark };

/** A summary holds what statistics and practice need of a stored game. It is small, since thousands are read at once. */
export type Summary = ListSource &
  Pick<Origin, 'kind' | 'startedAt' | 'startedOn' | 'date' | 'computer'> & {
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
    /** Only a test that is over has a paper. */
    readonly paper?: readonly Answer[];
  };

type Dates = readonly (CalendarDate | undefined)[];

/** A race or a class's test is a game of their own for each player. */
export function summariesOf(played: Played, origin: Origin, roundDates: Dates = []): Summary[] {
  if (isContest(played))
    return recordedSeats(played, origin).map((seat) => seatSummary(played, seat, origin, roundDates));
  return [
    played.setup.mode === 'duel' ? duelSummary(played, origin) : ownSummary(played, origin, roundDates),
  ];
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
export function namesIn(history: readonly Summary[]): string[] {
  const latestFirst = history
    .toReversed()
    .flatMap((game) => namedSeats(game).map((seat) => game.players[seat] ?? ''));
  const names = new Map<string, string>();
  for (const name of new Set(latestFirst)) if (!names.has(playerKey(name))) names.set(playerKey(name), name);
  return [...names.values()];
}

function duelSummary(game: Game, { kind, startedAt, startedOn, computer, erased }: Origin): Summary {
  const stays = (_: unknown, seat: number): boolean => !game.removed.includes(seat);
  const players = game.setup.players
    .map((name, seat) => (erased?.includes(seat) ? ERASED : name))
    .filter(stays);
  const finished = isOver(game) && !game.endedEarly && players.length > 1;
  return {
    mode: 'duel',
    kind,
    startedAt,
    startedOn,
    computer,
    finished,
    players,
    scores: game.scores.filter(stays),
  };
}

function ownSummary(game: Game, origin: Origin, roundDates: Dates): Summary {
  const { mode, players, entries } = game.setup;
  const tries = finishedRounds(game).map((round, place) => wordSummary(round, mode, roundDates[place]));
  return {
    ...commonTo(mode, game, origin),
    players,
    finished: isOver(game) && !game.endedEarly,
    words: tries.slice(0, entries.length),
    comebacks: tries.length > entries.length ? tries.slice(entries.length) : undefined,
    paper: mode === 'test' && isOver(game) ? answersOn(paperOf(game)) : undefined,
  };
}

function seatSummary(contest: Contest, seat: number, origin: Origin, roundDates: Dates): Summary {
  const { players } = contest.setup;
  const mode = contest.setup.mode === 'race' ? 'solo' : 'test';
  const words = roundsOf(contest).flatMap(({ boards, isShown }, place) => {
    const round = boards[seat]?.round;
    // A pupil who was there and gave no answer has skipped the word.
    return round && (round.outcome || (isShown && mode === 'test'))
      ? wordSummary(round, mode, roundDates[place])
      : [];
  });
  const hasPaper = mode === 'test' && contest.isOver && words.length > 0;
  return {
    ...commonTo(mode, contest, origin),
    players: players.slice(seat, seat + 1),
    finished: contest.isOver,
    words,
    paper: hasPaper ? answersOn(paperIn(contest, seat)) : undefined,
  };
}

function commonTo(mode: Mode, { setup }: Played, origin: Origin): Omit<Summary, 'players' | 'finished'> {
  const { kind, startedAt, startedOn, date, file, choice, pack, isReversed } = origin;
  const houseRules = Object.values(setup.rules).includes(true) || undefined;
  const list = isSpelling(mode) && { file, choice, pack, isReversed };
  return {
    mode,
    kind,
    startedAt,
    startedOn,
    date,
    language: setup.language,
    houseRules,
    isHosted: origin.hostSeats && true,
    ...list,
  };
}

function wordSummary(round: Round, mode: Mode, on?: CalendarDate): WordSummary {
  const { word, written, clue, also } = round.entry;
  const { mark, typed, isHelped } = tryOf(round);
  const isLost = mark === 'wrong';
  return {
    word,
    written: isLost || written !== word.toLowerCase() ? written : undefined,
    asked: askedBy(clue),
    ...(isLost
      ? { clue, also, typed: isSpelling(mode) ? typed : undefined }
      : { wonOn: round.moves.at(-1)?.guessNumber ?? 0 }),
    helped: (isSpelling(mode) ? !isLost && (isHelped || mark === 'nearly') : round.hints > 0) || undefined,
    on,
  };
}

function answersOn(paper: readonly Try[]): Answer[] {
  return paper.map(({ entry, typed = '', mark }) => ({ word: entry.word, typed, mark }));
}
