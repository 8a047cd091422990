import { answerOf, type Correction, type Exam, type ExamAction, isEmpty, pupilsOf } from './exam.ts';
import { seatsOf } from './game.ts';
import type { Mark } from './setup.ts';
import { textToMark } from './spelling.ts';
import type { Try } from './tries.ts';

/** This is one word of a pupil's paper, with the teacher's corrections applied. */
export type PaperWord = Try & {
  /** It counts from 0 among all the words of the test, struck ones too. */
  readonly word: number;
  /** A pupil who was absent for a word loses its point, but has not missed it. */
  readonly wasTried: boolean;
};

/** A class's test that is ended early is out of the words that were put. One player's is out of them all. */
export function askedWords({ setup, answers }: Exam): number[] {
  const words = [...setup.entries.keys()];
  const papers = Object.values(answers);
  return setup.mode === 'test' ? words : words.filter((word) => papers.some((paper) => word in paper));
}

export function isStruck({ corrections }: Exam, word: number): boolean {
  return corrections.some((one) => one.type === 'strike' && one.word === word);
}

export function countedWords(exam: Exam): number[] {
  return askedWords(exam).filter((word) => !isStruck(exam, word));
}

/** `words` can be given, to spare a whole class from working them out one by one. */
export function paperOf(exam: Exam, seat: number, words = countedWords(exam)): PaperWord[] {
  return words.flatMap((word) => {
    const entry = exam.setup.entries[word];
    const answer = answerOf(exam, seat, word);
    const typed = answer.text.trim() || undefined;
    const given = exam.corrections.map((one) => markBy(one, { seat, word, typed })).findLast(Boolean);
    const mark = given ?? answer.mark;
    const isCorrected = mark !== answer.mark;
    const wasTried = isCorrected || exam.answers[seat]?.[word] !== undefined;
    return entry ? { word, entry, typed, mark, isHelped: false, isCorrected, wasTried } : [];
  });
}

/** A blank paper has no mark, which is not a zero. A teacher may have marked what never reached the host. */
export function isBlank({ answers, corrections }: Exam, seat: number): boolean {
  const isMarkedRight = corrections.some(
    (one) => one.type === 'mark' && one.seat === seat && one.mark === 'right',
  );
  return !isMarkedRight && Object.values(answers[seat] ?? {}).every(isEmpty);
}

/** A paper that was moved to the name of a blank one takes its place. */
export function papersOf(exam: Exam): number[] {
  const { players } = exam.setup;
  const pupils = pupilsOf(exam);
  const named = new Set(pupils.filter((seat) => !isBlank(exam, seat)).map((seat) => players[seat]));
  return pupils.filter((seat) => !isBlank(exam, seat) || !named.has(players[seat]));
}

/** In a test for latecomers, whoever has a paper is excused, and what was accepted or struck stays so. */
export function catchUpActions(first: Exam, present: readonly string[]): ExamAction[] {
  const { players } = first.setup;
  const done = seatsOf(first)
    .filter((seat) => first.excused.includes(seat) || !isBlank(first, seat))
    .flatMap((seat) => players[seat] ?? []);
  const absent = [...new Set(done)].filter((name) => !present.includes(name));
  const seats = [...present, ...absent].flatMap((name, seat) => (done.includes(name) ? seat : []));
  return [
    ...absent.map((name) => ({ type: 'join', name }) as const),
    ...seats.map((seat) => ({ type: 'excuse', seat }) as const),
    ...first.corrections.flatMap((correction) =>
      'seat' in correction ? [] : ({ type: 'correct', correction } as const),
    ),
  ];
}

/** A teacher who accepts `color` has accepted `Color` too. */
export function spellingKey(text: string): string {
  return textToMark(text.trim()).toLowerCase();
}

function markBy(
  correction: Correction,
  { seat, word, typed }: { seat: number; word: number; typed?: string },
): Mark | undefined {
  if (correction.type === 'move' || correction.word !== word) return undefined;
  if (correction.type === 'mark') return correction.seat === seat ? correction.mark : undefined;
  const isAccepted =
    correction.type === 'accept' && typed && spellingKey(typed) === spellingKey(correction.text);
  return isAccepted ? 'right' : undefined;
}
