import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Bar } from '../components/bar.tsx';
import { Cell } from '../components/cell.tsx';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';

export type ChartRow = {
  readonly label: string;
  readonly share: number;
  readonly value: string;
  readonly color?: string;
};

type Props = {
  readonly title: string;
  readonly rows: readonly ChartRow[];
  readonly width: number;
  readonly gap?: number;
};

export function BarChart({ title, rows, width, gap }: Props): ReactElement {
  const labelWidth = widest(rows.map(({ label }) => label));
  const valueWidth = widest(rows.map(({ value }) => value));
  return (
    <Box flexDirection="column" width={width} flexShrink={0} gap={gap}>
      <Cell text={title} width={width} bold />
      {rows.map(({ label, share, value, color = COLOUR.good }) => (
        <Box key={label} gap={1}>
          <Cell text={label} width={labelWidth} align="flex-end" />
          <Bar share={share} width={width - labelWidth - valueWidth - 2} color={color} />
          <Cell text={value} width={valueWidth} align="flex-end" />
        </Box>
      ))}
    </Box>
  );
}
