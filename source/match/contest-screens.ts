import { blankedClue, questionOf } from '../engine/clue.ts';
import { boardOf, type Contest, heatCount, pointsIn, standingsOf } from '../engine/contest.ts';
import { seatsOf } from '../engine/game.ts';
import { alphabetOf, lettersOf } from '../engine/letters.ts';
import { guessLimit } from '../engine/rules.ts';
import type { TypingKeys } from '../engine/setup.ts';
import { paperIn, pointsOn } from '../engine/tries.ts';
import { tilesOf, viewOf } from '../engine/view.ts';
import { playersWanted, THE_HOST, waitingFor } from '../messages/hosting.ts';
import { verdictText } from '../messages/play.ts';
import type { Part } from './hosted-game.ts';
import { type ClassTest, type Offer, offersOf, type Race, type Runner, type Spelling } from './snapshot.ts';
import { paperFor } from './spelling.ts';

/** A contest as one viewer stands to it. */
export type Scene = {
  readonly contest: Contest;
  readonly seat?: number;
  readonly isHost: boolean;
  /** The seats of those who are connected. */
  readonly here: readonly number[];
  /** The seats of those who have dropped, and are still waited for. */
  readonly awaited: readonly number[];
  readonly keys?: TypingKeys;
  readonly canSpeak: boolean;
  readonly showsMarks: boolean;
  readonly showsWord: boolean;
  /** With no shared screen to look at, a word that is shown is followed by the next. */
  readonly movesOnAlone: boolean;
};

export function contestPart(scene: Scene): Pick<Part, 'screen' | 'actions' | 'waiting'> {
  return { screen: screenOf(scene), actions: contestOffers(scene), waiting: waitingText(scene) };
}

function screenOf(scene: Scene): Part['screen'] {
  const { contest, seat, isHost } = scene;
  if (contest.setup.mode === 'race') return raceScreen(scene);
  if (isHost) return invigilatorsScreen(scene);
  // Someone who comes after the test has no paper, and may have yet to sit it.
  return seat === undefined ? { type: 'lobby', about: 'The test is over.' } : pupilsScreen(scene);
}

export function contestOffers({ contest, seat, isHost, canSpeak, showsMarks, showsWord }: Scene): Offer[] {
  const { setup, heat, isOver } = contest;
  const isTest = setup.mode === 'class-test';
  if (isOver)
    return offersOf({ marks: isHost && isTest && (showsMarks ? 'Hide the marks' : 'Show the marks') });
  const isPlaying = seat !== undefined && stillPlaying(contest, [seat]).length > 0;
  const isReadAloud = isTest && !canSpeak && !heat.entry?.clue;
  return offersOf({
    guess: isPlaying && (isTest ? 'Answer' : 'Guess'),
    'give-up': isPlaying && (isTest ? 'Skip this word' : 'Give this word up'),
    'set-word': !heat.entry && seat === heat.setter && 'Set the word',
    next: isHost && nextLabel(contest),
    say: isHost && canSpeak && 'Say it again',
    show: isHost && isReadAloud && (showsWord ? 'Hide the word' : 'Show the word here'),
    end: isHost && (isTest ? 'End the test now' : 'End now, with these scores'),
  });
}

/** Those of the seats that have yet to finish the word in play. */
export function stillPlaying({ heat, isOver }: Contest, seats: readonly number[]): number[] {
  if (isOver || !heat.entry || heat.isShown) return [];
  return seats.filter((seat) => seat !== heat.setter && !heat.boards[seat]?.round.outcome);
}

function nextLabel(contest: Contest): string {
  const { setup, heat, earlierHeats } = contest;
  const isLast = earlierHeats.length + 1 >= heatCount(contest);
  if (setup.mode === 'class-test') return isLast ? 'Finish the test' : 'Next word';
  if (!heat.entry) return 'Skip this setter';
  if (!heat.isShown) return 'Show the word';
  return isLast ? 'See who won' : 'Next word';
}

function waitingText({ contest, seat, isHost, here, awaited, movesOnAlone }: Scene): string | undefined {
  const { setup, heat, isOver } = contest;
  const namesOf = (seats: readonly number[]): string[] => seats.flatMap((one) => setup.players[one] ?? []);
  const { setter = -1 } = heat;
  if (!isOver && !heat.entry)
    return seat === setter ? undefined : `${waitingFor(namesOf([setter]))} to set a word`;
  const [playing, away] = [stillPlaying(contest, here), stillPlaying(contest, awaited)];
  if (seat !== undefined && playing.includes(seat)) return undefined;
  // A pupil is not told who is slow.
  const mayKnow = isHost || setup.mode === 'race';
  if (mayKnow && playing.length > 0) return waitingFor(namesOf(playing));
  if (mayKnow && away.length > 0) return `${waitingFor(namesOf(away))} to come back`;
  if (setup.mode === 'race' && !isOver) {
    // The word is about to be shown, unless nobody is here to guess it.
    if (!heat.isShown) return Object.keys(heat.boards).length > 0 ? undefined : playersWanted(1);
    if (movesOnAlone) return 'Going on in a few seconds';
  }
  return isHost ? undefined : waitingFor([THE_HOST]);
}

function raceScreen({ contest, seat, here, keys }: Scene): Race {
  const { setup, heat, earlierHeats, isOver } = contest;
  const { entry, setter = -1 } = heat;
  const isShown = heat.isShown || isOver;
  const secret = entry ? lettersOf(entry.word, alphabetOf(setup)) : [];
  const board = isShown || seat === undefined ? undefined : boardOf(contest, seat);
  const clue =
    entry?.clue && setup.rules.clues ? blankedClue(entry.clue, entry.word, setup.language) : undefined;
  const present = new Set(here);
  const runnerOf = ({ seat: own, score, place }: Pick<Runner, 'seat' | 'score' | 'place'>): Runner => {
    const { outcome, moves = [], guessesUsed = 0 } = heat.boards[own]?.round ?? {};
    const state = outcome === 'found' ? outcome : outcome || isShown ? 'out' : 'guessing';
    return {
      name: setup.players[own] ?? '',
      seat: own,
      isYou: own === seat,
      isAway: !present.has(own),
      place,
      score,
      state: own === setter ? 'setter' : state,
      points: pointsIn(heat, own),
      lettersFound: moves.reduce((sum, { found }) => sum + found, 0),
      guessesUsed,
    };
  };
  const wordCount = heatCount(contest);
  return {
    type: 'race',
    stage: (isOver && 'over') || (!entry && 'setting') || (isShown ? 'shown' : 'guessing'),
    wordNumber: Math.min(wordCount, earlierHeats.length + 1),
    wordCount,
    setter: setup.players[setter],
    tiles: entry ? tilesOf(entry.word, isShown ? secret : [], setup) : [],
    clue: isShown ? entry?.clue : clue,
    word: isShown ? entry?.word : undefined,
    guessLimit: guessLimit('solo', secret.length),
    // Someone who is out must wait for the word like everyone else.
    own: board && { ...viewOf(board), clue, ending: undefined, isOver: false },
    runners: standingsOf(contest).map(runnerOf),
    tried: isShown ? triedIn(contest, secret) : [],
    keys: entry ? undefined : keys,
  };
}

function triedIn({ heat }: Contest, secret: readonly string[]): Race['tried'] {
  const counts = new Map<string, number>();
  for (const { round } of Object.values(heat.boards))
    for (const letter of round.guessed) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return Array.from(counts, ([letter, count]) => ({ letter, count, isHit: secret.includes(letter) })).sort(
    (one, other) => other.count - one.count,
  );
}

function questionIn(contest: Contest): Pick<ClassTest, 'wordNumber' | 'wordCount' | 'clue' | 'isSpoken'> {
  const { setup, heat, earlierHeats, isOver } = contest;
  const clue = heat.entry && !isOver ? questionOf(heat.entry, setup.language) : undefined;
  return {
    wordNumber: earlierHeats.length + 1,
    wordCount: heatCount(contest),
    clue,
    isSpoken: !!setup.isSpoken,
  };
}

function invigilatorsScreen({ contest, here, showsMarks, showsWord }: Scene): ClassTest {
  const { setup, heat, isOver } = contest;
  const pupils = seatsOf(contest).map((seat) => ({
    name: setup.players[seat] ?? '',
    isAway: !here.includes(seat),
    hasAnswered: heat.boards[seat]?.round.outcome !== undefined,
    mark: isOver && showsMarks ? pointsOn(paperIn(contest, seat)) : undefined,
  }));
  // A test that was ended early is out of the words that were put.
  const wordCount = isOver ? paperIn(contest, -1).length : heatCount(contest);
  const word = showsWord && !isOver ? (heat.entry?.written ?? heat.entry?.word) : undefined;
  return { type: 'class-test', ...questionIn(contest), word, wordCount, pupils, isOver };
}

function pupilsScreen({ contest, seat = -1, keys }: Scene): Spelling {
  const { setup, heat, isOver } = contest;
  const event = heat.boards[seat]?.event;
  return {
    type: 'spelling',
    isTest: true,
    player: setup.players[seat] ?? '',
    language: setup.language,
    ...questionIn(contest),
    marks: [],
    retry: event?.type === 'asked-again' ? verdictText(event.move) : undefined,
    paper: isOver ? paperFor(paperIn(contest, seat), true, setup.language) : undefined,
    keys,
  };
}
