import { isNewLetter } from '../engine/judge.ts';
import { alphabetFor, spellingOf } from '../engine/letters.ts';
import type { Move } from '../engine/view.ts';
import { attemptsSaveGuesses, bestEntry } from './best-entry.ts';
import { type Candidates, chancesOf, isCandidate, type LetterChance, wordsIn } from './candidates.ts';
import type { Position } from './position.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Grade = {
  /** A guess is judged on what was known, not on its result. A repeat or a malformed entry is wasted. */
  readonly quality: 'best' | 'sound' | 'weak' | 'wasted';
  /** This is from 0 to 1: the guess's chance as a share of the chance that the solver's choice had. */
  readonly merit: number;
  /** Letters and attempts have a chance, from 0 to 1. */
  readonly chance?: number;
  /** This is always likelier than the guess that was made. */
  readonly better?: LetterChance;
};

type Knowledge = { readonly position: Position; readonly candidates: Candidates; readonly hadClue: boolean };

/** A guess is sound with this share of the chance that the solver's own letter had. */
const SOUND_SHARE = 0.6;

export function* gradeOf(move: Move, knowledge: Knowledge, vocabulary: Vocabulary): Thinking<Grade> {
  const { position, candidates, hadClue } = knowledge;
  const isAttempt = move.verdict === 'solved' || move.verdict === 'wrong-word';
  const isWasted = isAttempt ? wasTriedBefore(move, position) : !isNewLetter(move);
  if (isWasted) return { quality: 'wasted', merit: 0 };

  const chances = yield* chancesOf(candidates);
  const advice = yield* bestEntry(position, candidates, vocabulary);
  const advised = chances.find(({ letter }) => letter === advice);
  const chanceOfAttempt = 1 / wordsIn(candidates).length;
  const chance = isAttempt
    ? chanceOfAttempt * Number(isCandidate(move.text, candidates, position.language))
    : chanceOfLetter(move.text, chances);

  const better = [advised, chances[0]].find((other) => other && other.chance > chance);
  const followsAdvice = move.text === advice || (isAttempt && !advised && chance > 0);
  // Where an attempt saves guesses, a likely letter is not thereby a good one.
  const isLikeliest = !better && (isAttempt || !attemptsSaveGuesses(position, vocabulary));
  if (followsAdvice || isLikeliest) return { quality: 'best', merit: 1, chance };

  // Alone at the table, it costs nothing to leave the sure letters for later.
  const boldest = position.mode === 'solo' ? chances.find((other) => other.chance < 1) : undefined;
  const standard = Math.min(advised?.chance ?? chanceOfAttempt, boldest?.chance ?? 1);
  // The solver cannot read a clue, so it has no grounds to call a hit made with one lucky.
  const isInformed = hadClue && move.found > 0;
  return {
    ...(isInformed ? { quality: 'sound', merit: 1 } : gradeAgainst(standard, chance)),
    chance,
    better,
  };
}

function chanceOfLetter(guessed: string, chances: readonly LetterChance[]): number {
  return chances.find(({ letter }) => letter === guessed)?.chance ?? 0;
}

function gradeAgainst(standard: number, chance: number): Grade {
  return {
    quality: chance >= SOUND_SHARE * standard ? 'sound' : 'weak',
    merit: Math.min(1, chance / standard),
  };
}

function wasTriedBefore({ text }: Move, position: Position): boolean {
  const alphabet = alphabetFor(position.language);
  const spelling = spellingOf(text, alphabet);
  return position.moves.some(
    (move) => move.verdict === 'wrong-word' && spellingOf(move.text, alphabet) === spelling,
  );
}
