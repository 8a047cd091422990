import { isNewLetter, type Judgement } from '../engine/judge.ts';
import { alphabetFor, lettersOf } from '../engine/letters.ts';
import { effectOf, guessLimit } from '../engine/rules.ts';
import { scriptOf } from '../engine/script.ts';
import { type Tile, tilesOf, type View } from '../engine/view.ts';

/** These stay the same all through a game. */
export type GameSettings = Pick<View, 'mode' | 'rules' | 'players' | 'language'>;

/** A position is the part of a view that bears on the next guess. */
export type Position = GameSettings &
  Pick<View, 'script' | 'tiles' | 'guessed' | 'guessesUsed' | 'guessLimit'> & {
    readonly moves: readonly Judgement[];
  };

/** Gives the start of a round on a word that is no secret: one being reviewed, or given a par. */
export function openingOf(word: string, { mode, rules, players, language }: GameSettings): Position {
  const settings = { mode, rules, players, language };
  const letters = lettersOf(word, alphabetFor(language));
  return {
    ...settings,
    script: scriptOf(letters),
    tiles: tilesOf(word, [], settings),
    guessed: [],
    moves: [],
    guessesUsed: 0,
    guessLimit: guessLimit(mode, letters.length),
  };
}

/** Unlike a game, a position goes on past the last guess. */
export function positionAfter(position: Position, move: Judgement, word: string): Position {
  const guessed = isNewLetter(move) ? [...position.guessed, move.text] : position.guessed;
  const { usesGuess } = effectOf(move.verdict, position.mode, position.rules);
  const shown = move.verdict === 'solved' ? lettersOf(word, alphabetFor(position.language)) : guessed;
  return {
    ...position,
    tiles: tilesOf(word, shown, position),
    guessed,
    moves: [...position.moves, move],
    guessesUsed: position.guessesUsed + Number(usesGuess),
  };
}

export function hiddenCount(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile.kind === 'hidden').length;
}
