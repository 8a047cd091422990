/** Something that the player can put right. Its message names the cause and the cure. */
export class Problem extends Error {}

/** A problem with what was asked for, such as a bad value, rather than with a file or the input. */
export class UsageProblem extends Problem {}

/** For a `catch`. Anything but a Problem is a fault of the program, and is thrown again. */
export function problemText(error: unknown): string {
  if (error instanceof Problem) return error.message;
  throw error;
}
