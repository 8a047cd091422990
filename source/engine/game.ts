import { isNewLetter, type Judgement, judge } from './judge.ts';
import { alphabetOf, lettersOf } from './letters.ts';
import { effectOf, guessLimit, type Outcome } from './rules.ts';
import { type Card, type Setup, setupFor } from './setup.ts';
import { printable } from './text.ts';

/** A ruling says what an entry was taken for, and whether it ended the word. */
export type Ruling = Judgement & { readonly outcome?: Outcome };

/** A host can do these to whoever has a seat. */
export type Seating =
  | { readonly type: 'rename'; readonly seat: number; readonly name: string }
  /** In a race, the words that they have finished stay on their record if this `keeps` them. */
  | { readonly type: 'remove'; readonly seat: number; readonly keeps?: boolean };

/** Every kind of game has seats. */
type Seated = { readonly setup: Pick<Setup, 'players'>; readonly removed: readonly number[] };

export const SIMPLE_ACTIONS = ['hint', 'show', 'accept', 'pass', 'give-up', 'next', 'end'] as const;

export type Action =
  /** A saved guess has its ruling, so that no later change in marking can alter it. */
  | { readonly type: 'guess'; readonly text: string; readonly ruling?: Ruling }
  | { readonly type: (typeof SIMPLE_ACTIONS)[number] }
  /** A screen of lines has gone on from a miss by the time that it is read, so it asks for `ofMiss`. */
  | { readonly type: 'drop'; readonly ofMiss?: boolean }
  /** This brings back the word that was dropped in a round, even after the game has ended. */
  | { readonly type: 'restore'; readonly round: number }
  | Seating;

export type Move = Judgement & {
  /** This is the entry as it was typed, made printable and cut to the length of the longest word. */
  readonly typed: string;
  readonly player: number;
  readonly points: number;
  readonly guessNumber: number;
  readonly usedGuess: boolean;
};

/** An event says what the latest action did, for a front end to put into words. */
export type Event =
  | { readonly type: 'move' | 'asked-again'; readonly move: Move }
  | { readonly type: 'passed'; readonly player: number }
  | { readonly type: 'clue' | 'hint' };

export type Round = {
  readonly entry: Card;
  readonly secret: readonly string[];
  readonly guessed: readonly string[];
  readonly moves: readonly Move[];
  readonly guessesUsed: number;
  readonly hints: number;
  /** A word to spell that has no clue is on show, until `next` hides it. */
  readonly isOnShow: boolean;
  /** The speller saw the word again, or had a wrong answer accepted. */
  readonly isHelped?: boolean;
  readonly outcome?: Outcome;
  /** A word that is dropped is in no later practice, until it is restored. */
  readonly drop?: 'dropped' | 'restored';
};

export type Game = {
  readonly setup: Setup;
  readonly earlierRounds: readonly Round[];
  readonly round: Round;
  /** In practice, each word that was missed has another round after the setup's own. */
  readonly comebacks: readonly Card[];
  readonly scores: readonly number[];
  readonly turn: number;
  /** It goes up each time that the turn passes, so it tells a player's turn from their next. */
  readonly turnCount: number;
  readonly removed: readonly number[];
  readonly endedEarly: boolean;
  readonly event?: Event;
};

/** This replaces the name of a player who was removed, since the name may have been the reason. */
export const REMOVED = '(removed)';
const MOST_TYPED = 80;

export function newGame(setup: Setup): Game {
  const scores = setup.players.map(() => 0);
  const round = newRound(setup, setup.entries[0]);
  const turn = (setup.firstTurn ?? 0) % scores.length;
  const start = { earlierRounds: [], comebacks: [], turnCount: 0, removed: [], endedEarly: false };
  return { ...start, setup, round, scores, turn };
}

/** This is the reducer of a game. An action that does not apply gives back the same game. */
export function play(game: Game, action: Action): Game {
  if (action.type === 'rename') return { ...renamed(game, action.seat, action.name), event: undefined };
  if (action.type === 'remove') return remove(game, action.seat);
  if (action.type === 'restore') return restore(game, action.round);
  return isOver(game) ? game : playRound(game, action);
}

function playRound(game: Game, action: Exclude<Action, Seating | { type: 'restore' }>): Game {
  const { round } = game;
  if (action.type === 'end') return { ...game, endedEarly: true, event: undefined };
  if (action.type === 'accept') return accept(game);
  if (action.type === 'drop') return drop(action.ofMiss ? backAtMiss(game) : game);
  if (round.outcome) return action.type === 'next' ? nextRound(game) : game;
  if (round.isOnShow && action.type !== 'next' && action.type !== 'give-up') return game;
  switch (action.type) {
    case 'guess':
      return guess(game, action.text.trim(), action.ruling);
    case 'hint':
      return hint(game);
    case 'show':
      return show(game);
    case 'pass':
      return pass(game);
    case 'give-up':
      return withRound(game, { ...round, isOnShow: false, outcome: 'given-up' });
    case 'next':
      return round.isOnShow ? withRound(game, { ...round, isOnShow: false }) : game;
  }
}

export function isOver(game: Game): boolean {
  const isLastRound = game.earlierRounds.length + 1 === roundCount(game);
  return game.endedEarly || (isLastRound && game.round.outcome !== undefined);
}

export function roundCount({ setup, comebacks }: Game): number {
  return setup.entries.length + comebacks.length;
}

/** Gives today's ruling on a trimmed, non-empty entry. */
export function rulingOn({ setup, round }: Game, typed: string): Ruling {
  const judgement = judge(typed, round, setupFor(setup, round.entry));
  const { endsWord, usesGuess } = effectOf(judgement.verdict, setup.mode, setup.rules);
  const guessed = isNewLetter(judgement) ? [...round.guessed, judgement.text] : round.guessed;
  const isWhole = round.secret.every((letter) => guessed.includes(letter));
  const isLast = round.guessesUsed + Number(usesGuess) >= guessLimit(setup.mode, round.secret.length);
  return { ...judgement, outcome: endsWord ?? (isWhole ? 'found' : isLast ? 'out-of-guesses' : undefined) };
}

/** Makes what was typed printable, and cuts it to the length of the longest word. */
export function keptText(typed: string): string {
  return printable(typed.length > MOST_TYPED ? [...typed].slice(0, MOST_TYPED).join('') : typed);
}

function newRound(setup: Setup, entry: Card | undefined): Round {
  if (!entry) throw new RangeError('The game has no word for this round');
  const own = setupFor(setup, entry);
  const secret = lettersOf(entry.word, alphabetOf(own));
  const isOnShow = setup.mode === 'spell' && !entry.clue && !own.isSpoken;
  return { entry, secret, guessed: [], moves: [], guessesUsed: 0, hints: 0, isOnShow, outcome: undefined };
}

function nextRound(game: Game): Game {
  const earlierRounds = [...game.earlierRounds, game.round];
  const { entries } = game.setup;
  const entry = entries[earlierRounds.length] ?? game.comebacks[earlierRounds.length - entries.length];
  return { ...game, earlierRounds, round: newRound(game.setup, entry), event: undefined };
}

function withRound(game: Game, round: Round, event?: Event): Game {
  const comesBack = game.setup.mode === 'spell' && round.outcome !== undefined && round.outcome !== 'found';
  const comebacks = comesBack ? [...game.comebacks, round.entry] : game.comebacks;
  return { ...game, round, event, comebacks };
}

function nextTurn({ turn, turnCount, scores, removed }: Game): Pick<Game, 'turn' | 'turnCount'> {
  const seats = scores.map((_, step) => (turn + step + 1) % scores.length);
  return { turn: seats.find((seat) => !removed.includes(seat)) ?? turn, turnCount: turnCount + 1 };
}

function guess(game: Game, typed: string, ruling: Ruling | undefined): Game {
  if (typed === '') return game;
  const { setup, round, turn } = game;
  const { verdict, text, found, outcome } = ruling ?? rulingOn(game, typed);
  const effect = effectOf(verdict, setup.mode, setup.rules);
  const move: Move = {
    verdict,
    text,
    found,
    typed: keptText(typed),
    player: turn,
    points: found * effect.pointsPerLetter - effect.penalty,
    guessNumber: round.guessesUsed + 1,
    usedGuess: effect.usesGuess,
  };
  if (effect.asksAgain) return { ...game, event: { type: 'asked-again', move } };
  const moved = {
    ...round,
    guessed: isNewLetter(move) ? [...round.guessed, text] : round.guessed,
    guessesUsed: round.guessesUsed + Number(effect.usesGuess),
    moves: [...round.moves, move],
    outcome,
  };
  return {
    ...withRound(game, moved, { type: 'move', move }),
    scores: game.scores.map((score, player) => (player === turn ? score + move.points : score)),
    ...(effect.passesTurn && nextTurn(game)),
  };
}

function pass(game: Game): Game {
  if (game.setup.mode !== 'duel') return game;
  return { ...game, ...nextTurn(game), event: { type: 'passed', player: game.turn } };
}

function show(game: Game): Game {
  const { setup, round } = game;
  if (setup.mode !== 'spell' || round.entry.clue) return game;
  return withRound(game, { ...round, isOnShow: true, isHelped: true });
}

/** A speller's first hint shows the tiles. Each later one fills in a letter, but never the last. */
function hint(game: Game): Game {
  const { setup, round } = game;
  const hints = round.hints + 1;
  if (setup.mode === 'solo') {
    const hasUnseenClue = round.entry.clue !== undefined && !setup.rules.clues && round.hints === 0;
    return withRound(game, { ...round, hints }, { type: hasUnseenClue ? 'clue' : 'hint' });
  }
  if (setup.mode !== 'spell') return game;
  const hidden = [...new Set(round.secret)].filter((letter) => !round.guessed.includes(letter));
  const given = showsLetters(round) ? hidden.slice(0, -1).slice(0, 1) : [];
  return withRound(game, { ...round, hints, guessed: [...round.guessed, ...given] }, { type: 'hint' });
}

export function showsLetters({ hints, guessed }: Round): boolean {
  return hints + guessed.length > 0;
}

/** A miss can be taken up until the next word is tried, since a screen of lines goes straight on to that. */
function backAtMiss(game: Game): Game {
  const { round, earlierRounds } = game;
  const isTried = round.outcome || round.isHelped || round.moves.length + round.hints > 0;
  const last = earlierRounds.at(-1);
  if (game.setup.mode !== 'spell' || isTried || !last || last.outcome === 'found' || last.drop) return game;
  return { ...game, earlierRounds: earlierRounds.slice(0, -1), round: last };
}

function accept(game: Game): Game {
  const back = backAtMiss(game);
  const { setup, round, comebacks } = back;
  if (setup.mode !== 'spell' || round.outcome !== 'misspelt' || round.drop) return game;
  return {
    ...back,
    round: { ...round, outcome: 'found', isHelped: true },
    comebacks: comebacks.slice(0, -1),
    event: undefined,
  };
}

function drop(game: Game): Game {
  const { setup, round, comebacks } = game;
  if (setup.mode !== 'spell' || round.drop) return game;
  const wouldComeBack = round.outcome !== undefined && round.outcome !== 'found';
  return {
    ...game,
    round: { ...round, isOnShow: false, outcome: round.outcome ?? 'given-up', drop: 'dropped' },
    comebacks: wouldComeBack ? comebacks.slice(0, -1) : comebacks,
    event: undefined,
  };
}

function restore(game: Game, index: number): Game {
  const { earlierRounds, round } = game;
  const dropped = [...earlierRounds, round][index];
  if (dropped?.drop !== 'dropped') return game;
  const restored = { ...dropped, drop: 'restored' } as const;
  return dropped === round
    ? { ...game, round: restored }
    : { ...game, earlierRounds: earlierRounds.with(index, restored) };
}

/** Lists the seats of those who were not removed. */
export function seatsOf({ setup, removed }: Seated): number[] {
  return [...setup.players.keys()].filter((seat) => !removed.includes(seat));
}

export function joined<Kind extends Seated>(played: Kind, name: string): Kind {
  return { ...played, setup: { ...played.setup, players: [...played.setup.players, name] } };
}

export function renamed<Kind extends Seated>(played: Kind, seat: number, name: string): Kind {
  const players = played.setup.players.map((old, place) => (place === seat ? name : old));
  return { ...played, setup: { ...played.setup, players } };
}

/** The turn skips their seat from now on, and a duel that is left with one player ends. */
function remove(game: Game, seat: number): Game {
  const next = { ...renamed(game, seat, REMOVED), removed: [...game.removed, seat], event: undefined };
  const isAlone = seatsOf(next).length < 2;
  return {
    ...next,
    ...(game.turn === seat && nextTurn(next)),
    endedEarly: game.endedEarly || (isAlone && !isOver(game)),
  };
}
