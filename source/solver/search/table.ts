import { seededRandom } from '../../engine/random.ts';
import type { Candidates } from '../candidates.ts';
import { type Thinking, visitAll } from '../thinking.ts';

/** This is a candidate as the search sees it. A letter is an index into the table's letters. */
export type Word = {
  /** Each hidden tile has its letter here. */
  readonly tiles: readonly number[];
  /** These are the same letters without repeats. */
  readonly letters: readonly number[];
  /** For each letter, this has the hidden tiles that it would reveal, as bits. */
  readonly reveals: readonly number[];
  /** A label is random, so that the sum of the labels names a group of words. */
  readonly label: number;
};

/** A group is words that the guesses so far have not told apart. It is never empty. */
export type Group = readonly [Word, ...Word[]];

export type Table = { readonly letters: readonly string[]; readonly words: Group };

/** With more, not even the narrowest search would end within its budget. */
const MOST_WORDS = 2_000;
const MOST_TILES = 30;
const MOST_LETTERS = 100;
/** This is small enough for any sum of labels to be exact. */
const LABEL_RANGE = 2 ** 20;

/** Gives nothing if the candidates are beyond the reach of a search. */
export function* tableOf(
  { skeletons, hidden }: Candidates,
  letters: readonly string[],
): Thinking<Table | undefined> {
  if (skeletons.length > MOST_WORDS || hidden.length > MOST_TILES || letters.length > MOST_LETTERS) {
    return undefined;
  }
  const alphabet = letters.join('');
  const random = seededRandom('labels');
  const draw = (): number => Math.floor(random() * LABEL_RANGE);
  const words: Word[] = [];
  yield* visitAll(skeletons, 20 * hidden.length, (skeleton) => {
    const tiles = hidden.map((place) => alphabet.indexOf(skeleton.charAt(place)));
    const reveals = letters.map(() => 0);
    tiles.forEach((letter, tile) => {
      reveals[letter] = (reveals[letter] ?? 0) | (1 << tile);
    });
    const distinct = tiles.filter((letter, tile) => tiles.indexOf(letter) === tile);
    words.push({ tiles, letters: distinct, reveals, label: draw() * LABEL_RANGE + draw() });
  });
  const [first, ...rest] = words;
  return first && { letters, words: [first, ...rest] };
}
