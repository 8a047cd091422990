import type { Correction, Exam, ExamAction } from '../engine/exam.ts';
import {
  askedWords,
  countedWords,
  isBlank,
  isStruck,
  paperOf,
  papersOf,
  spellingKey,
} from '../engine/papers.ts';
import { pointsOn } from '../engine/tries.ts';
import { Problem } from '../messages/problem.ts';
import { ERASED } from '../progress/players.ts';
import { checkNewName, isSameName, tidyName } from './names.ts';
import type { Correcting, Marks } from './snapshot.ts';

/** Gives all that a teacher needs in order to correct a test that has been collected. */
export function marksOf(exam: Exam): Marks {
  const { entries, players } = exam.setup;
  const counted = countedWords(exam);
  const words = askedWords(exam).map((word) => ({
    word,
    written: entries[word]?.written ?? entries[word]?.word ?? '',
    isStruck: isStruck(exam, word),
  }));
  const papers = papersOf(exam)
    .filter((seat) => players[seat] !== ERASED)
    .map((seat) => {
      const paper = paperOf(exam, seat, counted);
      const answers = paper.map(({ word, typed, mark, isCorrected }) => ({ word, typed, mark, isCorrected }));
      return {
        seat,
        name: players[seat] ?? '',
        isBlank: isBlank(exam, seat),
        points: pointsOn(paper),
        answers,
      };
    });
  return { words, papers, corrections: exam.corrections };
}

/** Checks what the teacher asks for, and throws a `Problem` if it cannot be done. */
export function correctingAction(exam: Exam, change: Correcting): ExamAction {
  if (change.type === 'delete') return { type: 'remove', seat: change.seat };
  if (change.type !== 'undo') return { type: 'correct', correction: checked(exam, change) };
  const { correction } = change;
  if (correction.type === 'move') checkHasNoPaper(exam, correction.from, correction.seat);
  return { type: 'undo', correction };
}

function checked(exam: Exam, correction: Correction): Correction {
  if (correction.type === 'move') return checkedMove(exam, correction);
  const { word } = correction;
  if (!countedWords(exam).includes(word)) throw new Problem({ code: 'noSuchTestWord', number: word + 1 });
  if (correction.type !== 'accept') return correction;
  // A slip of the teacher's own would otherwise be taken in silence, and change no mark.
  const typed = papersOf(exam)
    .flatMap((seat) => paperOf(exam, seat, [word])[0]?.typed ?? [])
    .find((text) => spellingKey(text) === spellingKey(correction.text));
  if (!typed) throw new Problem({ code: 'nobodyWrote', text: tidyName(correction.text), number: word + 1 });
  return { ...correction, text: typed };
}

function checkedMove(exam: Exam, { seat, to: typed }: Correction & { type: 'move' }): Correction {
  const { players } = exam.setup;
  const name = tidyName(typed);
  checkNewName(name);
  checkHasNoPaper(exam, name, seat);
  const to = players.find((other, place) => place !== seat && isSameName(other, name)) ?? name;
  return { type: 'move', seat, from: players[seat] ?? '', to };
}

function checkHasNoPaper(exam: Exam, name: string, moved: number): void {
  const isTaken = (seat: number): boolean =>
    seat !== moved && !isBlank(exam, seat) && isSameName(exam.setup.players[seat] ?? '', name);
  if (papersOf(exam).some(isTaken)) throw new Problem({ code: 'hasPaper', name });
}
