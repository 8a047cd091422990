import { createContext, useContext, useEffect, useState } from 'react';
import type { Action } from '../../engine/game.ts';
import type { View } from '../../engine/view.ts';
import type { Adviser } from '../../match/adviser.ts';
import type { Session } from '../../match/match.ts';

/** Milliseconds for each of the computer's guesses: long enough to read what the last one did. */
export const PaceContext = createContext(1100);

export type Question<Answer> = (adviser: Adviser, view: View, signal: AbortSignal) => Promise<Answer>;

/** The solver's answer about this view, once it has one. Thinking stops when the question goes. */
export function useAnswer<Answer>(
  session: Session,
  view: View,
  question: Question<Answer> | undefined,
): Answer | undefined {
  const [answered, setAnswered] = useState<{ view: View; answer: Answer }>();
  useEffect(() => {
    if (!question) return undefined;
    const stop = new AbortController();
    void session
      .adviser()
      .then((adviser) => question(adviser, view, stop.signal))
      .then((answer) => setAnswered({ view, answer }));
    return () => stop.abort();
  }, [session, view, question]);
  return answered?.view === view ? answered.answer : undefined;
}

/** Makes the computer's guesses one at a time, for as long as it is mounted and has the turn. */
export function useComputerTurn(session: Session, view: View, act: (action: Action) => void): void {
  const pace = useContext(PaceContext);
  useEffect(() => {
    const level = session.computerToPlay(view);
    if (!level) return undefined;
    const stop = new AbortController();
    const entry = session.adviser().then((adviser) => adviser.computerEntry(view, level, stop.signal));
    const timer = setTimeout(async () => {
      const text = await entry;
      if (!stop.signal.aborted) act({ type: 'guess', text });
    }, pace);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [session, view, act, pace]);
}
