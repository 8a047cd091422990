import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { numeral } from '../../messages/phrasing.ts';
import { turnText } from '../../messages/play.ts';
import { LargeText, useLettering } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import type { Size } from '../display.ts';
import { cut } from '../text.ts';
import { playerColour } from '../theme.ts';
import { GuessMeter } from './guess-meter.tsx';
import { type Presence, Standings } from './standings.tsx';

type Props = {
  readonly view: View;
  readonly presence?: Presence;
  readonly size: Size;
  readonly frame?: Frame;
  /** There is room to say whose turn it is in letters for the back of a room. */
  readonly hasSign?: boolean;
};

const ROWS_FOR_A_SMALL_SIGN = 5;

/** The players' points in a duel, and the guesses that are left in Guess Master. */
export function Scoreboard({ view, presence, size, frame, hasSign }: Props): ReactElement {
  const room = insideOf(size, frame);
  const whose = view.roundCount > 1 ? `${numeral(view.wordsFound)} found` : (view.players[0] ?? '');
  const aside = view.mode === 'solo' ? cut(whose, room.columns / 2) : undefined;
  const signRows = hasSign ? Math.max(ROWS_FOR_A_SMALL_SIGN, Math.floor(room.rows / 2)) : 0;
  return (
    <Panel title="Scoreboard" aside={aside} frame={frame} size={size} justifyContent="center">
      {view.mode === 'duel' ? (
        <>
          {hasSign && <TurnSign view={view} room={{ ...room, rows: signRows }} />}
          <Standings view={view} presence={presence} room={{ ...room, rows: room.rows - signRows }} />
        </>
      ) : (
        <GuessMeter view={view} room={room} />
      )}
    </Panel>
  );
}

function TurnSign({ view, room }: { readonly view: View; readonly room: Size }): ReactElement {
  const { players, turn, moves, ending } = view;
  const player = ending?.outcome === 'found' ? (moves.at(-1)?.player ?? turn) : turn;
  const name = players[player] ?? '';
  const text = !ending ? turnText(name) : ending.outcome === 'found' ? `${name} got it!` : '';
  const nameFits = useLettering(name, room) !== undefined;
  const fits = useLettering(text, room) !== undefined;
  return (
    <Box height={room.rows} flexShrink={0} justifyContent="center" alignItems="center">
      {text && <LargeText text={!fits && nameFits ? name : text} room={room} color={playerColour(player)} />}
    </Box>
  );
}
