import type { ReactElement } from 'react';
import type { Tally } from '../../progress/solo-record.ts';
import { Figures } from '../components/figures.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly record: Tally & { streak: number; bestStreak: number }; readonly space: Size };

/** These four numbers stand at the head of a record of words. */
export function RecordFigures({ record: { played, won, streak, bestStreak }, space }: Props): ReactElement {
  const { format, statistics } = useMessages();
  const { figures } = statistics;
  return (
    <Figures
      figures={[
        { value: format.number(played), label: figures.played },
        { value: played > 0 ? format.percent(won / played) : '-', label: figures.won },
        { value: format.number(streak), label: figures.streak, color: COLOUR.good },
        { value: format.number(bestStreak), label: figures.bestStreak, color: COLOUR.note },
      ]}
      space={{ ...space, rows: Math.floor(space.rows / 4) }}
    />
  );
}
