import type * as english from '../../en/problems/input.ts';

export const inputProblems = {
  inputEnded: () => 'La entrada se acabó antes que la partida. Hace falta una línea por pregunta.',
  inputEndedBeforeWord: () => 'La entrada se acabó sin ninguna palabra. Escribe una y pulsa Enter.',
} satisfies typeof english.inputProblems;
