import type { Thinking } from '../thinking.ts';
import { commonestOptions, isHit, keyOf, sharpestOptions, split } from './groups.ts';
import type { Group } from './table.ts';
import { type BestMove, narrow, type Pass, stepsFor, widen } from './widen.ts';

/** These are the costs in guesses that the rule tables give for Guess Master. */
export type Costs = {
  readonly hit: number;
  readonly miss: number;
  /** The word will be finished with an attempt, and not letter by letter. */
  readonly endsInAttempt: boolean;
};

/**
 * Finds the letter that loses the fewest words; a value is that number. A word spelled out costs
 * the same hits in any order, so they are charged at the end, and a position is no more than a
 * group and the guesses left.
 */
export function searchSolo(words: Group, guessesLeft: number, costs: Costs): Thinking<BestMove | undefined> {
  const ideal = lostWithin(words, guessesLeft, costs);
  return widen(costs, (pass, rootWidth) => choose(words, guessesLeft, pass, rootWidth), ideal);
}

// biome-ignore lint/complexity/noExcessiveCognitiveComplexity: This is the search's inner loop, and each part split off would be one more generator for every position.
function* choose(group: Group, left: number, pass: Pass<Costs>, width: number): Thinking<BestMove> {
  const { rules: costs, memo } = pass;
  const options = costs.endsInAttempt ? sharpestOptions(group) : commonestOptions(group, 'letters');
  if (pass.isDue(stepsFor(group) * (costs.endsInAttempt ? options.length : 1))) yield;
  const unavoidable = lostWithin(group, left, costs);
  let best: BestMove = { letter: 0, value: Number.POSITIVE_INFINITY };
  for (const { letter } of narrow(options, width, pass)) {
    if (pass.isDue(stepsFor(group))) yield;
    let value = 0;
    for (const part of split(group, letter)) {
      const leftAfter = left - (isHit(part, letter) ? hitCostNow(costs) : costs.miss);
      const key = keyOf(part, leftAfter);
      let losses = plainLosses(part, leftAfter, costs) ?? memo.get(key);
      if (losses === undefined) {
        losses = (yield* choose(part, leftAfter, pass, pass.width)).value;
        memo.set(key, losses);
      }
      value += losses;
      if (value >= best.value) break;
    }
    if (value < best.value) best = { letter, value };
    if (value === unavoidable) break;
  }
  return best;
}

/** Counts the losses, where they can be told without a search. */
function plainLosses(group: Group, left: number, costs: Costs): number | undefined {
  if (costs.endsInAttempt && left === 1) return group.length - 1;
  const atBest = lostWithin(group, left, costs);
  // Each guess rules out at least one word.
  const atWorst = lostWithin(group, left - (group.length - 1) * Math.max(costs.hit, costs.miss), costs);
  return atBest === atWorst ? atBest : undefined;
}

/** Counts the words that could not be finished even by someone who knew which it was. */
function lostWithin(group: Group, left: number, { hit, endsInAttempt }: Costs): number {
  let lost = 0;
  for (const word of group) {
    const beforeLastMove = endsInAttempt ? 0 : (word.letters.length - 1) * hit;
    if (beforeLastMove >= left) lost++;
  }
  return lost;
}

function hitCostNow({ hit, endsInAttempt }: Costs): number {
  return endsInAttempt ? hit : 0;
}
