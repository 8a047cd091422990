import { Problem } from '../engine/problem.ts';
import { InputEnded } from './input.ts';
import { printError } from './output.ts';

/** Reports what the player can put right at the next prompt, and throws anything else on. */
export function explain(error: unknown): undefined {
  if (!(error instanceof Problem) || error instanceof InputEnded) throw error;
  printError(error.message);
  return undefined;
}
