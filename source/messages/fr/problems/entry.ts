import type { entryProblems as english } from '../../en/problems/entry.ts';

export const entryProblems = {
  entryTooLong: ({ most }) => `C’est trop long. Pas plus de ${most} caractères.`,
  entryHasNoLetter: () => 'Il n’y a aucune lettre à deviner. Tape un mot ou une expression.',
  entryDamaged: () => 'Un caractère est illisible. Retape le mot.',
} satisfies typeof english;
