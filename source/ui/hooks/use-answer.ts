import { useEffect, useState } from 'react';
import type { View } from '../../engine/view.ts';
import type { Adviser } from '../../match/adviser.ts';
import type { Match } from '../../match/match.ts';
import type { Review } from '../../solver/review.ts';

export type Question<Answer> = (adviser: Adviser, view: View, signal: AbortSignal) => Promise<Answer>;

/** The solver's answer about this view, once it has one. Thinking stops when the question goes. */
export function useAnswer<Answer>(
  match: Match,
  view: View,
  question: Question<Answer> | undefined,
): Answer | undefined {
  const [answered, setAnswered] = useState<{ view: View; answer: Answer }>();
  useEffect(() => {
    if (!question) return undefined;
    const stop = new AbortController();
    void match
      .adviser()
      .then((adviser) => question(adviser, view, stop.signal))
      .then((answer) => setAnswered({ view, answer }));
    return () => stop.abort();
  }, [match, view, question]);
  return answered?.view === view ? answered.answer : undefined;
}

export const askForReview: Question<Review> = (adviser, view, signal) => adviser.review(view, signal);
