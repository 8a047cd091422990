import type { ReactElement } from 'react';
import type { Result, WordResult } from '../../engine/result.ts';
import type { Board } from '../../match/snapshot.ts';
import { clueOf, hintText, lengthText, roundText, signed } from '../../messages/board.ts';
import { displayName } from '../../messages/names.ts';
import { headlineOf, seriesText } from '../../messages/results.ts';
import { waitingText } from '../../messages/room.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Actions } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { Guessing } from '../parts/guessing.tsx';
import { paintClass } from '../parts/paint.ts';
import { Clue, Refusal, Remark, Say } from '../parts/remark.tsx';
import { Scoreboard } from '../parts/scoreboard.tsx';
import { LastMove, Word } from '../parts/word.tsx';

/** Draws the duel, for a player or a watcher. */
export function BoardScreen({ board }: { readonly board: Board }): ReactElement {
  const messages = useMessages();
  const waiting = waitingText(useGame().snapshot, messages);
  const { view, seats, away, hint, finished, result, series } = board;
  const { players, scores, turn, roundNumber } = view;
  const round = roundText(view, messages);
  const standings = players.map((name, seat) => ({
    name,
    seat,
    score: scores[seat] ?? 0,
    share: Math.max(0, scores[seat] ?? 0) / Math.max(1, ...scores),
    isYou: seats.includes(seat),
    isAway: away.includes(seat),
    hasTurn: seat === turn && !finished && !result,
  }));
  return (
    <main className="game playing">
      <Panel name="word" title={round} aside={lengthText(view.tiles, messages)}>
        <Say>{round}</Say>
        <Word key={roundNumber} view={view} />
        <div className="remarks">
          <Clue>{clueOf(view, messages)}</Clue>
          {!result && <LastMove view={view} />}
          {finished && <Ending word={finished} players={players} />}
          <Remark paint="note">{hint && hintText(hint, messages)}</Remark>
          <Refusal />
          {seats.length === 0 && <p className="quiet">{messages.page.guessing.watching}</p>}
        </div>
        {result && (
          <div className="headline">
            <Remark paint={result.winner ?? 'note'}>{headlineOf(result, messages)}</Remark>
            {series && <p className="quiet">{seriesText(series, messages)}</p>}
          </div>
        )}
      </Panel>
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
          <Turn board={board} waiting={waiting} />
        </Guessing>
      )}
      <Scoreboard standings={standings} />
    </main>
  );
}

function Words({ result: { words, players } }: { readonly result: Result }): ReactElement {
  const messages = useMessages();
  return (
    <Panel name="list" title={messages.page.guessing.words}>
      <ol>
        {words.map(({ word, points }, index) => (
          <li key={word + String(index)}>
            <bdi className="written">{word}</bdi>
            <span>
              {players.map(
                (name, seat) =>
                  points[seat] !== 0 && (
                    <small key={name} className={paintClass(seat)}>
                      <bdi>{displayName(name, messages)}</bdi> {signed(points[seat] ?? 0)}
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

function Turn({ board, waiting }: { readonly board: Board; readonly waiting?: string }): ReactElement {
  const messages = useMessages();
  const { turn, players } = board.view;
  if (board.finished) return <Remark paint="quiet">{waiting}</Remark>;
  if (board.seats.includes(turn)) return <Remark paint={turn}>{messages.page.guessing.yourTurn}</Remark>;
  return <Remark paint={turn}>{waiting ?? messages.board.turn(displayName(players[turn], messages))}</Remark>;
}

type EndingProps = { readonly word: WordResult; readonly players: readonly string[] };

function Ending({ word: { outcome, moves, word }, players }: EndingProps): ReactElement {
  const messages = useMessages();
  if (outcome !== 'found') return <Remark>{messages.results.reveal(word)}</Remark>;
  const finder = displayName(players[moves.at(-1)?.player ?? 0], messages);
  return <Remark>{messages.board.finishedBy(finder)}</Remark>;
}
