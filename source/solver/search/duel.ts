import type { Thinking } from '../thinking.ts';
import { commonestOptions, isHit, isSettled, keyOf, split } from './groups.ts';
import type { Group } from './table.ts';
import { type BestMove, narrow, type Pass, stepsFor, widen } from './widen.ts';

/** In this duel a hit keeps the turn and a miss passes it. */
export type DuelRules = { readonly pointsPerLetter: number; readonly seats: number };

/**
 * Searches by expectimax against greedy opponents, taken as one side. A value is the lead that the side to move
 * gains, summed over a group's words. That side takes the settled letters for free, so a position is
 * no more than a group and the seat to move, counted from ours.
 */
export function searchDuel(words: Group, rules: DuelRules): Thinking<BestMove | undefined> {
  return widen(rules, (pass, rootWidth) => choose(words, 0, pass, rootWidth));
}

// biome-ignore lint/complexity/noExcessiveCognitiveComplexity: This is the search's inner loop, and each part split off would be one more generator for every position.
function* choose(group: Group, seat: number, pass: Pass<DuelRules>, width: number): Thinking<BestMove> {
  const { rules, memo } = pass;
  const isOurs = seat === 0;
  const ranked = commonestOptions(group, 'tiles');
  const options = narrow(
    isOurs ? ranked : ranked.filter(({ score }) => score === ranked[0]?.score),
    width,
    pass,
  );
  const settled = settledTiles(group) * rules.pointsPerLetter;
  let best: BestMove = { letter: 0, value: Number.NEGATIVE_INFINITY };
  let total = 0;
  for (const { letter } of options) {
    if (pass.isDue(2 * stepsFor(group))) yield;
    let value = group.length * settled;
    for (const part of split(group, letter)) {
      const nextSeat = isHit(part, letter) ? seat : (seat + 1) % rules.seats;
      const changesSide = isOurs !== (nextSeat === 0);
      const key = keyOf(part, nextSeat);
      let worth = part.length === 1 ? part[0].tiles.length * rules.pointsPerLetter : memo.get(key);
      if (worth === undefined) {
        worth = (yield* choose(part, nextSeat, pass, pass.width)).value;
        memo.set(key, worth);
      }
      value += (changesSide ? -1 : 1) * (worth - part.length * settled);
    }
    if (value > best.value) best = { letter, value };
    total += value;
  }
  // Nobody knows how an opponent breaks a tie, so each of the tied letters counts equally.
  return isOurs ? best : { letter: best.letter, value: total / options.length };
}

function settledTiles(group: Group): number {
  let tiles = 0;
  for (const letter of group[0].tiles) if (isSettled(group, letter)) tiles++;
  return tiles;
}
