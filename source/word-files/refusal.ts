import { printable } from '../engine/text.ts';
import { Problem, type ProblemFacts, UsageProblem } from '../messages/problem.ts';

type WithoutFile<Facts> = Facts extends { file: string } ? Omit<Facts, 'file'> : never;

/** A reason is a problem's facts without the file's name, which `parseWords` fills in. */
export type Reason = WithoutFile<ProblemFacts>;

const MOST_NAMES = 60;

export function refuse(reason: Reason): never {
  throw new Problem({ ...reason, file: '' });
}

/** The fault is in what was asked for, and not in the file. */
export function refuseChoice(reason: Reason): never {
  throw new UsageProblem({ ...reason, file: '' });
}

export function namesToOffer(all: readonly string[]): { names: string[]; others: number } {
  return { names: all.slice(0, MOST_NAMES).map(printable), others: Math.max(all.length - MOST_NAMES, 0) };
}
