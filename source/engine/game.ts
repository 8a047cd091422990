import { isNewLetter, type Judgement, judge } from './judge.ts';
import { alphabetFor, lettersOf } from './letters.ts';
import { effectOf, guessLimit } from './rules.ts';
import type { Entry, Setup } from './setup.ts';

export type Action =
  | { readonly type: 'guess'; readonly text: string }
  | { readonly type: 'hint' }
  | { readonly type: 'give-up' }
  | { readonly type: 'next' }
  | { readonly type: 'end' };

export type Move = Judgement & {
  readonly player: number;
  readonly points: number;
  readonly guessNumber: number;
  readonly usedGuess: boolean;
};

export type Outcome = 'found' | 'out-of-guesses' | 'given-up';

/** What the latest action did, for a front end to put into words. */
export type Event =
  { readonly type: 'move' | 'asked-again'; readonly move: Move } | { readonly type: 'clue' | 'hint' };

export type Round = {
  readonly entry: Entry;
  readonly secret: readonly string[];
  readonly guessed: readonly string[];
  readonly moves: readonly Move[];
  readonly guessesUsed: number;
  readonly hints: number;
  readonly outcome?: Outcome;
};

export type Game = {
  readonly setup: Setup;
  readonly earlierRounds: readonly Round[];
  readonly round: Round;
  readonly scores: readonly number[];
  readonly turn: number;
  readonly endedEarly: boolean;
  readonly event?: Event;
};

export function newGame(setup: Setup): Game {
  const scores = setup.players.map(() => 0);
  const round = newRound(setup, 0);
  return { setup, earlierRounds: [], round, scores, turn: 0, endedEarly: false, event: undefined };
}

/** The one reducer. An action that does not apply gives back the same game. */
export function play(game: Game, action: Action): Game {
  if (isOver(game)) return game;
  if (action.type === 'end') return { ...game, endedEarly: true, event: undefined };
  if (game.round.outcome) return action.type === 'next' ? nextRound(game) : game;
  switch (action.type) {
    case 'guess':
      return guess(game, action.text.trim());
    case 'hint':
      return hint(game);
    case 'give-up':
      return { ...game, round: { ...game.round, outcome: 'given-up' }, event: undefined };
    case 'next':
      return game;
  }
}

export function isOver({ setup, earlierRounds, round, endedEarly }: Game): boolean {
  return endedEarly || (round.outcome !== undefined && earlierRounds.length + 1 === setup.entries.length);
}

function newRound({ entries, language }: Setup, index: number): Round {
  const entry = entries[index];
  if (!entry) throw new RangeError(`The game has no word for round ${index + 1}`);
  const secret = lettersOf(entry.word, alphabetFor(language));
  return { entry, secret, guessed: [], moves: [], guessesUsed: 0, hints: 0, outcome: undefined };
}

function nextRound(game: Game): Game {
  const earlierRounds = [...game.earlierRounds, game.round];
  return { ...game, earlierRounds, round: newRound(game.setup, earlierRounds.length), event: undefined };
}

function guess(game: Game, entry: string): Game {
  if (entry === '') return game;
  const { setup, round, turn } = game;
  const { verdict, text, found } = judge(entry, {
    secret: round.secret,
    guessed: round.guessed,
    alphabet: alphabetFor(setup.language),
    maySolve: setup.rules.solve,
  });
  const effect = effectOf(verdict, setup.mode, setup.rules);
  const move: Move = {
    verdict,
    text,
    found,
    player: turn,
    points: found * effect.pointsPerLetter - effect.penalty,
    guessNumber: round.guessesUsed + 1,
    usedGuess: effect.usesGuess,
  };
  if (effect.asksAgain) return { ...game, event: { type: 'asked-again', move } };
  return {
    ...game,
    round: withMove(round, move, guessLimit(setup.mode, round.secret.length)),
    scores: game.scores.map((score, player) => (player === turn ? score + move.points : score)),
    turn: effect.passesTurn ? (turn + 1) % setup.players.length : turn,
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

function hint(game: Game): Game {
  const { setup, round } = game;
  if (setup.mode === 'duel') return game;
  const hasUnseenClue = round.entry.clue !== undefined && !setup.rules.clues && round.hints === 0;
  return {
    ...game,
    round: { ...round, hints: round.hints + 1 },
    event: { type: hasUnseenClue ? 'clue' : 'hint' },
  };
}
