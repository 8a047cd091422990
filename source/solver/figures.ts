import type { Move } from '../engine/view.ts';
import type { Grade } from './grade.ts';

/** These sum up one player's round in two whole numbers from 0 to 100. */
export type Figures = {
  readonly player: number;
  /** Skill is 100 if every guess was as good as the solver's. */
  readonly skill: number;
  /** Luck is 50 if the guesses hit as often as their chances promised. */
  readonly luck: number;
};

type Graded = Grade & { readonly move: Move };

/** Gives figures for each player who guessed, in the order of their seats. */
export function figuresOf(guesses: readonly Graded[], hadClue: boolean): Figures[] {
  const players = [...new Set(guesses.map(({ move }) => move.player))].sort((one, other) => one - other);
  return players.map((player) => {
    const own = guesses.filter(({ move }) => move.player === player);
    const skill = own.reduce((sum, { merit }) => sum + merit, 0) / own.length;
    // A hit made with a clue may have been knowledge, so it is no evidence of luck.
    const gambles = hadClue ? own.filter(({ move }) => move.found === 0) : own;
    return { player, skill: Math.round(100 * skill), luck: Math.round(100 * luckOf(gambles)) };
  });
}

/** Luck is how often guesses with the same chances would hit fewer times than these did. A tie counts half. */
function luckOf(guesses: readonly Graded[]): number {
  const hits = guesses.filter(({ move }) => move.found > 0).length;
  let chanceOfHits = [1];
  for (const { chance = 0 } of guesses) {
    const before = chanceOfHits;
    chanceOfHits = [...before, 0].map(
      (same, count) => same * (1 - chance) + (before[count - 1] ?? 0) * chance,
    );
  }
  return chanceOfHits.slice(0, hits).reduce((sum, chance) => sum + chance, (chanceOfHits[hits] ?? 0) / 2);
}
