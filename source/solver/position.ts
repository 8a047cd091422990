import { isNewLetter, type Judgement } from '../engine/judge.ts';
import { alphabetFor, lettersOf } from '../engine/letters.ts';
import { effectOf, guessLimit } from '../engine/rules.ts';
import { scriptOf } from '../engine/script.ts';
import { type Tile, tilesOf, type View } from '../engine/view.ts';

/** The part of a view that bears on the next guess. */
export type Position = Pick<
  View,
  'mode' | 'rules' | 'language' | 'script' | 'tiles' | 'guessed' | 'guessesUsed' | 'guessLimit'
> & { readonly moves: readonly Judgement[] };

/** The start of a round on a word that is no secret: one being reviewed, or given a par. */
export function openingOf(
  word: string,
  { mode, rules, language }: Pick<Position, 'mode' | 'rules' | 'language'>,
): Position {
  const letters = lettersOf(word, alphabetFor(language));
  return {
    mode,
    rules,
    language,
    script: scriptOf(letters),
    tiles: tilesOf(word, [], language),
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
    tiles: tilesOf(word, shown, position.language),
    guessed,
    moves: [...position.moves, move],
    guessesUsed: position.guessesUsed + Number(usesGuess),
  };
}

export function hiddenCount(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile.kind === 'hidden').length;
}
