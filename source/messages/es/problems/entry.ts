import type * as english from '../../en/problems/entry.ts';

export const entryProblems = {
  entryTooLong: ({ most }) => `Es demasiado larga. Usa ${most} caracteres como mucho.`,
  entryHasNoLetter: () => 'Ahí no hay letras que adivinar. Escribe una palabra o una frase.',
  entryDamaged: () => 'Hay un carácter que no se pudo leer. Escríbela otra vez.',
} satisfies typeof english.entryProblems;
