import type { problems } from './en/problems/index.ts';

/** A sentence for each problem. Every language has the same codes, and takes the same facts. */
export type ProblemSentences = typeof problems;

/** A problem as plain data: its code, and the facts that its sentence needs. */
export type ProblemFacts<Code extends keyof ProblemSentences = keyof ProblemSentences> = {
  [One in Code]: { readonly code: One } & FactsOf<ProblemSentences[One]>;
}[Code];

type FactsOf<Sentence> = Sentence extends (facts: infer Facts) => string ? Facts : never;

/** Something that the player can put right. Its sentence names the cause and the cure. */
export class Problem extends Error {
  readonly facts: ProblemFacts;

  constructor(facts: ProblemFacts) {
    super(facts.code);
    this.facts = facts;
  }
}

/** A problem with what was asked for, such as a bad value, rather than with a file or the input. */
export class UsageProblem extends Problem {}

/** For a `catch`. Anything but a Problem is a fault of the program, and is thrown again. */
export function factsOf(error: unknown): ProblemFacts {
  if (error instanceof Problem) return error.facts;
  throw error;
}

export function problemText(facts: ProblemFacts, messages: { readonly problems: ProblemSentences }): string {
  // TypeScript cannot see that a code always picks the sentence that takes these facts.
  const sentence = messages.problems[facts.code] as (facts: ProblemFacts) => string;
  return sentence(facts);
}
