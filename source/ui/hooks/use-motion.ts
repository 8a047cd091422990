import { useEffect, useState } from 'react';
import { usePreferences } from '../preferences.ts';

const MILLISECONDS_A_STEP = 70;

/**
 * Counts from 0 through so many steps each time that the cue changes, and then gives nothing and sleeps.
 * With no cue, or with motion switched off, it never starts. Keys are not kept waiting for it.
 */
export function useMotion(cue: string | undefined, steps: number): number | undefined {
  const { hasMotion } = usePreferences();
  const [reached, reach] = useState({ cue, step: 0 });
  const next = reached.cue === cue ? reached.step : 0;
  const step = hasMotion && cue !== undefined && next < steps ? next : undefined;
  useEffect(() => {
    if (step === undefined) return undefined;
    const timer = setTimeout(() => reach({ cue, step: step + 1 }), MILLISECONDS_A_STEP);
    return () => clearTimeout(timer);
  }, [cue, step]);
  return step;
}
