import { Box, useInput } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { offerOf, type Board as Shown, type Snapshot } from '../../match/snapshot.ts';
import { hintText } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { titleText } from '../../messages/play.ts';
import { seriesText } from '../../messages/results.ts';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { Sender } from '../props.ts';
import { Board } from './board.tsx';
import { Prompt } from './prompt.tsx';
import { Status } from './status.tsx';

type Props = Sender & {
  readonly screen: Shown;
  readonly onOpen: (page: 'pause' | 'review' | 'result') => void;
  /** Only a daily word has earlier days. */
  readonly onEarlier?: () => void;
};

const ROWS_BELOW_THE_BOARD = 2;

export function BoardScreen({ snapshot, screen, send, onOpen, onEarlier }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const messages = useMessages();
  const { view, hint, series, finished } = screen;
  const mayGuess = offerOf(snapshot, 'guess') !== undefined;
  const guess = (text: string): void => send({ type: 'guess', text });

  function onEnter(): void {
    if (view.isOver) onOpen('result');
    else if (!mayGuess) send({ type: 'next' });
  }
  function onTab(): void {
    if (view.ending) onOpen('review');
    else if (offerOf(snapshot, 'hint')) send({ type: view.canWin ? 'hint' : 'give-up' });
  }
  useInput((_, key) => {
    if (key.upArrow) onEarlier?.();
    else if (key.escape) onOpen(view.isOver ? 'result' : 'pause');
    else if (key.return) onEnter();
    else if (key.tab) onTab();
  });

  const keys = keysFor(view, snapshot, messages);
  if (onEarlier) keys.push(['↑', messages.screens.keys.earlierDays]);
  const advice = hint ? hintText(hint, messages) : messages.screens.thinking;
  return (
    <Box flexDirection="column" width={columns} height={rows} flexShrink={0}>
      <Board
        title={titleText(snapshot.title, messages)}
        series={series && seriesText(series, messages)}
        view={view}
        hint={view.event?.type === 'hint' ? advice : undefined}
        presence={snapshot.room && { you: screen.seats, away: screen.away }}
        onGuess={mayGuess ? guess : undefined}
        size={{ columns, rows: rows - ROWS_BELOW_THE_BOARD }}
      />
      {mayGuess ? (
        <Prompt view={view} keys={keys} onGuess={guess} />
      ) : (
        <>
          <Status view={view} finishedWord={finished} waiting={waitingText(snapshot, screen, messages)} />
          <Footer keys={keys} />
        </>
      )}
    </Box>
  );
}

function waitingText(snapshot: Snapshot, screen: Shown, { screens }: Messages): string {
  const { view, seats, away, computerSeat } = screen;
  if (view.turn === computerSeat) return screens.thinking;
  if (snapshot.room?.you && seats.length === 0) return screens.board.watching;
  if (!away.includes(view.turn)) return screens.board.waiting;
  return offerOf(snapshot, 'pass') ? screens.board.isAwayMayPass : screens.board.isAway;
}

function keysFor(
  { ending, canWin, isOver }: View,
  snapshot: Snapshot,
  { keys, screens }: Messages,
): KeyHelp[] {
  const pause: KeyHelp = ['esc', snapshot.room ? keys.menu : keys.pause];
  const review: KeyHelp = ['tab', screens.keys.review];
  if (isOver) return [['enter', screens.keys.result], review];
  if (ending) return offerOf(snapshot, 'next') ? [['enter', keys.next], review, pause] : [review, pause];
  if (!offerOf(snapshot, 'guess')) return [pause];
  if (!offerOf(snapshot, 'hint')) return [['enter', keys.guess], pause];
  return [['enter', keys.guess], ['tab', canWin ? keys.hint : keys.giveUp], pause];
}
