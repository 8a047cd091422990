import { blankedClue, questionOf } from '../engine/clue.ts';
import { boardOf, type Contest, pointsIn, standingsOf, wordCountOf } from '../engine/contest.ts';
import { seatsOf } from '../engine/game.ts';
import { alphabetOf, lettersOf } from '../engine/letters.ts';
import { guessLimit } from '../engine/rules.ts';
import type { TypingKeys } from '../engine/setup.ts';
import { paperIn, pointsOn } from '../engine/tries.ts';
import { tilesOf, viewOf } from '../engine/view.ts';
import type { GameSnapshot } from './hosted-game.ts';
import {
  type ClassTest,
  type Offer,
  type OfferCode,
  offersOf,
  type Race,
  type Racer,
  type Spelling,
  type Wait,
} from './snapshot.ts';
import { paperFor } from './spelling.ts';

/** A viewer's snapshot of a contest is made from these facts. */
export type ContestViewer = {
  readonly contest: Contest;
  readonly seat?: number;
  readonly isHost: boolean;
  /** These seats are connected. */
  readonly here: readonly number[];
  /** These seats have dropped, and are still waited for. */
  readonly awaited: readonly number[];
  readonly keys?: TypingKeys;
  readonly canSpeak: boolean;
  readonly showsMarks: boolean;
  readonly showsWord: boolean;
  /** With no shared screen to look at, a word that is shown is followed by the next. */
  readonly movesOnAlone: boolean;
};

export function contestSnapshot(viewer: ContestViewer): Pick<GameSnapshot, 'screen' | 'actions' | 'waiting'> {
  return { screen: screenOf(viewer), actions: contestOffers(viewer), waiting: waitOf(viewer) };
}

function screenOf(viewer: ContestViewer): GameSnapshot['screen'] {
  const { contest, seat, isHost } = viewer;
  if (contest.setup.mode === 'race') return raceScreen(viewer);
  if (isHost) return hostsTestScreen(viewer);
  // Someone who comes after the test has no paper, and may have yet to sit it.
  return seat === undefined ? { type: 'lobby', about: 'testIsOver' } : pupilsScreen(viewer);
}

export function contestOffers(viewer: ContestViewer): Offer[] {
  return [...playerOffers(viewer), ...(viewer.isHost ? hostOffers(viewer) : [])];
}

function playerOffers({ contest, seat }: ContestViewer): Offer[] {
  const { setup, round, isOver } = contest;
  if (isOver || seat === undefined) return [];
  if (!round.entry) return offersOf({ 'set-word': seat === round.setter && 'setWord' });
  if (stillPlaying(contest, [seat]).length === 0) return [];
  if (setup.mode === 'race') return offersOf({ guess: 'guess', 'give-up': 'giveUp' });
  return offersOf({ guess: 'answer', 'give-up': 'skipWord' });
}

function hostOffers({ contest, canSpeak, showsMarks, showsWord }: ContestViewer): Offer[] {
  const { setup, round, isOver } = contest;
  if (setup.mode === 'race') return isOver ? [] : offersOf({ next: nextCode(contest), end: 'endRace' });
  if (isOver) return offersOf({ marks: showsMarks ? 'hideMarks' : 'showMarks' });
  const mustReadAloud = !canSpeak && !round.entry?.clue;
  return offersOf({
    next: nextCode(contest),
    say: canSpeak && 'sayAgain',
    show: mustReadAloud && (showsWord ? 'hideWord' : 'showWordHere'),
    end: 'endTest',
  });
}

/** Gives those of the seats that have yet to finish the word in play. */
export function stillPlaying({ round, isOver }: Contest, seats: readonly number[]): number[] {
  if (isOver || !round.entry || round.isShown) return [];
  return seats.filter((seat) => seat !== round.setter && !round.boards[seat]?.round.outcome);
}

function nextCode(contest: Contest): OfferCode {
  const { setup, round, earlierRounds } = contest;
  const isLast = earlierRounds.length + 1 >= wordCountOf(contest);
  if (setup.mode === 'class-test') return isLast ? 'finishTest' : 'nextWord';
  if (!round.entry) return 'skipSetter';
  if (!round.isShown) return 'showWord';
  return isLast ? 'seeWinner' : 'nextWord';
}

function waitOf(viewer: ContestViewer): Wait | undefined {
  const { contest, seat, isHost, movesOnAlone } = viewer;
  const { setup, round, isOver } = contest;
  const forHost: Wait | undefined = isHost ? undefined : { for: 'host' };
  if (isOver) return forHost;
  if (!round.entry) return waitForSetter(viewer);
  if (seat !== undefined && stillPlaying(contest, [seat]).length > 0) return undefined;
  // A pupil is not told who is slow.
  if (setup.mode === 'class-test') return forHost ?? waitForPlayers(viewer);
  if (round.isShown) return movesOnAlone ? { for: 'timer' } : forHost;
  const hasNoPlayer = Object.keys(round.boards).length === 0;
  return waitForPlayers(viewer) ?? (hasNoPlayer ? { for: 'enoughPlayers', count: 1 } : undefined);
}

function waitForSetter({ contest: { setup, round }, seat }: ContestViewer): Wait | undefined {
  return seat === round.setter ? undefined : { for: 'setter', name: setup.players[round.setter ?? -1] ?? '' };
}

function waitForPlayers({ contest, here, awaited }: ContestViewer): Wait | undefined {
  const slowAmong = (seats: readonly number[]): string[] =>
    stillPlaying(contest, seats).flatMap((seat) => contest.setup.players[seat] ?? []);
  const [playing, away] = [slowAmong(here), slowAmong(awaited)];
  if (playing.length > 0) return { for: 'players', names: playing };
  return away.length > 0 ? { for: 'return', names: away } : undefined;
}

function phaseOf({ round, isOver }: Contest): Race['phase'] {
  if (isOver) return 'over';
  if (!round.entry) return 'setting';
  return round.isShown ? 'shown' : 'guessing';
}

function raceScreen({ contest, seat, here, keys }: ContestViewer): Race {
  const { setup, round, earlierRounds, isOver } = contest;
  const { entry, setter = -1 } = round;
  const isShown = round.isShown || isOver;
  const secret = entry ? lettersOf(entry.word, alphabetOf(setup)) : [];
  const board = isShown || seat === undefined ? undefined : boardOf(contest, seat);
  const clue =
    entry?.clue && setup.rules.clues ? blankedClue(entry.clue, entry.word, setup.language) : undefined;
  const present = new Set(here);
  const racerOf = ({ seat: own, score, place }: Pick<Racer, 'seat' | 'score' | 'place'>): Racer => {
    const { outcome, moves = [], guessesUsed = 0 } = round.boards[own]?.round ?? {};
    const state = outcome === 'found' ? outcome : outcome || isShown ? 'out' : 'guessing';
    return {
      name: setup.players[own] ?? '',
      seat: own,
      isYou: own === seat,
      isAway: !present.has(own),
      place,
      score,
      state: own === setter ? 'setter' : state,
      points: pointsIn(round, own),
      lettersFound: moves.reduce((sum, { found }) => sum + found, 0),
      guessesUsed,
    };
  };
  const wordCount = wordCountOf(contest);
  return {
    type: 'race',
    phase: phaseOf(contest),
    wordNumber: Math.min(wordCount, earlierRounds.length + 1),
    wordCount,
    setter: setup.players[setter],
    tiles: entry ? tilesOf(entry.word, isShown ? secret : [], setup) : [],
    clue: isShown ? entry?.clue : clue,
    word: isShown ? entry?.word : undefined,
    guessLimit: guessLimit('solo', secret.length),
    // Someone who is out must wait for the word like everyone else.
    own: board && { ...viewOf(board), clue, ending: undefined, isOver: false },
    racers: standingsOf(contest).map(racerOf),
    tried: isShown ? triedIn(contest, secret) : [],
    keys: entry ? undefined : keys,
  };
}

function triedIn(contest: Contest, secret: readonly string[]): Race['tried'] {
  const counts = new Map<string, number>();
  for (const { round } of Object.values(contest.round.boards))
    for (const letter of round.guessed) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return Array.from(counts, ([letter, count]) => ({ letter, count, isHit: secret.includes(letter) })).sort(
    (one, other) => other.count - one.count,
  );
}

function questionIn(contest: Contest): Pick<ClassTest, 'wordNumber' | 'wordCount' | 'clue' | 'isSpoken'> {
  const { setup, round, earlierRounds, isOver } = contest;
  const clue = round.entry && !isOver ? questionOf(round.entry, setup.language) : undefined;
  return {
    wordNumber: earlierRounds.length + 1,
    wordCount: wordCountOf(contest),
    clue,
    isSpoken: !!setup.isSpoken,
  };
}

function hostsTestScreen({ contest, here, showsMarks, showsWord }: ContestViewer): ClassTest {
  const { setup, round, isOver } = contest;
  const pupils = seatsOf(contest).map((seat) => ({
    name: setup.players[seat] ?? '',
    isAway: !here.includes(seat),
    hasAnswered: round.boards[seat]?.round.outcome !== undefined,
    mark: isOver && showsMarks ? pointsOn(paperIn(contest, seat)) : undefined,
  }));
  // A test that was ended early is out of the words that were put.
  const wordCount = isOver ? paperIn(contest, -1).length : wordCountOf(contest);
  const word = showsWord && !isOver ? (round.entry?.written ?? round.entry?.word) : undefined;
  return { type: 'class-test', ...questionIn(contest), word, wordCount, pupils, isOver };
}

function pupilsScreen({ contest, seat = -1, keys }: ContestViewer): Spelling {
  const { setup, round, isOver } = contest;
  const event = round.boards[seat]?.event;
  return {
    type: 'spelling',
    isTest: true,
    player: setup.players[seat] ?? '',
    language: setup.language,
    ...questionIn(contest),
    marks: [],
    retry: event?.type === 'asked-again' ? event.move : undefined,
    paper: isOver ? paperFor(paperIn(contest, seat), true, setup.language) : undefined,
    keys,
  };
}
