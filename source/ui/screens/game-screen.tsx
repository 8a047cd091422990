import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Action } from '../../engine/game.ts';
import { type Result, resultOf } from '../../engine/result.ts';
import { viewOf } from '../../engine/view.ts';
import type { Match, Viewer } from '../../match/match.ts';
import type { Statistics } from '../../progress/statistics.ts';
import { useMatch } from '../hooks/use-match.ts';
import { BoardScreen } from './board-screen.tsx';
import { PauseScreen } from './pause-screen.tsx';
import { ResultScreen } from './result-screen.tsx';
import { ReviewScreen } from './review-screen.tsx';

type Props = {
  readonly match: Match;
  readonly viewer: Viewer;
  readonly onLeave: () => void;
  // A guest has none of these.
  readonly onOver?: (result: Result) => void;
  readonly onRematch?: () => void;
  readonly readStatistics?: () => Statistics;
};

/** Holds the game. Everything below gets only its view and the words that are finished. */
export function GameScreen({ match, viewer, onLeave, onOver, onRematch }: Props): ReactElement {
  const game = useMatch(match);
  const [page, setPage] = useState<'board' | 'pause' | 'review' | 'result'>('board');
  const view = useMemo(() => viewOf(game), [game]);
  const result = useMemo(() => (view.ending || view.isOver ? resultOf(game) : undefined), [game, view]);
  const act = (action: Action): void => match.actFor(viewer, action);

  useEffect(() => {
    if (result && view.isOver) onOver?.(result);
  }, [result, view, onOver]);
  // One player's pause must not stop a game that others are following.
  useEffect(() => (page === 'pause' && !match.isHosted ? match.holdComputer() : undefined), [page, match]);

  const toBoard = (): void => setPage('board');
  if (result && (page === 'result' || result.endedEarly)) {
    const { origin } = match.plan;
    return <ResultScreen result={result} origin={origin} onRematch={onRematch} onMenu={onLeave} />;
  }
  if (page === 'pause') {
    return <PauseScreen view={view} isSaved={match.isSaved} act={act} onResume={toBoard} onMenu={onLeave} />;
  }
  if (page === 'review') return <ReviewScreen match={match} view={view} onBack={toBoard} />;
  return (
    <BoardScreen match={match} view={view} finishedWord={result?.words.at(-1)} act={act} onOpen={setPage} />
  );
}
