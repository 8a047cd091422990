import { useMemo } from 'react';
import type { Snapshot } from '../../match/snapshot.ts';

export type HalfTyped = { text: string };

/** Keeps what is typed for a practice word while a menu, or a second look at the word, takes the place of its box. */
export function useHalfTyped({ screen }: Snapshot): HalfTyped {
  const askedWord = screen.type === 'spelling' && !screen.marked && !screen.paper && screen.wordNumber;
  return useMemo(() => ({ text: '' }), [askedWord]);
}
