import type { Candidates } from './candidates.ts';
import { type Thinking, visitAll } from './thinking.ts';

export type LetterChance = { readonly letter: string; readonly chance: number };

/** Every letter that could be hidden, with the share of the candidates that have it, likeliest first. */
export function* chancesOf({ spellings, hidden }: Candidates): Thinking<LetterChance[]> {
  const tallies = new Map<string, { words: number; lastWord: number }>();
  yield* visitAll(spellings, 2 * hidden.length, (spelling, word) => {
    for (const place of hidden) {
      const letter = spelling.charAt(place);
      const tally = tallies.get(letter);
      if (!tally) tallies.set(letter, { words: 1, lastWord: word });
      else if (tally.lastWord !== word) {
        tally.words++;
        tally.lastWord = word;
      }
    }
  });
  const chances = Array.from(tallies, ([letter, { words }]) => ({
    letter,
    chance: words / spellings.length,
  }));
  return chances.sort((one, other) => other.chance - one.chance);
}
