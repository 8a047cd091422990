import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Action } from '../../engine/game.ts';
import type { WordResult } from '../../engine/result.ts';
import { printable } from '../../engine/text.ts';
import type { View } from '../../engine/view.ts';
import type { Match, Viewer } from '../../match/match.ts';
import { sectionsText } from '../../messages/notes.ts';
import { hintText, titleOf } from '../../messages/play.ts';
import { seriesText } from '../../messages/results.ts';
import type { Origin } from '../../progress/origin.ts';
import { Board } from '../board/board.tsx';
import { Prompt } from '../board/prompt.tsx';
import type { Presence } from '../board/standings.tsx';
import { Status } from '../board/status.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { useDisplay } from '../display.ts';
import { type Question, useAnswer } from '../hooks/use-answer.ts';

type Props = {
  readonly match: Match;
  readonly viewer: Viewer;
  readonly view: View;
  readonly presence?: Presence;
  readonly finishedWord: WordResult | undefined;
  readonly onOpen: (page: 'pause' | 'review' | 'result') => void;
};

const ROWS_BELOW_THE_BOARD = 2;

const askForHint: Question<string> = async (adviser, view, signal) =>
  hintText(await adviser.hint(view, signal));

export function BoardScreen({ match, viewer, view, presence, finishedWord, onOpen }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const { origin } = match.plan;
  const wantsHint = view.event?.type === 'hint';
  const hint = useAnswer(match, view, wantsHint ? askForHint : undefined);
  const act = (action: Action): void => match.actFor(viewer, action);
  const hasTurn = viewer.seats.includes(view.turn);
  const mayGuess = hasTurn && !view.ending && !view.study;
  const mayGoOn = viewer.isHost || hasTurn || (view.turn === match.computerSeat && viewer.seats.length > 0);

  useInput((_, key) => {
    if (view.isOver && (key.return || key.escape)) onOpen('result');
    else if (key.escape) onOpen('pause');
    else if (!mayGuess && key.return) act({ type: 'next' });
    else if (view.ending && key.tab) onOpen('review');
    else if (mayGuess && key.tab) act({ type: view.canWin ? 'hint' : 'give-up' });
  });

  const keys = keysFor(view, mayGuess, mayGoOn);
  const waiting = waitingText(viewer, match.away.includes(view.turn));
  return (
    <>
      <Board
        title={boardTitle(view, origin)}
        series={origin.series && seriesText(origin.series)}
        view={view}
        hint={wantsHint ? (hint ?? 'Thinking…') : undefined}
        presence={presence}
        onGuess={mayGuess ? (text) => act({ type: 'guess', text }) : undefined}
        size={{ columns, rows: rows - ROWS_BELOW_THE_BOARD }}
      />
      {mayGuess ? (
        <Prompt view={view} keys={keys} onGuess={(text) => act({ type: 'guess', text })} />
      ) : (
        <>
          <Status
            view={view}
            finishedWord={finishedWord}
            waiting={match.isComputersTurn ? 'Thinking…' : waiting}
          />
          <Footer keys={keys} />
        </>
      )}
    </>
  );
}

function waitingText({ seats, isHost }: Viewer, isAway: boolean): string {
  if (!isHost && seats.length === 0) return 'You are watching.';
  if (!isAway) return 'Waiting…';
  return isHost ? 'Away. Pause to pass the turn.' : 'Away for now…';
}

function boardTitle({ mode }: View, origin: Origin): string {
  const words = sectionsText(origin.choice?.sections ?? []) || (origin.pack !== 'all' && origin.pack);
  return titleOf(mode, origin) + (words ? ` · ${printable(words)}` : '');
}

function keysFor(
  { mode, ending, study, canWin, isOver }: View,
  mayGuess: boolean,
  mayGoOn: boolean,
): KeyHelp[] {
  const pause: KeyHelp = ['esc', 'pause'];
  const review: KeyHelp = ['tab', 'review'];
  if (isOver) return [['enter', 'result'], review];
  if (ending) return mayGoOn ? [['enter', 'next'], review, pause] : [review, pause];
  if (study) return [['enter', 'hide'], pause];
  if (!mayGuess) return [pause];
  if (mode === 'duel') return [['enter', 'guess'], pause];
  return [['enter', 'guess'], ['tab', canWin ? 'hint' : 'show it'], pause];
}
