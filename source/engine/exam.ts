import { joined, keptText, REMOVED, renamed, type Seating, seatsOf } from './game.ts';
import { markAnswer } from './marking.ts';
import type { Mark, Setup } from './setup.ts';

/** An exam is a spelling test. In a `test` one player sets their own pace, and in a `class-test` the host does. */
export type ExamSetup = Omit<Setup, 'mode' | 'firstTurn'> & { readonly mode: 'test' | 'class-test' };

/** What is written is the answer. Entering it only tells the teacher that the pupil is done. */
export type Answer = { readonly text: string; readonly isEntered: boolean; readonly mark: Mark };

/** A pen is where a pupil is writing. One that is held stays on its word when the class moves on. */
export type Pen = {
  readonly word: number;
  readonly isHeld: boolean;
  /** The pupil has just entered this, which answers the clue but is another word of the list. */
  readonly synonym?: string;
};

export type Correction =
  | { readonly type: 'accept'; readonly word: number; readonly text: string }
  | { readonly type: 'mark'; readonly word: number; readonly seat: number; readonly mark: Mark }
  | { readonly type: 'strike'; readonly word: number }
  | { readonly type: 'move'; readonly seat: number; readonly from: string; readonly to: string };

/** Words and seats count from 0. */
export type Exam = {
  readonly setup: ExamSetup;
  readonly wordInPlay: number;
  /** This many words have been put so far. The teacher may have gone back since. */
  readonly putCount: number;
  /** The answers are by seat, and then by word. A pupil has none for a word that they never came to. */
  readonly answers: Readonly<Record<number, Readonly<Record<number, Answer>>>>;
  /** A seat with no pen of its own is on the word in play. */
  readonly pens: Readonly<Record<number, Pen>>;
  readonly removed: readonly number[];
  /** These pupils have a paper from an earlier sitting, and get none in this one. */
  readonly excused: readonly number[];
  readonly corrections: readonly Correction[];
  readonly isCollected: boolean;
};

/** A saved answer has its mark, so that no later change in marking can alter it. `again` is for a synonym. */
export type Writing = Omit<Answer, 'mark'> & {
  readonly type: 'write';
  readonly seat: number;
  readonly word: number;
  readonly mark: Mark | 'again';
};

export type ExamAction =
  | Writing
  | { readonly type: 'turn'; readonly seat: number; readonly word: number }
  /** These seats were there for the word in play, so each has had a try at it, even with nothing written. */
  | { readonly type: 'attend'; readonly seats: readonly number[] }
  | { readonly type: 'put'; readonly word: number }
  | { readonly type: 'collect' }
  | { readonly type: 'correct' | 'undo'; readonly correction: Correction }
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'excuse'; readonly seat: number }
  | Seating;

const NOTHING: Answer = { text: '', isEntered: false, mark: 'wrong' };

export function newExam(setup: ExamSetup): Exam {
  const nobody = { answers: {}, pens: {}, removed: [], excused: [] };
  return { setup, wordInPlay: 0, putCount: 1, ...nobody, corrections: [], isCollected: false };
}

/** This is the reducer of a spelling test. An action that does not apply gives back the same exam. */
export function playExam(exam: Exam, action: ExamAction): Exam {
  switch (action.type) {
    case 'rename':
      return renamed(exam, action.seat, action.name);
    case 'remove':
      return remove(exam, action.seat);
    case 'correct':
      return correct(exam, action.correction);
    case 'undo':
      return undo(exam, action.correction);
  }
  if (exam.isCollected) return exam;
  switch (action.type) {
    case 'write':
      return mayWrite(exam, action) ? write(exam, action) : exam;
    case 'turn':
      return mayWrite(exam, action) ? turn(exam, action.seat, action.word) : exam;
    case 'attend':
      return attend(exam, action.seats);
    case 'put':
      return put(exam, action.word);
    case 'collect':
      return { ...exam, isCollected: true };
    case 'join':
      return joined(exam, action.name);
    case 'excuse':
      return { ...exam, excused: [...exam.excused, action.seat] };
  }
}

/** Marks what a pupil has typed by today's rules. */
export function writingOf({ setup }: Exam, typed: Omit<Writing, 'type' | 'mark'>): Writing {
  const text = keptText(typed.isEntered ? typed.text.trim() : typed.text);
  const card = text.trim() ? setup.entries[typed.word] : undefined;
  const mark = card ? markAnswer(text.trim(), card, setup.language).mark : 'wrong';
  return { type: 'write', ...typed, text, mark };
}

export function answerOf({ answers }: Exam, seat: number, word: number): Answer {
  return answers[seat]?.[word] ?? NOTHING;
}

export function isEmpty({ text }: Pick<Answer, 'text'>): boolean {
  return text.trim() === '';
}

export function penOf({ pens, wordInPlay }: Exam, seat: number): Pen {
  return pens[seat] ?? { word: wordInPlay, isHeld: false };
}

/** Lists the seats that have a paper. */
export function pupilsOf(exam: Exam): number[] {
  return seatsOf(exam).filter((seat) => !exam.excused.includes(seat));
}

export function isOnLastWord({ setup, wordInPlay }: Exam): boolean {
  return wordInPlay + 1 === setup.entries.length;
}

function isPupil({ setup, removed, excused }: Exam, seat: number): boolean {
  return seat in setup.players && !removed.includes(seat) && !excused.includes(seat);
}

function mayWrite(exam: Exam, { seat, word }: Pick<Writing, 'seat' | 'word'>): boolean {
  return isPupil(exam, seat) && word in exam.setup.entries && word < exam.putCount;
}

function withAnswer(exam: Exam, seat: number, word: number, answer: Answer): Exam {
  return { ...exam, answers: { ...exam.answers, [seat]: { ...exam.answers[seat], [word]: answer } } };
}

function withPen(exam: Exam, seat: number, pen: Pen): Exam {
  return { ...exam, pens: { ...exam.pens, [seat]: pen } };
}

function write(exam: Exam, { seat, word, text, isEntered, mark }: Writing): Exam {
  if (isEntered && mark === 'again') return askAgain(exam, seat, word, text);
  const written = withAnswer(exam, seat, word, { text, isEntered, mark: mark === 'again' ? 'wrong' : mark });
  if (!isEntered) return withPen(written, seat, { word, isHeld: true });
  const setsThePace = exam.setup.mode === 'test' && word === exam.wordInPlay;
  const next = setsThePace ? put(written, word + 1) : written;
  return withPen(next, seat, { word: wordAfter(next, seat, word), isHeld: false });
}

/** The box is emptied. A line of plain mode has no box, so an answer that was entered before it stands. */
function askAgain(exam: Exam, seat: number, word: number, synonym: string): Exam {
  const before = answerOf(exam, seat, word);
  const emptied = withAnswer(exam, seat, word, before.isEntered ? before : NOTHING);
  return withPen(emptied, seat, { word, isHeld: true, synonym });
}

/** A pupil who is catching up takes the words in order. Anyone else rejoins the class. */
function wordAfter(exam: Exam, seat: number, word: number): number {
  const next = answerOf(exam, seat, word + 1);
  const isCatchingUp = word + 1 < exam.wordInPlay && isEmpty(next) && !next.isEntered;
  return isCatchingUp ? word + 1 : exam.wordInPlay;
}

function turn(exam: Exam, seat: number, word: number): Exam {
  const answer = answerOf(exam, seat, word);
  const isMidWord = !isEmpty(answer) && !answer.isEntered;
  return withPen(exam, seat, { word, isHeld: isMidWord || word !== exam.wordInPlay });
}

function attend(exam: Exam, seats: readonly number[]): Exam {
  const word = exam.wordInPlay;
  return seats
    .filter((seat) => isPupil(exam, seat) && !exam.answers[seat]?.[word])
    .reduce((next, seat) => withAnswer(next, seat, word, NOTHING), exam);
}

function put(exam: Exam, word: number): Exam {
  if (!(word in exam.setup.entries) || word > exam.putCount) return exam;
  const pens = Object.fromEntries(Object.entries(exam.pens).filter(([, { isHeld }]) => isHeld));
  return { ...exam, wordInPlay: word, putCount: Math.max(exam.putCount, word + 1), pens };
}

function remove(exam: Exam, seat: number): Exam {
  const corrections = exam.corrections.filter((one) => !('seat' in one) || one.seat !== seat);
  // A word that has gone by stays in the test, even if only this pupil was there for it.
  const goneBy = Object.keys(exam.answers[seat] ?? {})
    .filter((word) => exam.isCollected || Number(word) !== exam.wordInPlay)
    .map((word) => [word, NOTHING]);
  const answers = { ...exam.answers, [seat]: Object.fromEntries(goneBy) };
  return { ...renamed(exam, seat, REMOVED), removed: [...exam.removed, seat], corrections, answers };
}

function correct(exam: Exam, correction: Correction): Exam {
  if ('seat' in correction && !isPupil(exam, correction.seat)) return exam;
  const next = { ...exam, corrections: [...exam.corrections, correction] };
  return correction.type === 'move' ? renamed(next, correction.seat, correction.to) : next;
}

/** A correction is named by its value, since another window may have added or undone others meanwhile. */
function undo(exam: Exam, correction: Correction): Exam {
  const place = exam.corrections.findLastIndex((one) => isSame(one, correction));
  if (place < 0) return exam;
  const next = { ...exam, corrections: exam.corrections.toSpliced(place, 1) };
  return correction.type === 'move' ? renamed(next, correction.seat, correction.from) : next;
}

function isSame(one: Correction, other: Readonly<Record<string, unknown>>): boolean {
  return Object.entries(one).every(([key, value]) => other[key] === value);
}
