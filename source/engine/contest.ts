import { type Action, type Game, newGame, play, REMOVED, renamed, type Seating, seatsOf } from './game.ts';
import { guessLimit } from './rules.ts';
import type { Card, Setup } from './setup.ts';

/** Everyone plays the same word at once, each on a board of their own: Guess Master in a race, or a test. */
export type ContestSetup = Omit<Setup, 'mode' | 'firstTurn'> & {
  readonly mode: 'race' | 'class-test';
  readonly computerSeat?: number;
  /** The players set the words, so there are no entries. With no `rounds`, everyone sets once. */
  readonly ownWords?: { readonly rounds?: number };
};

/** One word. It has no entry while it is being set, or if its setter's turn was passed. */
export type Heat = {
  readonly entry?: Card;
  readonly setter?: number;
  /** By seat. Only those who took part have one. */
  readonly boards: Readonly<Record<number, Game>>;
  readonly isShown: boolean;
};

export type Contest = {
  readonly setup: ContestSetup;
  readonly earlierHeats: readonly Heat[];
  readonly heat: Heat;
  readonly removed: readonly number[];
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
  const empty = { setup, earlierHeats: [], heat: { boards: {}, isShown: false }, removed: [], isOver: false };
  return { ...empty, heat: heatAfter(empty, []) };
}

/** The reducer of a race or a class's test. An action that does not apply gives back the same contest. */
export function playContest(contest: Contest, action: ContestAction): Contest {
  const { setup, heat } = contest;
  const withHeat = (changes: Partial<Heat>): Contest => ({ ...contest, heat: { ...heat, ...changes } });
  if (action.type === 'rename') return renamed(contest, action.seat, action.name);
  if (action.type === 'remove') return remove(contest, action.seat);
  if (contest.isOver) return contest;
  switch (action.type) {
    case 'join':
      return { ...contest, setup: { ...setup, players: [...setup.players, action.name] } };
    case 'set':
      return heat.entry ? contest : withHeat({ entry: action.entry });
    case 'move': {
      const board = heat.isShown ? undefined : boardOf(contest, action.seat);
      const played = board && play(board, action.action);
      if (!played || played === board) return contest;
      return withHeat({ boards: { ...heat.boards, [action.seat]: played } });
    }
    case 'reveal': {
      if (!heat.entry || heat.isShown) return contest;
      const boards = { ...heat.boards };
      for (const seat of action.present) {
        const board = boardOf(contest, seat);
        if (board) boards[seat] = board;
      }
      return withHeat({ boards, isShown: true });
    }
    case 'next':
      return nextHeat(contest);
    case 'end':
      return { ...contest, isOver: true };
  }
}

/** The setter has none, and nor has anyone until the word is set. */
export function boardOf({ setup, heat, removed }: Contest, seat: number): Game | undefined {
  const { mode, players, rules, language } = setup;
  const name = players[seat];
  if (!heat.entry || name === undefined || seat === heat.setter || removed.includes(seat)) return undefined;
  const own = { players: [name], entries: [heat.entry], rules, language };
  return heat.boards[seat] ?? newGame({ ...own, mode: mode === 'race' ? 'solo' : 'test' });
}

export function heatsOf({ earlierHeats, heat }: Contest): Heat[] {
  return [...earlierHeats, heat];
}

export function heatCount(contest: Contest): number {
  const { entries, ownWords } = contest.setup;
  if (!ownWords) return entries.length;
  const heats = heatsOf(contest);
  const yetToSet = settersOf(contest).filter((seat) => !heats.some(({ setter }) => setter === seat));
  return ownWords.rounds ?? heats.length + yetToSet.length;
}

/** One for finding the word and one for each guess left. The setter gets the others' mean, once it is shown. */
export function pointsIn(heat: Heat, seat: number): number {
  if (seat === heat.setter) {
    const others = heat.isShown ? Object.keys(heat.boards).map((other) => pointsIn(heat, Number(other))) : [];
    return Math.round(others.reduce((sum, points) => sum + points, 0) / Math.max(1, others.length));
  }
  const round = heat.boards[seat]?.round;
  return round?.outcome === 'found' ? 1 + guessLimit('solo', round.secret.length) - round.guessesUsed : 0;
}

/** The best first. Equal scores share a place. */
export function standingsOf(contest: Contest): { seat: number; score: number; place: number }[] {
  const heats = heatsOf(contest);
  const scored = seatsOf(contest)
    .map((seat) => ({ seat, score: heats.reduce((sum, heat) => sum + pointsIn(heat, seat), 0) }))
    .sort((one, other) => other.score - one.score);
  const scores = scored.map(({ score }) => score);
  return scored.map(({ seat, score }) => ({ seat, score, place: scores.indexOf(score) + 1 }));
}

function settersOf(contest: Contest): number[] {
  return seatsOf(contest).filter((seat) => seat !== contest.setup.computerSeat);
}

/** The next to set is whoever has set least, so a latecomer gets a turn. */
function heatAfter(contest: Contest, heats: readonly Heat[]): Heat {
  const turns = (seat: number): number => heats.filter(({ setter }) => setter === seat).length;
  const [setter] = contest.setup.ownWords
    ? settersOf(contest).sort((one, other) => turns(one) - turns(other))
    : [];
  return { entry: contest.setup.entries[heats.length], setter, boards: {}, isShown: false };
}

function nextHeat(contest: Contest): Contest {
  const heats = heatsOf(contest);
  const hasNoSetter = contest.setup.ownWords && settersOf(contest).length === 0;
  if (hasNoSetter || heats.length >= heatCount(contest)) return { ...contest, isOver: true };
  return { ...contest, earlierHeats: heats, heat: heatAfter(contest, heats) };
}

/** A word that they are setting, or have just set, goes with them. */
function remove(contest: Contest, seat: number): Contest {
  const { heat, removed, isOver } = contest;
  const next = { ...renamed(contest, seat, REMOVED), removed: [...removed, seat] };
  if (isOver || heat.isShown) return next;
  if (heat.setter === seat) return nextHeat({ ...next, heat: { setter: seat, boards: {}, isShown: false } });
  const { [seat]: _, ...boards } = heat.boards;
  return { ...next, heat: { ...heat, boards } };
}
