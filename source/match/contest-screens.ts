import { blankedClue } from '../engine/clue.ts';
import { boardOf, type Contest, pointsIn, standingsOf, wordCountOf } from '../engine/contest.ts';
import { REMOVED } from '../engine/game.ts';
import { alphabetOf, lettersOf } from '../engine/letters.ts';
import { guessLimit } from '../engine/rules.ts';
import { tilesOf, viewOf } from '../engine/view.ts';
import type { GameSnapshot } from './hosted-game.ts';
import { type Offer, type OfferCode, offersOf, type Race, type Racer, type Wait } from './snapshot.ts';

/** A viewer's snapshot of a contest is made from these facts. */
export type ContestViewer = {
  readonly contest: Contest;
  readonly seat?: number;
  readonly isHost: boolean;
  /** These seats are connected. */
  readonly here: readonly number[];
  /** These seats are people's, whether or not they are connected. */
  readonly people: readonly number[];
  /** With no shared screen to look at, a word that is shown is followed by the next. */
  readonly movesOnAlone: boolean;
};

export function contestSnapshot(viewer: ContestViewer): Pick<GameSnapshot, 'screen' | 'actions' | 'waiting'> {
  return { screen: raceScreen(viewer), actions: contestOffers(viewer), waiting: waitOf(viewer) };
}

export function contestOffers(viewer: ContestViewer): Offer[] {
  return [...playerOffers(viewer), ...(viewer.isHost ? hostOffers(viewer) : [])];
}

function playerOffers({ contest, seat }: ContestViewer): Offer[] {
  const { round, isOver } = contest;
  if (isOver || seat === undefined) return [];
  if (!round.entry) return offersOf({ 'set-word': seat === round.setter && 'setWord' });
  if (stillPlaying(contest, [seat]).length === 0) return [];
  return offersOf({ guess: 'guess', 'give-up': 'giveUp' });
}

function hostOffers({ contest }: ContestViewer): Offer[] {
  return contest.isOver ? [] : offersOf({ next: nextCode(contest), end: 'endRace' });
}

/** Gives those of the seats that have yet to finish the word in play. */
export function stillPlaying({ round, isOver }: Contest, seats: readonly number[]): number[] {
  if (isOver || !round.entry || round.isShown) return [];
  return seats.filter((seat) => seat !== round.setter && !round.boards[seat]?.round.outcome);
}

function nextCode(contest: Contest): OfferCode {
  const { round, earlierRounds } = contest;
  const isLast = earlierRounds.length + 1 >= wordCountOf(contest);
  if (!round.entry) return 'skipSetter';
  if (!round.isShown) return 'showWord';
  return isLast ? 'seeWinner' : 'nextWord';
}

function waitOf(viewer: ContestViewer): Wait | undefined {
  const { contest, seat, isHost, movesOnAlone } = viewer;
  const { round, isOver } = contest;
  const forHost: Wait | undefined = isHost ? undefined : { for: 'host' };
  if (isOver) return forHost;
  if (!round.entry) return waitForSetter(viewer);
  if (seat !== undefined && stillPlaying(contest, [seat]).length > 0) return undefined;
  if (round.isShown) return movesOnAlone ? { for: 'timer' } : forHost;
  const hasNoPlayer = Object.keys(round.boards).length === 0;
  return waitForPlayers(viewer) ?? (hasNoPlayer ? { for: 'enoughPlayers', count: 1 } : undefined);
}

function waitForSetter({ contest: { setup, round }, seat }: ContestViewer): Wait | undefined {
  return seat === round.setter ? undefined : { for: 'setter', name: setup.players[round.setter ?? -1] ?? '' };
}

function waitForPlayers({ contest, here, people }: ContestViewer): Wait | undefined {
  const slowAmong = (seats: readonly number[]): string[] =>
    stillPlaying(contest, seats).flatMap((seat) => contest.setup.players[seat] ?? []);
  const [playing, away] = [slowAmong(here), slowAmong(people)];
  if (playing.length > 0) return { for: 'players', names: playing };
  return away.length > 0 ? { for: 'return', names: away } : undefined;
}

function phaseOf({ round, isOver }: Contest): Race['phase'] {
  if (isOver) return 'over';
  if (!round.entry) return 'setting';
  return round.isShown ? 'shown' : 'guessing';
}

function raceScreen({ contest, seat, here }: ContestViewer): Race {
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
    setter: contest.removed.includes(setter) ? REMOVED : setup.players[setter],
    tiles: entry ? tilesOf(entry.word, isShown ? secret : [], setup) : [],
    clue: isShown ? entry?.clue : clue,
    word: isShown ? entry?.word : undefined,
    guessLimit: guessLimit('solo', secret.length),
    // Someone who is out must wait for the word like everyone else.
    own: board && { ...viewOf(board), clue, ending: undefined, isOver: false },
    racers: standingsOf(contest).map(racerOf),
    tried: isShown ? triedIn(contest, secret) : [],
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
