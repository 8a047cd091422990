import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { offerOf, type Board as Shown, type Snapshot } from '../../match/snapshot.ts';
import { hintText } from '../../messages/board.ts';
import { titleText } from '../../messages/play.ts';
import { seriesText } from '../../messages/results.ts';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { useDisplay } from '../display.ts';
import type { Sender } from '../props.ts';
import { Board } from './board.tsx';
import { Prompt } from './prompt.tsx';
import { Status } from './status.tsx';

type Props = Sender & {
  readonly screen: Shown;
  readonly onOpen: (page: 'pause' | 'review' | 'result') => void;
  /** From a daily word. */
  readonly onEarlier?: () => void;
};

const ROWS_BELOW_THE_BOARD = 2;

export function BoardScreen({ snapshot, screen, send, onOpen, onEarlier }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const { view, hint, series, finished } = screen;
  const mayGuess = offerOf(snapshot, 'guess') !== undefined;
  const guess = (text: string): void => send({ type: 'guess', text });

  useInput((_, key) => {
    if (key.upArrow) onEarlier?.();
    else if (view.isOver && (key.return || key.escape)) onOpen('result');
    else if (key.escape) onOpen('pause');
    else if (!mayGuess && key.return) send({ type: 'next' });
    else if (view.ending && key.tab) onOpen('review');
    else if (key.tab && offerOf(snapshot, 'hint')) send({ type: view.canWin ? 'hint' : 'give-up' });
  });

  const keys = keysFor(view, snapshot);
  if (onEarlier) keys.push(['↑', 'earlier days']);
  return (
    <>
      <Board
        title={titleText(snapshot.title)}
        series={series && seriesText(series)}
        view={view}
        hint={view.event?.type === 'hint' ? (hint ? hintText(hint) : 'Thinking…') : undefined}
        presence={snapshot.room && { you: screen.seats, away: screen.away }}
        onGuess={mayGuess ? guess : undefined}
        size={{ columns, rows: rows - ROWS_BELOW_THE_BOARD }}
      />
      {mayGuess ? (
        <Prompt view={view} keys={keys} onGuess={guess} />
      ) : (
        <>
          <Status view={view} finishedWord={finished} waiting={waitingText(snapshot, screen)} />
          <Footer keys={keys} />
        </>
      )}
    </>
  );
}

/** It follows the name of the player whose turn it is. */
function waitingText(snapshot: Snapshot, { view, seats, away, computerSeat }: Shown): string {
  if (view.turn === computerSeat) return 'Thinking…';
  if (snapshot.room?.you && seats.length === 0) return 'You are watching.';
  if (!away.includes(view.turn)) return 'Waiting…';
  return offerOf(snapshot, 'pass') ? 'Away. The menu can pass the turn.' : 'Away for now…';
}

function keysFor({ ending, canWin, isOver }: View, snapshot: Snapshot): KeyHelp[] {
  const pause: KeyHelp = ['esc', snapshot.room ? 'menu' : 'pause'];
  const review: KeyHelp = ['tab', 'review'];
  if (isOver) return [['enter', 'result'], review];
  if (ending) return offerOf(snapshot, 'next') ? [['enter', 'next'], review, pause] : [review, pause];
  if (!offerOf(snapshot, 'guess')) return [pause];
  if (!offerOf(snapshot, 'hint')) return [['enter', 'guess'], pause];
  return [['enter', 'guess'], ['tab', canWin ? 'hint' : 'give up'], pause];
}
