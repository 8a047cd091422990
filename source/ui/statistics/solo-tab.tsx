import { Box } from 'ink';
import type { ReactElement } from 'react';
import { numeral } from '../../messages/phrasing.ts';
import { soloLines, streakNote } from '../../messages/statistics.ts';
import type { SoloRecord } from '../../progress/solo-record.ts';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { COLOUR } from '../theme.ts';
import { BarChart, type ChartRow } from './bar-chart.tsx';
import { RecordFigures } from './record-figures.tsx';

type Props = { readonly record: SoloRecord; readonly room: Size };

const COLUMNS_FOR_TWO_CHARTS = 68;
const ROWS_FOR_DOUBLE_SPACING = 30;
const GAP = 4;

export function SoloTab({ record, room }: Props): ReactElement {
  const width = room.columns >= COLUMNS_FOR_TWO_CHARTS ? Math.floor((room.columns - GAP) / 2) : room.columns;
  const gap = room.rows >= ROWS_FOR_DOUBLE_SPACING ? 1 : 0;
  const note = streakNote(record);
  return (
    <>
      <RecordFigures record={record} room={room} />
      <Gap />
      <Box flexWrap="wrap" columnGap={GAP} rowGap={1}>
        <Box flexDirection="column" width={width} gap={1}>
          <BarChart title={soloLines(record)[0] ?? ''} rows={kindRows(record)} width={width} gap={gap} />
          {note && <Paragraph text={note} width={width} color={COLOUR.note} />}
        </Box>
        <BarChart title="Standard words, by winning guess" rows={guessRows(record)} width={width} gap={gap} />
      </Box>
    </>
  );
}

function kindRows({ standard, helped, houseRules }: SoloRecord): ChartRow[] {
  return Object.entries({ Standard: standard, Helped: helped, 'House rules': houseRules }).map(
    ([label, { won, played }]) => ({
      label,
      share: played > 0 ? won / played : 0,
      value: `${numeral(won)} of ${numeral(played)}`,
      color: COLOUR.accent,
    }),
  );
}

/** How many standard words were found on each guess, and how many were lost. */
function guessRows({ guesses, standard }: SoloRecord): ChartRow[] {
  const numbers = Object.keys(guesses).map(Number);
  const first = Math.min(4, ...numbers);
  const lost = standard.played - standard.won;
  const most = Math.max(1, lost, ...Object.values(guesses));
  const row = (label: string, count = 0): ChartRow => ({ label, share: count / most, value: numeral(count) });
  return [
    ...Array.from({ length: Math.max(10, ...numbers) - first + 1 }, (_, place) =>
      row(`${first + place}`, guesses[first + place]),
    ),
    { ...row('lost', lost), color: COLOUR.bad },
  ];
}
