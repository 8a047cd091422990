import { effectOf } from '../engine/rules.ts';
import { commonestLetter } from './alphabets.ts';
import type { Candidates } from './candidates.ts';
import { chancesOf } from './chances.ts';
import type { Position } from './position.ts';
import { searchedLetter } from './search/searched-letter.ts';
import type { Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The solver's full strength, in either game: a letter, or a whole word where the rules allow it. */
export function* bestEntry(
  position: Position,
  candidates: Candidates,
  vocabulary: Vocabulary,
): Thinking<string> {
  const [likeliest, ...others] = (yield* chancesOf(candidates)).map(({ letter }) => letter);
  if (likeliest === undefined) return yield* commonestLetter(position);
  if (candidates.isPartial) return likeliest;

  const fits = candidates.spellings.length;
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
  const [spelling = ''] = candidates.spellings;
  const [letter = '', ...others] = new Set(candidates.hidden.map((place) => spelling.charAt(place)));
  const attempts = others.length > 0 && !candidates.isPartial && mayAttempt(position, vocabulary);
  return attempts ? (candidates.written.get(spelling) ?? spelling) : letter;
}

/** Where hits are free, letters find out all that an attempt would, at no greater cost. */
export function attemptsSaveGuesses(position: Position, vocabulary: Vocabulary): boolean {
  return mayAttempt(position, vocabulary) && effectOf('hit', position.mode, position.rules).usesGuess;
}

/** Even the only word that fits may not be the secret, so an unvetted one is never safe to show. */
function mayAttempt({ rules }: Position, { source }: Vocabulary): boolean {
  return rules.solve && source !== 'dictionary';
}
