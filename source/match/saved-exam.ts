import { pupilsOf } from '../engine/exam.ts';
import { factsOf, type ProblemFacts } from '../messages/problem.ts';
import { correctingAction } from './corrections.ts';
import type { ExamMatch } from './exam-match.ts';
import { teacherScreen } from './exam-screens.ts';
import { type Intent, type Link, offersOf, type Snapshot, titleFor } from './snapshot.ts';

/** Gives the teacher's screen of a test that has no room any more, so that it can be collected and corrected. */
export function teachersLink(match: ExamMatch): Link {
  const listeners = new Set<() => void>();

  function snapshotWith(problem?: ProblemFacts): Snapshot {
    const { game: exam, plan } = match;
    const teacher = { here: pupilsOf(exam), canSpeak: false, showsMarks: true, showsWord: false };
    const actions = offersOf(exam.isCollected ? { correct: 'correct' } : { end: 'collect' });
    return {
      title: titleFor('test', plan.origin),
      screen: teacherScreen(exam, teacher),
      actions,
      position: '',
      problem,
    };
  }

  function run(intent: Intent): ProblemFacts | undefined {
    try {
      if (intent.type === 'end') match.apply({ type: 'collect' });
      if (intent.type === 'correct' && match.game.isCollected)
        match.apply(correctingAction(match.game, intent.change));
      return undefined;
    } catch (error) {
      return factsOf(error);
    }
  }

  let snapshot = snapshotWith();
  return {
    snapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send(intent) {
      snapshot = snapshotWith(run(intent));
      for (const listener of [...listeners]) listener();
    },
    review: async () => undefined,
  };
}
