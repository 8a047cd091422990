import { answerOf, type Exam, isEmpty } from './exam.ts';
import { compareSpellings } from './spelling.ts';

type Part = { readonly word: number; readonly text: string };

/**
 * A pupil who cannot see the line may type the teacher's next word on the end of an unfinished one. `addedLate` is what
 * they typed after the class had moved on. It goes to a later word only if it plainly is that word, and no end to this one.
 */
export function answersInLine(exam: Exam, seat: number, { word, text }: Part, addedLate = ''): Part[] {
  const { entries, language } = exam.setup;
  const start = text.slice(0, text.length - addedLate.length);
  if (!text.endsWith(addedLate) || !start.trim() || !addedLate.trim()) return [{ word, text }];
  const mistakesIn = (part: Part): number => {
    const entry = entries[part.word];
    const columns = compareSpellings(part.text.trim(), entry?.written ?? entry?.word ?? '', language, true);
    return columns.filter(({ kind }) => kind !== 'same').length;
  };
  const first = { word, text: start };
  for (let later = word + 1; later < exam.putCount; later++) {
    const second = { word: later, text: addedLate };
    const isThatWord =
      mistakesIn(second) <= addedLate.trim().length / 2 && isEmpty(answerOf(exam, seat, later));
    if (isThatWord && mistakesIn(first) + mistakesIn(second) < mistakesIn({ word, text }))
      return [first, second];
  }
  return [{ word, text }];
}
