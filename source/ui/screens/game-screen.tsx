import { type ReactElement, useEffect, useMemo, useState } from 'react';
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

/** Holds the game. Everything below draws only its view and the words that are finished. */
export function GameScreen({
  match,
  viewer,
  onLeave,
  onOver,
  onRematch,
  readStatistics,
}: Props): ReactElement {
  const game = useMatch(match);
  const [page, setPage] = useState<'board' | 'pause' | 'review' | 'result'>('board');
  const view = useMemo(() => viewOf(game), [game]);
  const result = useMemo(() => (view.ending || view.isOver ? resultOf(game) : undefined), [game, view]);

  useEffect(() => {
    if (result && view.isOver) onOver?.(result);
  }, [result, view, onOver]);
  // One player's pause must not stop a game that others are following.
  useEffect(() => (page === 'pause' && !match.isHosted ? match.holdComputer() : undefined), [page, match]);

  const toBoard = (): void => setPage('board');
  // In a hosted game, others may move on from what this screen was looking at.
  if ((page === 'review' && !view.ending) || (page === 'pause' && view.isOver)) toBoard();

  const table = { match, viewer, view };
  const presence = match.isHosted ? { you: viewer.seats, away: match.away } : undefined;
  if (result && (page === 'result' || result.endedEarly)) {
    return (
      <ResultScreen
        {...table}
        result={result}
        readStatistics={readStatistics}
        onRematch={onRematch}
        onLeave={onLeave}
      />
    );
  }
  if (page === 'pause')
    return <PauseScreen {...table} presence={presence} onResume={toBoard} onLeave={onLeave} />;
  if (page === 'review') return <ReviewScreen match={match} view={view} onBack={toBoard} />;
  return <BoardScreen {...table} presence={presence} finishedWord={result?.words.at(-1)} onOpen={setPage} />;
}
