import { lengthToShow, questionOf } from '../engine/clue.ts';
import { answerOf, type Exam, isEmpty, isOnLastWord, penOf } from '../engine/exam.ts';
import { askedWords, countedWords, isBlank, paperOf, papersOf } from '../engine/papers.ts';
import type { TypingKeys } from '../engine/setup.ts';
import { pointsOn } from '../engine/tries.ts';
import { marksOf } from './corrections.ts';
import { type ClassTest, type Offer, offersOf, type Sheet, type Spelling } from './snapshot.ts';
import { paperFor } from './spelling.ts';

/** The teacher's screen is made from these facts. */
export type TeacherFacts = {
  /** These seats are connected. */
  readonly here: readonly number[];
  readonly canSpeak: boolean;
  readonly showsMarks: boolean;
  readonly showsWord: boolean;
};

export function pupilOffers({ isCollected }: Exam): Offer[] {
  return isCollected ? [] : offersOf({ guess: 'answer', 'give-up': 'skipWord' });
}

export function pupilScreen(exam: Exam, seat: number, keys: TypingKeys | undefined): Spelling {
  const { setup, isCollected } = exam;
  const { word, synonym } = penOf(exam, seat);
  const common = {
    type: 'spelling',
    isTest: true,
    player: setup.players[seat] ?? '',
    language: setup.language,
    wordNumber: word + 1,
    wordCount: setup.entries.length,
    isSpoken: !!setup.isSpoken,
    marks: [],
    keys,
  } as const;
  if (isCollected) {
    const endedEarly = setup.mode === 'test' && !exam.answers[seat]?.[setup.entries.length - 1];
    const blank = isBlank(exam, seat);
    // A pupil with no paper may be given the same test next, so they are not shown its words.
    const paper = paperFor(blank ? [] : paperOf(exam, seat), true, setup.language, endedEarly);
    return { ...common, paper: { ...paper, isBlank: blank } };
  }
  const retry =
    synonym === undefined ? undefined : ({ verdict: 'synonym', text: synonym.toUpperCase() } as const);
  return { ...common, ...questionAt(exam, word), retry, sheet: sheetOf(exam, seat) };
}

export function teacherOffers(exam: Exam, { canSpeak, showsMarks, showsWord }: TeacherFacts): Offer[] {
  const { setup, wordInPlay, isCollected } = exam;
  if (isCollected) return offersOf({ marks: showsMarks ? 'hideMarks' : 'showMarks', correct: 'correct' });
  const mustReadAloud = !canSpeak && !setup.entries[wordInPlay]?.clue;
  return offersOf({
    next: isOnLastWord(exam) ? 'collect' : 'nextWord',
    back: wordInPlay > 0 && 'previousWord',
    say: canSpeak && 'sayAgain',
    show: mustReadAloud && (showsWord ? 'hideWord' : 'showWordHere'),
    end: 'endTest',
  });
}

export function teacherScreen(exam: Exam, { here, showsMarks, showsWord }: TeacherFacts): ClassTest {
  const { setup, wordInPlay, isCollected } = exam;
  const counted = countedWords(exam);
  // Moving on from the last word makes it count, even if nobody has answered it.
  const asked = [...new Set([...askedWords(exam), ...(isOnLastWord(exam) ? [wordInPlay] : [])])];
  const pupils = papersOf(exam).map((seat) => {
    const answer = answerOf(exam, seat, wordInPlay);
    const showsMark = isCollected && showsMarks;
    return {
      name: setup.players[seat] ?? '',
      isAway: !here.includes(seat),
      hasAnswered: answer.isEntered,
      hasWritten: !isEmpty(answer),
      gaps: asked.filter((word) => isEmpty(answerOf(exam, seat, word))).length,
      isBlank: isBlank(exam, seat),
      mark: showsMark && !isBlank(exam, seat) ? pointsOn(paperOf(exam, seat, counted)) : undefined,
    };
  });
  const common = {
    type: 'class-test',
    wordNumber: wordInPlay + 1,
    isSpoken: !!setup.isSpoken,
    pupils,
  } as const;
  if (isCollected) return { ...common, isOver: true, wordCount: counted.length, marks: marksOf(exam) };
  const entry = setup.entries[wordInPlay];
  const word = showsWord ? (entry?.written ?? entry?.word) : undefined;
  return { ...common, ...questionAt(exam, wordInPlay), isOver: false, wordCount: setup.entries.length, word };
}

function sheetOf(exam: Exam, seat: number): Sheet {
  const answers = Array.from({ length: exam.putCount }, (_, word) => {
    const { text, isEntered } = answerOf(exam, seat, word);
    return { ...questionAt(exam, word), text, isEntered };
  });
  return { wordInPlay: exam.wordInPlay + 1, answers };
}

function questionAt({ setup }: Exam, word: number): Pick<Spelling, 'clue' | 'wordLength'> {
  const entry = setup.entries[word];
  return { clue: entry && questionOf(entry, setup.language), wordLength: entry && lengthToShow(entry) };
}
