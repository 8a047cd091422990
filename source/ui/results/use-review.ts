import { useEffect, useState } from 'react';
import type { Link } from '../../match/snapshot.ts';
import type { Review } from '../../solver/review.ts';

/** Gives the review of the word that has just ended, once the solver has it. Thinking stops when the screen goes. */
export function useReview(ask: Link['review'] | undefined): Review | undefined {
  const [review, setReview] = useState<Review>();
  useEffect(() => {
    const stop = new AbortController();
    void ask?.(stop.signal).then(setReview);
    return () => stop.abort();
  }, [ask]);
  return review;
}
