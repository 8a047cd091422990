import {
  type Action,
  type Game,
  joined,
  newGame,
  play,
  REMOVED,
  renamed,
  type Seating,
  seatsOf,
} from './game.ts';
import { guessLimit } from './rules.ts';
import type { Card, Setup } from './setup.ts';

/** A contest is a race: everyone plays the same word at once, each on a board of their own, as in Guess Master. */
export type ContestSetup = Omit<Setup, 'mode' | 'firstTurn'> & {
  readonly mode: 'race';
  readonly computerSeat?: number;
  /** The players set the words, so there are no entries. With no `rounds`, everyone sets once. */
  readonly ownWords?: { readonly rounds?: number };
};

/** A round is one word. It has no entry while it is being set, or if its setter's turn was passed. */
export type RaceRound = {
  readonly entry?: Card;
  readonly setter?: number;
  /** The boards are by seat. Only those who took part have one. */
  readonly boards: Readonly<Record<number, Game>>;
  readonly isShown: boolean;
};

export type Contest = {
  readonly setup: ContestSetup;
  readonly earlierRounds: readonly RaceRound[];
  readonly round: RaceRound;
  readonly removed: readonly number[];
  /** These seats were removed, but their finished words stay on their record, and so their names stay in the setup. */
  readonly kept: readonly number[];
  readonly isOver: boolean;
};

export type ContestAction =
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'move'; readonly seat: number; readonly action: Action }
  | { readonly type: 'set'; readonly entry: Card }
  /** Those `present` took part, even if they made no guess. */
  | { readonly type: 'reveal'; readonly present: readonly number[] }
  | { readonly type: 'next' | 'end' }
  | Seating;

export function newContest(setup: ContestSetup): Contest {
  const empty = {
    setup,
    earlierRounds: [],
    round: { boards: {}, isShown: false },
    removed: [],
    kept: [],
    isOver: false,
  };
  return { ...empty, round: roundAfter(empty, []) };
}

/** This is the reducer of a race. An action that does not apply gives back the same contest. */
export function playContest(contest: Contest, action: ContestAction): Contest {
  if (action.type === 'rename') return renamed(contest, action.seat, action.name);
  if (action.type === 'remove') return remove(contest, action.seat, action.keeps);
  if (contest.isOver) return contest;
  switch (action.type) {
    case 'join':
      return joined(contest, action.name);
    case 'set':
      return contest.round.entry ? contest : withRound(contest, { entry: action.entry });
    case 'move':
      return move(contest, action.seat, action.action);
    case 'reveal':
      return reveal(contest, action.present);
    case 'next':
      return nextRound(contest);
    case 'end':
      return { ...contest, isOver: true };
  }
}

function withRound(contest: Contest, changes: Partial<RaceRound>): Contest {
  return { ...contest, round: { ...contest.round, ...changes } };
}

function move(contest: Contest, seat: number, action: Action): Contest {
  const { isShown, boards } = contest.round;
  const board = isShown ? undefined : boardOf(contest, seat);
  const played = board && play(board, action);
  if (!played || played === board) return contest;
  return withRound(contest, { boards: { ...boards, [seat]: played } });
}

function reveal(contest: Contest, present: readonly number[]): Contest {
  const { round } = contest;
  if (!round.entry || round.isShown) return contest;
  const boards = { ...round.boards };
  for (const seat of present) {
    const board = boardOf(contest, seat);
    if (board) boards[seat] = board;
  }
  return withRound(contest, { boards, isShown: true });
}

/** The setter has none, and nor has anyone until the word is set. */
export function boardOf({ setup, round, removed }: Contest, seat: number): Game | undefined {
  const { players, rules, language } = setup;
  const name = players[seat];
  if (!round.entry || name === undefined || seat === round.setter || removed.includes(seat)) return undefined;
  const own = { players: [name], entries: [round.entry], rules, language };
  return round.boards[seat] ?? newGame({ ...own, mode: 'solo' });
}

export function roundsOf({ earlierRounds, round }: Contest): RaceRound[] {
  return [...earlierRounds, round];
}

export function wordCountOf(contest: Contest): number {
  const { entries, ownWords } = contest.setup;
  if (!ownWords) return entries.length;
  const rounds = roundsOf(contest);
  const yetToSet = settersOf(contest).filter((seat) => !rounds.some(({ setter }) => setter === seat));
  return ownWords.rounds ?? rounds.length + yetToSet.length;
}

/** A player gets one point for finding the word and one for each guess left. The setter gets the others' mean, once it is shown. */
export function pointsIn(round: RaceRound, seat: number): number {
  if (seat === round.setter) {
    const others = round.isShown
      ? Object.keys(round.boards).map((other) => pointsIn(round, Number(other)))
      : [];
    return Math.round(others.reduce((sum, points) => sum + points, 0) / Math.max(1, others.length));
  }
  const own = round.boards[seat]?.round;
  return own?.outcome === 'found' ? 1 + guessLimit('solo', own.secret.length) - own.guessesUsed : 0;
}

/** The best comes first. Equal scores share a place. */
export function standingsOf(contest: Contest): { seat: number; score: number; place: number }[] {
  const rounds = roundsOf(contest);
  const scored = seatsOf(contest)
    .map((seat) => ({ seat, score: rounds.reduce((sum, round) => sum + pointsIn(round, seat), 0) }))
    .sort((one, other) => other.score - one.score);
  const scores = scored.map(({ score }) => score);
  return scored.map(({ seat, score }) => ({ seat, score, place: scores.indexOf(score) + 1 }));
}

function settersOf(contest: Contest): number[] {
  return seatsOf(contest).filter((seat) => seat !== contest.setup.computerSeat);
}

/** The next to set is whoever has set least, so a latecomer gets a turn. */
function roundAfter(contest: Contest, rounds: readonly RaceRound[]): RaceRound {
  const turns = (seat: number): number => rounds.filter(({ setter }) => setter === seat).length;
  const [setter] = contest.setup.ownWords
    ? settersOf(contest).sort((one, other) => turns(one) - turns(other))
    : [];
  return { entry: contest.setup.entries[rounds.length], setter, boards: {}, isShown: false };
}

function nextRound(contest: Contest): Contest {
  const rounds = roundsOf(contest);
  const hasNoSetter = contest.setup.ownWords && settersOf(contest).length === 0;
  if (hasNoSetter || rounds.length >= wordCountOf(contest)) return { ...contest, isOver: true };
  return { ...contest, earlierRounds: rounds, round: roundAfter(contest, rounds) };
}

/** A word that they are setting, or have just set, goes with them. */
function remove(contest: Contest, seat: number, keeps = false): Contest {
  const { round, removed, kept, isOver } = contest;
  const marked = keeps ? { ...contest, kept: [...kept, seat] } : renamed(contest, seat, REMOVED);
  const next = { ...marked, removed: [...removed, seat] };
  if (isOver || round.isShown) return next;
  if (round.setter === seat)
    return nextRound({ ...next, round: { setter: seat, boards: {}, isShown: false } });
  if (keeps && round.boards[seat]?.round.outcome) return next;
  const { [seat]: _, ...boards } = round.boards;
  return { ...next, round: { ...round, boards } };
}
