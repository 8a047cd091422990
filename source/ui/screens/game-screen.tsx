import { type ReactElement, useState } from 'react';
import type { Board, Link } from '../../match/snapshot.ts';
import type { Statistics } from '../../progress/statistics.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import type { Choice } from '../hooks/use-choice.ts';
import type { ScreenProps } from '../props.ts';
import { ResultScreen } from '../results/result-screen.tsx';
import { ReviewScreen } from '../results/review-screen.tsx';

type Props = ScreenProps<Board> & {
  readonly review: Link['review'];
  /** These stand under the result. A guest has none, or one Enter too many would cost them the rematch. */
  readonly buttons: readonly Choice[];
  readonly onLeave: () => void;
  readonly onEasier?: () => void;
  readonly onEarlier?: () => void;
  readonly readStatistics?: () => Statistics;
};

/** Shows a duel or Guess Master: its board, the review of a word, and the result. */
export function GameScreen(props: Props): ReactElement {
  const { screen, review, onPause } = props;
  const { view, result } = screen;
  const [page, setPage] = useState<'board' | 'review' | 'result'>('board');
  // In a hosted game, others may move on from what this screen was looking at.
  if (page === 'review' && !view.ending) setPage('board');

  if (result && (page === 'result' || result.endedEarly)) return <ResultScreen {...props} result={result} />;
  if (page === 'review') return <ReviewScreen review={review} view={view} onBack={() => setPage('board')} />;
  return <BoardScreen {...props} onOpen={(next) => (next === 'pause' ? onPause() : setPage(next))} />;
}
