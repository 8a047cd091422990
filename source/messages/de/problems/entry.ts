import type * as English from '../../en/problems/entry.ts';

export const entryProblems = {
  entryTooLong: ({ most }) => `Das ist zu lang. Nimm höchstens ${most} Zeichen.`,
  entryHasNoLetter: () => 'Da sind keine Buchstaben zum Raten. Gib ein oder mehrere Wörter ein.',
  entryDamaged: () => 'Ein Zeichen war nicht lesbar. Gib es noch einmal ein.',
} satisfies typeof English.entryProblems;
