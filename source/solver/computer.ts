import { hashOf, seededRandom } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { commonestLetter, RARE_LATIN, usualLetters } from './alphabets.ts';
import { bestEntry, finishingEntry } from './best-entry.ts';
import { candidatesFor, chancesOf } from './candidates.ts';
import type { Level } from './levels.ts';
import { hiddenCount } from './position.ts';
import { filterAll, type Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

type Limits = {
  /** Gives the share of the fitting words that come to mind, given the share of the letters that show. */
  readonly recall: (shown: number) => number;
  /** With no word in mind, it picks among this many of the commonest letters left. */
  readonly spread: number;
};

/** Like a person, it thinks of few words at first and of more as the letters show. */
const LIMITS: Record<Exclude<Level, 'hard'>, Limits> = {
  easy: { recall: (shown) => 0.8 * shown ** 4, spread: 8 },
  medium: { recall: (shown) => 0.1 + 1.4 * shown ** 2, spread: 3 },
};

const STEPS_PER_DRAW = 10;
const GOLDEN_RATIO = 0x9e3779b1;

/** Chooses what the computer types. The same arguments always give the same entry. */
export function* computerEntry(
  view: View,
  vocabulary: Vocabulary,
  level: Level,
  seed: string,
): Thinking<string> {
  const candidates = yield* candidatesFor(view, vocabulary);
  if (level === 'hard') return yield* bestEntry(view, candidates, vocabulary);

  const { recall, spread } = LIMITS[level];
  const letterCount = view.tiles.filter((tile) => tile.kind !== 'mark').length;
  const share = recall(1 - hiddenCount(view.tiles) / letterCount);
  const roundSeed = `${seed} ${view.roundNumber}`;
  const salt = hashOf(roundSeed);
  // A word draws the same number all round, so one that has come to mind stays there.
  const skeletons = yield* filterAll(
    candidates.skeletons,
    STEPS_PER_DRAW,
    (word) => drawFor(word, salt) < share,
  );
  const inMind = { ...candidates, skeletons };
  if (skeletons.length === 1 && candidates.skeletons.length === 1)
    return finishingEntry(view, inMind, vocabulary);

  const [likeliest] = yield* chancesOf(inMind);
  if (likeliest) return likeliest.letter;
  // The rare letters wait until Z and Q have gone.
  const letters = usualLetters(view)
    .slice(0, spread)
    .filter((letter) => !RARE_LATIN.includes(letter));
  const draw = seededRandom(`${roundSeed} ${view.moves.length}`)();
  return letters[Math.floor(draw * letters.length)] ?? (yield* commonestLetter(view));
}

/** Draws a number from 0 up to 1 by multiplicative hashing, since a generator for each word would be far slower. */
function drawFor(word: string, salt: number): number {
  return (Math.imul(hashOf(word) ^ salt, GOLDEN_RATIO) >>> 0) / 2 ** 32;
}
