import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Bar } from '../components/bar.tsx';
import { Cell } from '../components/cell.tsx';
import { Fill } from '../components/fill.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';

export type ChartRow = {
  readonly label: string;
  readonly share: number;
  readonly value: string;
  readonly color?: string;
};

type Props = { readonly title: string; readonly rows: readonly ChartRow[]; readonly gap?: number };

const SHORTEST_BAR = 4;

/** If a label leaves too little space, its bar or its value wraps to the next row. */
export function BarChart({ title, rows, gap }: Props): ReactElement {
  const labelWidth = widest(rows.map(({ label }) => label));
  const valueWidth = widest(rows.map(({ value }) => value));
  return (
    <Box flexDirection="column" flexShrink={0} gap={gap}>
      <Paragraph text={title} bold />
      {rows.map(({ label, share, value, color = COLOUR.good }) => (
        <Box key={label} flexWrap="wrap" justifyContent="flex-end" columnGap={1}>
          <Cell text={label} width={labelWidth} align="flex-end" />
          <Fill flexBasis={SHORTEST_BAR} height={1}>
            {({ columns }) => <Bar share={share} width={columns} color={color} />}
          </Fill>
          <Cell text={value} width={valueWidth} align="flex-end" />
        </Box>
      ))}
    </Box>
  );
}
