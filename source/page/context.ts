import { createContext, use } from 'react';
import type { Intent, Snapshot } from '../match/snapshot.ts';

export type Game = {
  readonly snapshot: Snapshot;
  readonly unanswered: readonly Intent[];
  send(intent: Intent): void;
};

export const GameContext = createContext<Game | undefined>(undefined);

/** Gives what the guest sees, and their way to act. */
export function useGame(): Game {
  const game = use(GameContext);
  if (!game) throw new Error('A screen was drawn before its snapshot came');
  return game;
}
