import { createContext, use } from 'react';
import type { Intent, Snapshot } from '../match/snapshot.ts';

export type Table = {
  readonly snapshot: Snapshot;
  readonly unanswered: readonly Intent[];
  send(intent: Intent): void;
};

export const TableContext = createContext<Table | undefined>(undefined);

/** What the guest sees, and their way to act. */
export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('A screen was drawn before its snapshot came');
  return table;
}
