import type { Script } from '../engine/script.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** Han has thousands of characters, and `Other` does not say which letters to try. */
export function canSolve(script: Script): boolean {
  return script !== 'Han' && script !== 'Other';
}
