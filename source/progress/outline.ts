import { isSpelling } from '../engine/rules.ts';
import { dotless } from './deck.ts';
import type { Summary } from './summary.ts';

/** Keeps enough of some games to tell who has played what, and when last. */
export function latestOfEachKind(games: readonly Summary[]): Summary[] {
  const latest = new Map<string, Summary>();
  for (const game of games) {
    const kind = [game.mode, game.kind, game.isHosted, game.class, game.computer, ...game.players].join('\n');
    if (game.startedAt >= (latest.get(kind)?.startedAt ?? '')) latest.set(kind, game);
  }
  return [...latest.values()].map(
    ({ mode, kind, startedAt, startedOn, finished, players, computer, isHosted, class: name }) => ({
      ...{ mode, kind, startedAt, startedOn, finished, players, computer, isHosted },
      class: name,
    }),
  );
}

/** Lists every word whose card a sitting or a test may count for. */
export function speltWordsOf({ mode, words = [], dropped = [] }: Summary): string[] {
  if (!isSpelling(mode)) return [];
  return [...words, ...dropped].flatMap(({ word, answer = word, forms = [] }) =>
    [answer, ...forms].map(dotless),
  );
}
