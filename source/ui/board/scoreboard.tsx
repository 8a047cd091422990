import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { View } from '../../engine/view.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { LargeText, useLettering } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { playerColour } from '../theme.ts';
import { GuessMeter } from './guess-meter.tsx';
import { type Presence, Standings } from './standings.tsx';

type Props = {
  readonly view: View;
  readonly presence?: Presence;
  readonly size: Size;
  readonly frame?: Frame;
  /** There is space to say whose turn it is in letters for the back of a classroom. */
  readonly hasSign?: boolean;
};

const ROWS_FOR_A_SMALL_SIGN = 5;

/** Shows the players' points in a duel, and the guesses that are left in Guess Master. */
export function Scoreboard({ view, presence, size, frame, hasSign }: Props): ReactElement {
  const space = insideOf(size, frame);
  const messages = useMessages();
  const { board } = messages.screens;
  const whose =
    view.roundCount > 1 ? board.wordsFound(view.wordsFound) : displayName(view.players[0], messages);
  const aside =
    view.mode === 'solo' ? cut(whose, space.columns - stringWidth(board.scoreboard) - 4) : undefined;
  const signRows = hasSign ? Math.max(ROWS_FOR_A_SMALL_SIGN, Math.floor(space.rows / 2)) : 0;
  return (
    <Panel title={board.scoreboard} aside={aside} frame={frame} size={size} justifyContent="center">
      {view.mode === 'duel' ? (
        <>
          {hasSign && <TurnSign view={view} space={{ ...space, rows: signRows }} />}
          <Standings view={view} presence={presence} space={{ ...space, rows: space.rows - signRows }} />
        </>
      ) : (
        <GuessMeter view={view} space={space} />
      )}
    </Panel>
  );
}

function TurnSign({ view, space }: { readonly view: View; readonly space: Size }): ReactElement {
  const { players, turn, moves, ending } = view;
  const player = ending?.outcome === 'found' ? (moves.at(-1)?.player ?? turn) : turn;
  const messages = useMessages();
  const name = displayName(players[player], messages);
  const text = signText(view, name, messages);
  const nameFits = useLettering(name, space) !== undefined;
  const fits = useLettering(text, space) !== undefined;
  return (
    <Box height={space.rows} flexShrink={0} justifyContent="center" alignItems="center">
      {text && (
        <LargeText text={!fits && nameFits ? name : text} space={space} color={playerColour(player)} />
      )}
    </Box>
  );
}

function signText({ ending }: View, name: string, { board, screens }: Messages): string {
  if (!ending) return board.turn(name);
  return ending.outcome === 'found' ? screens.board.gotIt(name) : '';
}
