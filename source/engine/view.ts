import { type BoardClue, blankedClue } from './clue.ts';
import { type Event, type Game, isOver, type Move, roundCount } from './game.ts';
import { alphabetOf, type WithLanguage } from './letters.ts';
import { effectOf, type GameMode, guessLimit, type HouseRules, type Outcome } from './rules.ts';
import { type Script, scriptOf } from './script.ts';
import { setupFor } from './setup.ts';

export type { Move, Outcome };

/** A tile is one place in the word. A `mark` is a space, a digit or punctuation, and shows from the start. */
export type Tile =
  | { readonly kind: 'hidden' }
  | { readonly kind: 'mark'; readonly text: string }
  | { readonly kind: 'letter'; readonly text: string; readonly letter: string };

/** A view holds what anyone at the table can see. */
export type View = {
  readonly mode: GameMode;
  readonly rules: HouseRules;
  readonly language?: string;
  readonly players: readonly string[];
  readonly scores: readonly number[];
  readonly turn: number;
  readonly roundNumber: number;
  readonly roundCount: number;
  readonly wordsFound: number;
  readonly tiles: readonly Tile[];
  readonly script: Script;
  /** These are the round's new letters, hit or miss, in order. */
  readonly guessed: readonly string[];
  readonly moves: readonly Move[];
  readonly guessesUsed: number;
  /** It is infinite except in Guess Master. */
  readonly guessLimit: number;
  /** It is false once too few guesses are left to finish the word. */
  readonly canWin: boolean;
  readonly helped: boolean;
  /** Until the round is over, it has a blank wherever it would give the word away. */
  readonly clue?: BoardClue;
  readonly event?: Event;
  /** It is present once the round is over, when the word is no longer a secret. */
  readonly ending?: { readonly outcome: Outcome; readonly word: string; readonly written: string };
  readonly isOver: boolean;
};

/** A view is built field by field, so that nothing of the secret can come along by accident. */
export function viewOf(game: Game): View {
  const { round } = game;
  const { outcome, entry } = round;
  const setup = setupFor(game.setup, entry);
  const written = entry.written ?? entry.word;
  return {
    mode: setup.mode,
    rules: setup.rules,
    language: setup.language,
    players: setup.players,
    scores: game.scores,
    turn: game.turn,
    roundNumber: game.earlierRounds.length + 1,
    roundCount: roundCount(game),
    wordsFound: [...game.earlierRounds, round].filter((played) => played.outcome === 'found').length,
    tiles: tilesOf(entry.word, outcome === 'found' ? round.secret : round.guessed, setup),
    script: scriptOf(round.secret),
    guessed: round.guessed,
    moves: round.moves,
    guessesUsed: round.guessesUsed,
    guessLimit: guessLimit(setup.mode, round.secret.length),
    canWin: canWin(game),
    helped: round.hints > 0,
    clue: clueOf(game),
    event: game.event,
    ending: outcome && { outcome, word: entry.word, written },
    isOver: isOver(game),
  };
}

function clueOf({ setup, round: { entry, outcome, hints } }: Game): BoardClue | undefined {
  if (outcome || !entry.clue) return outcome && entry.clue;
  const shows = setup.mode !== 'spell' && (setup.rules.clues || hints > 0);
  return shows ? blankedClue(entry.clue, entry.word, setup.language) : undefined;
}

function canWin({ setup, round }: Game): boolean {
  if (round.outcome) return round.outcome === 'found';
  const { mode, rules } = setup;
  if (rules.solve || !effectOf('hit', mode, rules).usesGuess) return true;
  const needed = new Set(round.secret.filter((letter) => !round.guessed.includes(letter))).size;
  return round.guessesUsed + needed <= guessLimit(mode, round.secret.length);
}

/** Hides every letter of a word except those in `shown`. */
export function tilesOf(word: string, shown: readonly string[], setup: WithLanguage): Tile[] {
  const alphabet = alphabetOf(setup);
  return alphabet.split(word).map((text): Tile => {
    const letter = alphabet.letterOf(text);
    if (letter === undefined) return { kind: 'mark', text };
    return shown.includes(letter) ? { kind: 'letter', text, letter } : { kind: 'hidden' };
  });
}
