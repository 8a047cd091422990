import type { inputProblems as english } from '../../en/problems/input.ts';

export const inputProblems = {
  inputEnded: () => 'La saisie s’est arrêtée avant la fin de la partie. Donne une ligne par question.',
  inputEndedBeforeWord: () => 'La saisie s’est arrêtée sans aucun mot. Tapes-en un, puis appuie sur Entrée.',
} satisfies typeof english;
