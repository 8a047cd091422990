/** Something that the player can put right. Its message names the cause and the cure. */
export class Problem extends Error {}

/** A problem with what was asked for, such as a bad value, rather than with a file or the input. */
export class UsageProblem extends Problem {}
