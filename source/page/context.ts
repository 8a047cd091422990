import { createContext, use } from 'react';
import type { Intent, Snapshot } from '../match/snapshot.ts';
import type { SessionState } from './guest-session.ts';

export type GuestsGame = Pick<SessionState, 'unanswered' | 'missed'> & {
  readonly snapshot: Snapshot;
  send(intent: Intent): void;
};

export const GameContext = createContext<GuestsGame | undefined>(undefined);

/** Gives what the guest sees, and their way to act. */
export function useGame(): GuestsGame {
  const game = use(GameContext);
  if (!game) throw new Error('A screen was drawn before its snapshot came');
  return game;
}
