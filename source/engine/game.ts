import { isNewLetter, type Judgement, judge } from './judge.ts';
import { alphabetOf, lettersOf } from './letters.ts';
import { effectOf, guessLimit, isSpelling } from './rules.ts';
import type { Entry, Setup } from './setup.ts';
import { printable } from './text.ts';

export type Action =
  | { readonly type: 'guess'; readonly text: string }
  | { readonly type: 'hint' }
  | { readonly type: 'pass' }
  | { readonly type: 'give-up' }
  | { readonly type: 'next' }
  | { readonly type: 'end' };

export type Move = Judgement & {
  /** The entry as it was typed, made printable and cut to the length of the longest word. */
  readonly typed: string;
  readonly player: number;
  readonly points: number;
  readonly guessNumber: number;
  readonly usedGuess: boolean;
};

export type Outcome = 'found' | 'out-of-guesses' | 'given-up' | 'misspelt';

/** What the latest action did, for a front end to put into words. */
export type Event =
  | { readonly type: 'move' | 'asked-again'; readonly move: Move }
  | { readonly type: 'passed'; readonly player: number }
  | { readonly type: 'clue' | 'hint' };

export type Round = {
  readonly entry: Entry;
  readonly secret: readonly string[];
  readonly guessed: readonly string[];
  readonly moves: readonly Move[];
  readonly guessesUsed: number;
  readonly hints: number;
  /** A word to spell that has no clue is on show, until `next` hides it. */
  readonly isOnShow: boolean;
  readonly outcome?: Outcome;
};

export type Game = {
  readonly setup: Setup;
  readonly earlierRounds: readonly Round[];
  readonly round: Round;
  /** Under the spell rule, the words that were missed: each has another round after the setup's own. */
  readonly comebacks: readonly Entry[];
  readonly scores: readonly number[];
  readonly turn: number;
  readonly endedEarly: boolean;
  readonly event?: Event;
};

const MOST_TYPED = 80;

export function newGame(setup: Setup): Game {
  const scores = setup.players.map(() => 0);
  const round = newRound(setup, setup.entries[0]);
  const turn = (setup.firstTurn ?? 0) % scores.length;
  return {
    setup,
    earlierRounds: [],
    round,
    comebacks: [],
    scores,
    turn,
    endedEarly: false,
    event: undefined,
  };
}

/** The one reducer. An action that does not apply gives back the same game. */
export function play(game: Game, action: Action): Game {
  if (isOver(game)) return game;
  if (action.type === 'end') return { ...game, endedEarly: true, event: undefined };
  if (game.round.outcome) return action.type === 'next' ? nextRound(game) : game;
  if (game.round.isOnShow && (action.type === 'guess' || action.type === 'hint')) return game;
  switch (action.type) {
    case 'guess':
      return guess(game, action.text.trim());
    case 'hint':
      return hint(game);
    case 'pass':
      return pass(game);
    case 'give-up':
      return withRound(game, { ...game.round, isOnShow: false, outcome: 'given-up' });
    case 'next':
      return game.round.isOnShow ? withRound(game, { ...game.round, isOnShow: false }) : game;
  }
}

export function isOver(game: Game): boolean {
  const isLastRound = game.earlierRounds.length + 1 === roundCount(game);
  return game.endedEarly || (isLastRound && game.round.outcome !== undefined);
}

export function roundCount({ setup, comebacks }: Game): number {
  return setup.entries.length + comebacks.length;
}

function newRound(setup: Setup, entry: Entry | undefined): Round {
  if (!entry) throw new RangeError('The game has no word for this round');
  const secret = lettersOf(entry.word, alphabetOf(setup));
  const isOnShow = isSpelling(setup) && !entry.clue;
  return { entry, secret, guessed: [], moves: [], guessesUsed: 0, hints: 0, isOnShow, outcome: undefined };
}

function nextRound(game: Game): Game {
  const earlierRounds = [...game.earlierRounds, game.round];
  const { entries } = game.setup;
  const entry = entries[earlierRounds.length] ?? game.comebacks[earlierRounds.length - entries.length];
  return { ...game, earlierRounds, round: newRound(game.setup, entry), event: undefined };
}

function withRound(game: Game, round: Round): Game {
  const comesBack = isSpelling(game.setup) && round.outcome !== undefined && round.outcome !== 'found';
  const comebacks = comesBack ? [...game.comebacks, round.entry] : game.comebacks;
  return { ...game, round, comebacks, event: undefined };
}

function nextSeat({ turn, scores }: Game): number {
  return (turn + 1) % scores.length;
}

function guess(game: Game, entry: string): Game {
  if (entry === '') return game;
  const { setup, round, turn } = game;
  const { verdict, text, found } = judge(
    entry,
    { word: round.entry.word, secret: round.secret, guessed: round.guessed },
    setup,
  );
  const effect = effectOf(verdict, setup.mode, setup.rules);
  const move: Move = {
    verdict,
    text,
    found,
    typed: printable(entry.length > MOST_TYPED ? [...entry].slice(0, MOST_TYPED).join('') : entry),
    player: turn,
    points: found * effect.pointsPerLetter - effect.penalty,
    guessNumber: round.guessesUsed + 1,
    usedGuess: effect.usesGuess,
  };
  if (effect.asksAgain) return { ...game, event: { type: 'asked-again', move } };
  const moved = withMove(round, move, guessLimit(setup.mode, round.secret.length));
  return {
    ...withRound(game, effect.endsWord ? { ...moved, outcome: 'misspelt' } : moved),
    scores: game.scores.map((score, player) => (player === turn ? score + move.points : score)),
    turn: effect.passesTurn ? nextSeat(game) : turn,
    event: { type: 'move', move },
  };
}

function withMove(round: Round, move: Move, limit: number): Round {
  const guessed = isNewLetter(move) ? [...round.guessed, move.text] : round.guessed;
  const guessesUsed = round.guessesUsed + (move.usedGuess ? 1 : 0);
  const moved = { ...round, guessed, guessesUsed, moves: [...round.moves, move] };
  if (move.verdict === 'solved' || round.secret.every((letter) => guessed.includes(letter))) {
    return { ...moved, outcome: 'found' };
  }
  return guessesUsed >= limit ? { ...moved, outcome: 'out-of-guesses' } : moved;
}

function pass(game: Game): Game {
  if (game.setup.mode !== 'duel') return game;
  return { ...game, turn: nextSeat(game), event: { type: 'passed', player: game.turn } };
}

function hint(game: Game): Game {
  const { setup, round } = game;
  if (setup.mode === 'duel') return game;
  const hasUnseenClue =
    round.entry.clue !== undefined && !setup.rules.clues && !setup.rules.spell && round.hints === 0;
  return {
    ...game,
    round: { ...round, hints: round.hints + 1 },
    event: { type: hasUnseenClue ? 'clue' : 'hint' },
  };
}
