import type { ReactElement } from 'react';
import type { Result, WordResult } from '../../engine/result.ts';
import type { Board } from '../../match/snapshot.ts';
import { clueOf, finishedText, hintText, lengthText, roundText } from '../../messages/board.ts';
import { en } from '../../messages/en/index.ts';
import { signed } from '../../messages/phrasing.ts';
import { turnText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { headlineOf, revealText, seriesText } from '../../messages/results.ts';
import { waitingText } from '../../messages/room.ts';
import { useTable } from '../context.ts';
import { Actions } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { Guessing } from '../parts/guessing.tsx';
import { paintClass } from '../parts/paint.ts';
import { Clue, Remark, Say } from '../parts/remark.tsx';
import { Scoreboard } from '../parts/scoreboard.tsx';
import { LastMove, Word } from '../parts/word.tsx';

/** The duel, for a player or a watcher. */
export function BoardScreen({ board }: { readonly board: Board }): ReactElement {
  const { snapshot } = useTable();
  const { problem } = snapshot;
  const waiting = waitingText(snapshot);
  const { view, seats, away, hint, finished, result, series } = board;
  const { players, scores, turn, roundNumber } = view;
  const round = roundText(view);
  const standings = players.map((name, seat) => ({
    name,
    seat,
    score: scores[seat] ?? 0,
    share: Math.max(0, scores[seat] ?? 0) / Math.max(1, ...scores),
    isYou: seats.includes(seat),
    isAway: away.includes(seat),
    hasTurn: seat === turn && !finished && !result,
  }));
  const isOwnTurn = seats.includes(turn);
  return (
    <main className="game playing">
      <Panel name="word" title={round} aside={lengthText(view.tiles)}>
        <Say>{round}</Say>
        <Word key={roundNumber} view={view} />
        <div className="remarks">
          <Clue>{clueOf(view)}</Clue>
          {!result && <LastMove view={view} />}
          {finished && <Remark>{endingText(finished, players)}</Remark>}
          <Remark paint="note">{hint && hintText(hint)}</Remark>
          <Remark paint="bad">{problem && problemText(problem, en)}</Remark>
        </div>
        {result && (
          <div className="headline">
            <Remark paint={result.winner ?? 'note'}>{headlineOf(result)}</Remark>
            {series && <p className="quiet">{seriesText(series)}</p>}
          </div>
        )}
      </Panel>
      <Scoreboard standings={standings} />
      {result ? (
        <div className="controls">
          <Words result={result} />
          <Actions>
            <div className="prompt">
              <Remark paint="quiet">{waiting}</Remark>
            </div>
          </Actions>
        </div>
      ) : (
        <Guessing view={view}>
          <Remark paint={finished ? 'quiet' : turn}>
            {finished ? waiting : isOwnTurn ? 'Your turn' : (waiting ?? turnText(players[turn] ?? ''))}
          </Remark>
        </Guessing>
      )}
    </main>
  );
}

function Words({ result: { words, players } }: { readonly result: Result }): ReactElement {
  return (
    <Panel name="list" title="Words">
      <ol>
        {words.map(({ word, points }, index) => (
          <li key={word + String(index)}>
            <bdi className="written">{word}</bdi>
            <span>
              {players.map(
                (name, seat) =>
                  points[seat] !== 0 && (
                    <small key={name} className={paintClass(seat)}>
                      <bdi>{name}</bdi> {signed(points[seat] ?? 0)}
                    </small>
                  ),
              )}
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function endingText({ outcome, moves, word }: WordResult, players: readonly string[]): string {
  return outcome === 'found' ? finishedText(players[moves.at(-1)?.player ?? 0] ?? '') : revealText(word);
}
