import { useLayoutEffect, useReducer } from 'react';
import type { Lobby } from '../../match/lobby.ts';
import { waitingText } from '../../messages/hosting.ts';

/** Draws a component again whenever the lobby changes. */
export function useLobby(lobby: Lobby): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => lobby.subscribe(redraw), [lobby]);
}

export function statusOf({ places }: Lobby): string {
  const missing = places.filter(({ name, isAway }) => name === undefined || isAway).length;
  return missing > 0 ? waitingText(missing) : 'Others can watch';
}
