import { useLayoutEffect, useReducer } from 'react';
import { type Game, play } from '../../engine/game.ts';
import type { Match } from '../../match/match.ts';

/** The game as this tree holds it: the engine's reducer, fed with each action that the match accepts. */
export function useMatch(match: Match): Game {
  const [game, dispatch] = useReducer(play, match.plan.game);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    // A guest may join in the middle.
    for (const action of match.actions) dispatch(action);
    return match.subscribe((action) => (action ? dispatch(action) : redraw()));
  }, [match]);
  return game;
}
