import { isNewLetter } from '../engine/judge.ts';
import { alphabetFor, spellingOf } from '../engine/letters.ts';
import type { Move } from '../engine/view.ts';
import { attemptsSaveGuesses, bestEntry } from './best-entry.ts';
import { type Candidates, chancesOf, isCandidate, type LetterChance, wordsIn } from './candidates.ts';
import type { Position } from './position.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Grade = {
  /** Judged on what was known, not on how it fell. A repeat or a malformed entry is wasted. */
  readonly quality: 'best' | 'sound' | 'weak' | 'wasted';
  /** From 0 to 1: its chance as a share of the chance that the solver's choice had. */
  readonly merit: number;
  /** From 0 to 1, for letters and attempts. */
  readonly chance?: number;
  /** Always likelier than the guess that was made. */
  readonly better?: LetterChance;
};

type Knowledge = { readonly position: Position; readonly candidates: Candidates; readonly hadClue: boolean };

/** A guess is sound with this share of the chance that the solver's own letter had. */
const SOUND_SHARE = 0.6;

export function* gradeOf(move: Move, knowledge: Knowledge, vocabulary: Vocabulary): Thinking<Grade> {
  const { position, candidates, hadClue } = knowledge;
  const isAttempt = move.verdict === 'solved' || move.verdict === 'wrong-word';
  if (!isAttempt && !isNewLetter(move)) return { quality: 'wasted', merit: 0 };
  if (isAttempt && wasTriedBefore(move, position)) return { quality: 'wasted', merit: 0 };

  const chances = yield* chancesOf(candidates);
  const advice = yield* bestEntry(position, candidates, vocabulary);
  const advised = chances.find(({ letter }) => letter === advice);
  const chanceOfAttempt = 1 / wordsIn(candidates).length;
  const chance = isAttempt
    ? chanceOfAttempt * Number(isCandidate(move.text, candidates, position.language))
    : (chances.find(({ letter }) => letter === move.text)?.chance ?? 0);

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
  const isSound = isInformed || chance >= SOUND_SHARE * standard;
  const merit = isInformed ? 1 : Math.min(1, chance / standard);
  return { quality: isSound ? 'sound' : 'weak', merit, chance, better };
}

function wasTriedBefore({ text }: Move, position: Position): boolean {
  const alphabet = alphabetFor(position.language);
  const spelling = spellingOf(text, alphabet);
  return position.moves.some(
    (move) => move.verdict === 'wrong-word' && spellingOf(move.text, alphabet) === spelling,
  );
}
