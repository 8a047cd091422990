/** Why a typed word cannot be played. */
export const entryProblems = {
  entryTooLong: ({ most }: { most: number }): string =>
    `That is too long to play. Use at most ${most} characters.`,
  entryHasNoLetter: (): string => 'That has no letters to guess. Type a word or a phrase.',
  entryDamaged: (): string => 'That has a character that could not be read. Type it again.',
};
