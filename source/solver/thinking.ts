/** Work that pauses every few milliseconds, so that its driver can answer keys in between. */
export type Thinking<Result> = Generator<void, Result, void>;

/** Runs the work to its end without a pause. */
export function finish<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}
