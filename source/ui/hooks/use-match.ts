import { useLayoutEffect, useMemo, useReducer } from 'react';
import { play } from '../../engine/game.ts';
import type { Match } from '../../match/match.ts';
import type { Snapshot } from '../../match/snapshot.ts';

/** A game at this keyboard: the engine's reducer, fed with each action that the match accepts. */
export function useMatch(match: Match): Snapshot {
  const [game, dispatch] = useReducer(play, match.game);
  const [hints, countHint] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => match.subscribe((action) => (action ? dispatch(action) : countHint())), [match]);
  // A hint comes from the solver, and changes no game.
  return useMemo(() => match.snapshotFor(match.everyone, game), [match, game, hints]);
}
