import { type Game, newGame } from '../engine/game.ts';
import { type HouseRules, NO_HOUSE_RULES } from '../engine/rules.ts';
import type { Entry, Setup } from '../engine/setup.ts';
import { localDateOf } from '../progress/dates.ts';
import type { Origin } from '../progress/origin.ts';
import { randomTag } from '../storage/game-writer.ts';
import type { Machine } from '../storage/machine.ts';
import type { SavedGame } from '../storage/saved-games.ts';

/** A game that is ready to be played, new or resumed. */
export type Plan = {
  readonly game: Game;
  readonly origin: Origin;
  /** Things to tell the player first. */
  readonly notes: readonly string[];
  /** The whole of the player's file, of which the game may hold only a part. */
  readonly fileEntries?: readonly Entry[];
  readonly saved?: SavedGame;
};

/** Plain mode's aids, which the full screen always has. */
export type Aids = Pick<Origin, 'hints' | 'review'>;

/** What a player can choose for any kind of game. */
export type PlayOptions = Aids & {
  readonly names: readonly string[];
  readonly rules: HouseRules;
};

type Choices = Omit<Origin, 'startedAt' | 'startedOn' | 'seed'> & { readonly seed?: string };

export function newPlan(machine: Machine, setup: Setup, { seed = randomTag(), ...choices }: Choices): Plan {
  const now = machine.now();
  const origin = { ...choices, seed, startedAt: now.toISOString(), startedOn: localDateOf(now) };
  return { game: newGame(setup), origin, notes: [] };
}

export function resumedPlan(saved: SavedGame, { hints, review }: Aids): Plan {
  const origin = {
    ...saved.origin,
    hints: hints || saved.origin.hints,
    review: review || saved.origin.review,
  };
  return { game: saved.game, origin, notes: [], saved };
}

/** Guess Master opens with its welcome, but a resumed game goes straight back to its board. */
export function needsWelcome({ game, saved }: Plan): boolean {
  return game.setup.mode === 'solo' && !saved;
}

export function houseRules(isOn: (rule: keyof HouseRules) => boolean): HouseRules {
  const rules = { ...NO_HOUSE_RULES };
  for (const rule of Object.keys(rules) as (keyof HouseRules)[]) rules[rule] = isOn(rule);
  return rules;
}
