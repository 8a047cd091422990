import type { ClassPractice, ClassTest } from '../match/snapshot.ts';
import { askedClue, wordNumberText } from '../messages/board.ts';
import type { Messages } from '../messages/catalog.ts';
import { displayName } from '../messages/names.ts';
import { type Style, sentences } from './style.ts';

/** Tells the host of a test what has happened since `before`. */
export function classTestLines(before: ClassTest | undefined, test: ClassTest, style: Style): string[] {
  const { messages } = style;
  const { classTest, spelling } = messages.plain;
  if (test.isOver) {
    const marks = markLines(test, messages);
    const isSame = before && marks.join() === markLines(before, messages).join();
    return [
      ...(before?.isOver ? [] : ['', classTest.over, classTest.correctAdvice]),
      ...(isSame ? [] : marks),
    ];
  }
  const lines: string[] = [];
  if (!before) lines.push(test.isSpoken ? classTest.commandsWithVoice : classTest.commands);
  if (before?.wordNumber !== test.wordNumber) lines.push('', ...testWordLines(test, style));
  if (test.word && !before?.word) lines.push(spelling.wordIs(test.word));
  const wasAnswered = before?.wordNumber === test.wordNumber && hasEveryAnswer(before);
  if (hasEveryAnswer(test) && !wasAnswered) lines.push(allAnsweredLine(test, messages));
  return lines;
}

function hasEveryAnswer({ pupils }: ClassTest): boolean {
  const present = pupils.filter(({ isAway }) => !isAway);
  return present.length > 0 && present.every(({ hasAnswered }) => hasAnswered);
}

function allAnsweredLine(test: ClassTest, { plain: { classTest } }: Messages): string {
  const missing = namesOf(test, false);
  return sentences(
    classTest.allAnswered,
    missing.length > 0 && classTest.awayWithNoAnswer(missing),
    test.wordNumber < test.wordCount ? classTest.goOn : classTest.finish,
  );
}

function namesOf({ pupils }: ClassTest, haveAnswered: boolean): string[] {
  return pupils.filter(({ hasAnswered }) => hasAnswered === haveAnswered).map(({ name }) => name);
}

export function testWordLines(test: ClassTest, style: Style): string[] {
  const number = wordNumberText(test, style.messages);
  const clue = askedClue(test, style.messages);
  if (clue) return [number, style.clue(clue)];
  return test.isSpoken ? [number] : [number, style.messages.plain.classTest.readOut];
}

export function answerLines(test: ClassTest, { plain: { classTest } }: Messages): string[] {
  return [classTest.answered(namesOf(test, true)), classTest.yetToAnswer(namesOf(test, false))];
}

/** Gives nothing until the host has asked for the marks. */
export function markLines({ pupils, wordCount }: ClassTest, messages: Messages): string[] {
  const { paper, blankPaper } = messages.corrections;
  if (pupils.every(({ mark }) => mark === undefined)) return [];
  return pupils.map(({ name, mark }) => {
    const shown = displayName(name, messages);
    return mark === undefined ? blankPaper(shown) : paper(shown, mark, wordCount);
  });
}

/** A screen reader could not keep up with every word of a whole class, so it hears only who has finished. */
export function classPracticeLines(
  before: ClassPractice | undefined,
  practice: ClassPractice,
  { messages, isSpoken }: Style,
): string[] {
  const advanced = practice.pupils
    .filter(({ name, done }) => before?.pupils.find((one) => one.name === name)?.done !== done)
    .filter(({ done, total }) => !isSpoken || done === total);
  const hasEnded = practice.isOver && !before?.isOver;
  return [
    ...(before ? [] : [messages.plain.classPractice.begun]),
    ...advanced.map((pupil) => pupilText(pupil, messages)),
    ...(hasEnded ? [messages.room.about.practiceIsOver, hardestText(practice, messages)] : []),
  ];
}

export function pupilText(
  { name, done, total }: ClassPractice['pupils'][number],
  { plain: { classPractice } }: Messages,
): string {
  return done === total ? classPractice.finished(name) : classPractice.progress(name, done, total);
}

export function hardestText({ hardest }: ClassPractice, { plain: { classPractice } }: Messages): string {
  return hardest.length > 0 ? classPractice.hardest(hardest) : classPractice.nothingMissed;
}
