import { printable } from '../engine/text.ts';
import type { ProblemFacts } from '../messages/problem.ts';

type WithoutFile<Facts> = Facts extends { file: string } ? Omit<Facts, 'file'> : never;

/** A reason is a problem's facts without the file's name, which only `parseWords` knows. */
export type Reason = WithoutFile<ProblemFacts>;

const MOST_NAMES = 60;

/** Says why a file cannot be read. `isUsage` means that the fault is in what was asked for, not in the file. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly isUsage: boolean;

  constructor(reason: Reason, isUsage: boolean) {
    super(reason.code);
    this.reason = reason;
    this.isUsage = isUsage;
  }
}

export function refuse(reason: Reason): never {
  throw new Refusal(reason, false);
}

export function refuseChoice(reason: Reason): never {
  throw new Refusal(reason, true);
}

export function namesToOffer(all: readonly string[]): { names: string[]; others: number } {
  return { names: all.slice(0, MOST_NAMES).map(printable), others: Math.max(all.length - MOST_NAMES, 0) };
}
