import type { ReactElement } from 'react';
import { numeral, percent } from '../../messages/phrasing.ts';
import type { Tally } from '../../progress/solo-record.ts';
import { Figures } from '../components/figures.tsx';
import type { Size } from '../display.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly record: Tally & { streak: number; bestStreak: number }; readonly room: Size };

/** The four numbers at the head of a record of words. */
export function RecordFigures({ record: { played, won, streak, bestStreak }, room }: Props): ReactElement {
  return (
    <Figures
      figures={[
        { value: numeral(played), label: 'Played' },
        { value: played > 0 ? percent(won / played) : '-', label: 'Won' },
        { value: numeral(streak), label: 'Streak', color: COLOUR.good },
        { value: numeral(bestStreak), label: 'Best', color: COLOUR.note },
      ]}
      room={{ ...room, rows: Math.floor(room.rows / 4) }}
    />
  );
}
