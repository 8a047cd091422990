// Version 3 saved a test as a game in which each answer was one final move. This file reads those moves as an exam's
// actions, with the marks that they were given then.
import type { ContestAction } from '../engine/contest.ts';
import { type Exam, type ExamAction, isOnLastWord, type Writing, writingOf } from '../engine/exam.ts';
import { type Action, keptText } from '../engine/game.ts';
import type { Verdict } from '../engine/rules.ts';

const MARKS: Partial<Record<Verdict, Writing['mark']>> = {
  solved: 'right',
  nearly: 'nearly',
  synonym: 'again',
};

export function olderExamActions(exam: Exam, action: Action | ContestAction): ExamAction[] {
  const next = { type: 'put', word: exam.wordInPlay + 1 } as const;
  switch (action.type) {
    case 'move':
      return answerBy(exam, action.seat, action.action);
    case 'reveal':
      return [{ type: 'attend', seats: action.present }];
    case 'next':
      return [isOnLastWord(exam) ? { type: 'collect' } : next];
    case 'end':
      return [{ type: 'collect' }];
    case 'guess':
    case 'give-up': {
      const answers = answerBy(exam, 0, action);
      const isLast = isOnLastWord(exam) && answers.some(({ mark }) => mark !== 'again');
      return isLast ? [...answers, { type: 'collect' }] : answers;
    }
    default:
      return [];
  }
}

function answerBy(exam: Exam, seat: number, action: Action): Writing[] {
  const entered = { seat, word: exam.wordInPlay, isEntered: true };
  if (action.type === 'give-up') return [writingOf(exam, { ...entered, text: '' })];
  if (action.type !== 'guess') return [];
  const { text, ruling } = action;
  if (!ruling) return [writingOf(exam, { ...entered, text })];
  return [{ type: 'write', ...entered, text: keptText(text.trim()), mark: MARKS[ruling.verdict] ?? 'wrong' }];
}
