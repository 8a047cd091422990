import { type Game, newGame } from '../engine/game.ts';
import type { Played } from '../engine/played.ts';
import { randomTag } from '../engine/random.ts';
import type { Setup } from '../engine/setup.ts';
import type { Plan, Services } from '../match/plan.ts';
import { localDateOf } from '../progress/dates.ts';
import type { Origin } from '../progress/origin.ts';
import { GameWriter } from '../storage/game-writer.ts';
import type { SavedGame } from '../storage/saved-games.ts';
import type { List } from './list.ts';
import type { Machine } from './machine.ts';
import type { Request } from './request.ts';

export function originOf(
  machine: Machine,
  kind: Origin['kind'],
  request: Omit<Request, 'command'>,
  list?: List,
): Origin {
  const { seed, computer, rounds, new: newWords, shuffle, hints, review } = request;
  const now = machine.now();
  const start = { startedAt: now.toISOString(), startedOn: localDateOf(now) };
  const luck = { seed: seed ?? randomTag(), isSeeded: seed !== undefined || undefined };
  return {
    kind,
    ...start,
    ...luck,
    ...list?.source,
    class: request.class,
    computer,
    rounds,
    newWords,
    shuffle,
    hints,
    review,
  };
}

export function newPlan(setup: Setup, origin: Origin, list?: List): Plan {
  return { game: newGame(setup), origin, list: list?.entries };
}

/** Plain mode's aids can be added to a game that was begun without them. */
export function resumedPlan<Kind extends Played = Game>(
  saved: SavedGame<Kind>,
  { hints, review }: Pick<Request, 'hints' | 'review'> = {},
): Plan<Kind> {
  const { game, origin } = saved;
  return {
    game,
    saved,
    origin: { ...origin, hints: hints || origin.hints, review: review || origin.review },
  };
}

export function servicesOf(
  { root, folder, now, records, history }: Machine,
  voice?: Services['voice'],
): Services {
  return {
    recorderFor(plan) {
      const writer = records ? new GameWriter(folder, now, plan) : undefined;
      if (writer) history?.follow(writer.id);
      return writer;
    },
    async adviserFor(plan) {
      const { createAdviser } = await import('../match/adviser.ts');
      const { knownWordsFor } = await import('./known-words.ts');
      return createAdviser(await knownWordsFor(root, plan), plan.game.setup.language, plan.origin.seed);
    },
    voice,
  };
}
