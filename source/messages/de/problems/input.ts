import type * as English from '../../en/problems/input.ts';

export const inputProblems = {
  inputEnded: () => 'Die Eingabe war vor dem Spiel zu Ende. Gib für jede Frage eine Zeile an.',
  inputEndedBeforeWord: () => 'Die Eingabe war zu Ende, bevor ein Wort kam. Gib eins ein und drück Enter.',
} satisfies typeof English.inputProblems;
