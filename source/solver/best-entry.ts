import { effectOf } from '../engine/rules.ts';
import { commonestLetter } from './alphabets.ts';
import { type Candidates, chancesOf, type LetterChance, wordsIn } from './candidates.ts';
import type { Position } from './position.ts';
import { searchedLetter } from './search/searched-letter.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Chooses at the solver's full strength, in either game: a letter, or a whole word where the rules allow it. */
export function* bestEntry(
  position: Position,
  candidates: Candidates,
  vocabulary: Vocabulary,
): Thinking<string> {
  const chances = yield* chancesOf(candidates);
  const [likeliest, ...others] = chances.map(({ letter }) => letter);
  if (likeliest === undefined) return yield* commonestLetter(position);
  if (candidates.isPartial) return likeliest;
  if (effectOf('hit', position.mode, position.rules).passesTurn) {
    return richestEntry(chances, candidates, mayAttempt(position, vocabulary));
  }

  const fits = candidates.skeletons.length;
  const endsInAttempt = attemptsSaveGuesses(position, vocabulary);
  // With two words left, an attempt tells them apart as well as any letter, and may win at once.
  const isTimeToAttempt = endsInAttempt && (fits === 2 || position.guessLimit - position.guessesUsed === 1);
  if (fits === 1 || isTimeToAttempt) return finishingEntry(position, candidates, vocabulary);

  return yield* searchedLetter(
    { position, candidates, letters: [likeliest, ...others], endsInAttempt },
    vocabulary,
  );
}

/** Goes for the first candidate: as a whole if that is allowed and quicker, or else by its next letter. */
export function finishingEntry(position: Position, candidates: Candidates, vocabulary: Vocabulary): string {
  const [skeleton = ''] = candidates.skeletons;
  const [letter = '', ...others] = new Set(candidates.hidden.map((place) => skeleton.charAt(place)));
  const [word = letter, ...alike] = candidates.wordsOf(skeleton);
  const isQuicker = others.length > 0 && alike.length === 0 && !candidates.isPartial;
  return isQuicker && mayAttempt(position, vocabulary) ? word : letter;
}

/** Where the turn passes whatever happens, there is no run to plan: it takes the most points in view. */
function richestEntry(
  chances: readonly LetterChance[],
  candidates: Candidates,
  isAttemptAllowed: boolean,
): string {
  const richest = chances.reduce((best, other) => (other.tiles > best.tiles ? other : best));
  const [word, ...others] = isAttemptAllowed ? wordsIn(candidates) : [];
  return word && candidates.hidden.length / (1 + others.length) > richest.tiles ? word : richest.letter;
}

/** Where hits are free, letters find out all that an attempt would, at no greater cost. */
export function attemptsSaveGuesses(position: Position, vocabulary: Vocabulary): boolean {
  return mayAttempt(position, vocabulary) && effectOf('hit', position.mode, position.rules).usesGuess;
}

/** Even the only word that fits may not be the secret, so an unvetted one is never safe to show. */
function mayAttempt(position: Position, { source }: Vocabulary): boolean {
  return position.rules.solve && source !== 'dictionary';
}
