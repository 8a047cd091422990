import { type ReactElement, useCallback, useEffect, useMemo, useReducer, useState } from 'react';
import { type Action, play } from '../../engine/game.ts';
import { resultOf } from '../../engine/result.ts';
import { viewOf } from '../../engine/view.ts';
import type { Session } from '../../match/match.ts';
import type { Farewell } from '../farewell.ts';
import { BoardScreen } from './board-screen.tsx';
import { PauseScreen } from './pause-screen.tsx';
import { ResultScreen } from './result-screen.tsx';
import { ReviewScreen } from './review-screen.tsx';

type Props = {
  readonly session: Session;
  readonly farewell: Farewell;
  readonly onRematch: () => void;
  readonly onMenu: () => void;
};

/** Holds the game. Everything below gets only its view and the words that are finished. */
export function GameScreen({ session, farewell, onRematch, onMenu }: Props): ReactElement {
  const { origin } = session.plan;
  const [game, dispatch] = useReducer(play, session.plan.game);
  const [page, setPage] = useState<'board' | 'pause' | 'review' | 'result'>('board');
  const view = useMemo(() => viewOf(game), [game]);
  const result = useMemo(() => (view.ending || view.isOver ? resultOf(game) : undefined), [game, view]);

  const act = useCallback(
    (action: Action): void => {
      // Saved first, so that nothing is ever shown that a crash could lose.
      session.apply(action);
      dispatch(action);
    },
    [session],
  );
  useEffect(() => {
    if (result && view.isOver) farewell.report(result, origin);
  }, [result, view, farewell, origin]);

  const toBoard = (): void => setPage('board');
  if (result && (page === 'result' || result.endedEarly)) {
    return <ResultScreen result={result} origin={origin} onRematch={onRematch} onMenu={onMenu} />;
  }
  if (page === 'pause') return <PauseScreen view={view} act={act} onResume={toBoard} onMenu={onMenu} />;
  if (page === 'review') return <ReviewScreen session={session} view={view} onBack={toBoard} />;
  return (
    <BoardScreen
      session={session}
      view={view}
      finishedWord={result?.words.at(-1)}
      act={act}
      onOpen={setPage}
    />
  );
}
