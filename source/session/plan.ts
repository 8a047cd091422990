import { type Game, newGame } from '../engine/game.ts';
import type { HouseRules } from '../engine/rules.ts';
import type { Entry, Setup } from '../engine/setup.ts';
import type { Context } from '../record/context.ts';
import { localDateOf } from '../record/dates.ts';
import { randomTag } from '../storage/recorder.ts';
import type { SavedGame } from '../storage/saved-games.ts';
import type { Host } from './host.ts';

/** A game that is ready to be played, new or resumed. */
export type Plan = {
  readonly game: Game;
  readonly context: Context;
  /** Things to tell the player first. */
  readonly notes: readonly string[];
  /** The whole of the player's file, of which the game may hold only a part. */
  readonly fileEntries?: readonly Entry[];
  readonly saved?: SavedGame;
};

/** Plain mode's aids, which the full screen always has. */
export type Aids = Pick<Context, 'hints' | 'review'>;

/** What a player can choose for any kind of game. */
export type PlayOptions = Aids & {
  readonly names: readonly string[];
  readonly rules: HouseRules;
};

type Origin = Omit<Context, 'startedAt' | 'startedOn' | 'seed'> & { readonly seed?: string };

export function newPlan(host: Host, setup: Setup, { seed = randomTag(), ...origin }: Origin): Plan {
  const now = host.now();
  const context = { ...origin, seed, startedAt: now.toISOString(), startedOn: localDateOf(now) };
  return { game: newGame(setup), context, notes: [] };
}

export function resumedPlan(saved: SavedGame, { hints, review }: Aids): Plan {
  const context = {
    ...saved.context,
    hints: hints || saved.context.hints,
    review: review || saved.context.review,
  };
  return { game: saved.game, context, notes: [], saved };
}
