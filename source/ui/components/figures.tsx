import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { COLOUR } from '../theme.ts';
import { BigText } from './big-text.tsx';
import { Paragraph } from './paragraph.tsx';

export type Figure = { readonly value: string | number; readonly label: string; readonly color?: string };

type Props = { readonly figures: readonly Figure[]; readonly space: Size };

const MOST_LABEL_ROWS = 2;

/** Numbers side by side, each as large as the longest can be, over their labels. */
export function Figures({ figures, space }: Props): ReactElement {
  const width = Math.min(Math.floor(space.columns / figures.length), 10 + 3 * space.rows);
  const [size = 1] = figures
    .map(({ value }) => largestSize(`${value}`, { columns: width - 2, rows: space.rows - 1 }))
    .sort((one, other) => one - other);
  return (
    <Box justifyContent="center" flexShrink={0}>
      {figures.map(({ value, label, color = COLOUR.accent }, place) => (
        <Box key={place} flexDirection="column" alignItems="center" width={width}>
          <BigText text={`${value}`} size={size} color={color} />
          <Paragraph text={label} width={width - 1} mostRows={MOST_LABEL_ROWS} isCentred />
        </Box>
      ))}
    </Box>
  );
}
