import { createPacer, type Pacer, type Thinking } from '../thinking.ts';
import type { ScoredLetter } from './groups.ts';
import type { Group } from './table.ts';

/** One pass of a search keeps track of these. */
export type Pass<Rules> = {
  readonly rules: Rules;
  /** It tries this many letters in each later position. */
  readonly width: number;
  readonly memo: Map<number, number>;
  readonly isDue: Pacer;
  /** It left a letter untried, so a wider pass may do better. */
  narrowed: boolean;
};

export type BestMove = { readonly letter: number; readonly value: number };

const WIDTHS = [1, 2, 3, 5, Number.POSITIVE_INFINITY];
/** The choice at hand matters most, so more letters are tried there. */
const EXTRA_ROOT_WIDTH = 5;
/** The budget is in work and not time, so that a slow machine plays the same game as a fast one. */
export const SLICE_BUDGET = 20;
const STEPS_PER_LOOK = 40;

/**
 * Runs ever wider passes until one is exact, one reaches the ideal value or the budget is spent,
 * and keeps the last to finish.
 */
export function* widen<Rules>(
  rules: Rules,
  search: (pass: Pass<Rules>, rootWidth: number) => Thinking<BestMove>,
  ideal?: number,
): Thinking<BestMove | undefined> {
  const isDue = createPacer();
  let slices = 0;
  let best: BestMove | undefined;
  for (const width of WIDTHS) {
    const pass: Pass<Rules> = { rules, width, memo: new Map(), isDue, narrowed: false };
    const thinking = search(pass, width + EXTRA_ROOT_WIDTH);
    let step = thinking.next();
    for (; !step.done; step = thinking.next()) {
      if (++slices >= SLICE_BUDGET) return best;
      yield;
    }
    best = step.value;
    if (!pass.narrowed || best.value === ideal) break;
  }
  return best;
}

/** The work of going through a group once, to rank its letters or to split it. */
export function stepsFor(group: Group): number {
  return STEPS_PER_LOOK + group.length * group[0].tiles.length;
}

export function narrow(
  options: readonly ScoredLetter[],
  width: number,
  pass: Pass<unknown>,
): readonly ScoredLetter[] {
  if (options.length <= width) return options;
  pass.narrowed = true;
  return options.slice(0, width);
}
