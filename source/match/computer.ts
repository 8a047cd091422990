import type { View } from '../engine/view.ts';
import type { Origin } from '../progress/origin.ts';
import type { Adviser } from './adviser.ts';

/** Milliseconds for a guess of the computer's, where a full screen has to show each one. */
export const WATCHABLE_PACE = 1100;

/** Makes one guess after `pace` milliseconds, unless it is aborted first. */
export function computerMove(
  adviser: Promise<Adviser>,
  { view, level, pace }: { view: View; level: NonNullable<Origin['computer']>; pace: number },
  guess: (text: string) => void,
): AbortController {
  const thinking = new AbortController();
  const { signal } = thinking;
  const entry = adviser.then((ready) => ready.computerEntry(view, level, signal));
  const timer = setTimeout(async () => {
    const text = await entry;
    if (!signal.aborted) guess(text);
  }, pace);
  signal.addEventListener('abort', () => clearTimeout(timer));
  return thinking;
}
