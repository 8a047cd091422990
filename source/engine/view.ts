import { type Event, type Game, isOver, type Move, type Outcome } from './game.ts';
import { alphabetFor } from './letters.ts';
import { guessLimit, type HouseRules, type Mode } from './rules.ts';
import { type Script, scriptOf } from './script.ts';
import { graphemesOf } from './text.ts';

export type { Move, Outcome };

/** One place in the word. A `mark` is a space, a digit or punctuation, and shows from the start. */
export type Tile =
  | { readonly kind: 'hidden' }
  | { readonly kind: 'mark'; readonly text: string }
  | { readonly kind: 'letter'; readonly text: string; readonly letter: string };

/** What anyone at the table can see. */
export type View = {
  readonly mode: Mode;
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
  /** This round's new letters, hit or miss, in order. */
  readonly guessed: readonly string[];
  readonly moves: readonly Move[];
  readonly guessesUsed: number;
  /** Infinite in a duel. */
  readonly guessLimit: number;
  readonly helped: boolean;
  readonly clue?: string;
  readonly event?: Event;
  /** Present once the round is over, when the word is no longer a secret. */
  readonly ending?: { readonly outcome: Outcome; readonly word: string };
  readonly isOver: boolean;
};

/** Built field by field, so that nothing of the secret can come along by accident. */
export function viewOf(game: Game): View {
  const { setup, round } = game;
  const { outcome, entry } = round;
  const showsClue = setup.rules.clues || round.hints > 0 || outcome !== undefined;
  return {
    mode: setup.mode,
    rules: setup.rules,
    language: setup.language,
    players: setup.players,
    scores: game.scores,
    turn: game.turn,
    roundNumber: game.earlierRounds.length + 1,
    roundCount: setup.entries.length,
    wordsFound: [...game.earlierRounds, round].filter((played) => played.outcome === 'found').length,
    tiles: tilesOf(entry.word, outcome === 'found' ? round.secret : round.guessed, setup.language),
    script: scriptOf(round.secret),
    guessed: round.guessed,
    moves: round.moves,
    guessesUsed: round.guessesUsed,
    guessLimit: guessLimit(setup.mode, round.secret.length),
    helped: round.hints > 0,
    clue: showsClue ? entry.clue : undefined,
    event: game.event,
    ending: outcome && { outcome, word: entry.word },
    isOver: isOver(game),
  };
}

/** A word with every letter hidden but those in `shown`. */
export function tilesOf(word: string, shown: readonly string[], language: string | undefined): Tile[] {
  const alphabet = alphabetFor(language);
  return graphemesOf(word).map((text): Tile => {
    const letter = alphabet.letterOf(text);
    if (letter === undefined) return { kind: 'mark', text };
    return shown.includes(letter) ? { kind: 'letter', text, letter } : { kind: 'hidden' };
  });
}
