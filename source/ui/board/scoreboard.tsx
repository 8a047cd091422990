import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { numeral } from '../../messages/phrasing.ts';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import type { Size } from '../display.ts';
import { cut } from '../text.ts';
import { GuessMeter } from './guess-meter.tsx';
import { type Presence, Standings } from './standings.tsx';

type Props = {
  readonly view: View;
  readonly presence?: Presence;
  readonly size: Size;
  readonly frame?: Frame;
};

/** The players' points in a duel, and the guesses that are left in Guess Master. */
export function Scoreboard({ view, presence, size, frame }: Props): ReactElement {
  const room = insideOf(size, frame);
  const whose = view.roundCount > 1 ? `${numeral(view.wordsFound)} found` : (view.players[0] ?? '');
  const aside = view.mode === 'solo' ? cut(whose, room.columns / 2) : undefined;
  return (
    <Panel title="Scoreboard" aside={aside} frame={frame} width={size.columns} height={size.rows}>
      {view.mode === 'duel' ? (
        <Standings view={view} presence={presence} room={room} />
      ) : (
        <GuessMeter view={view} room={room} />
      )}
    </Panel>
  );
}
