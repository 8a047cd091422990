import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { BigText } from './big-text.tsx';
import { Cell } from './cell.tsx';

export type Figure = { readonly value: string | number; readonly label: string; readonly color?: string };

type Props = { readonly figures: readonly Figure[]; readonly room: Size };

/** Numbers side by side, each as large as the longest can be, over their labels. */
export function Figures({ figures, room }: Props): ReactElement {
  const width = Math.min(Math.floor(room.columns / figures.length), 10 + 3 * room.rows);
  const [size = 1] = figures
    .map(({ value }) => largestSize(`${value}`, { columns: width - 2, rows: room.rows - 1 }))
    .sort((one, other) => one - other);
  return (
    <Box justifyContent="center" flexShrink={0}>
      {figures.map(({ value, label, color = COLOUR.accent }, place) => (
        <Box key={place} flexDirection="column" alignItems="center" width={width}>
          <BigText text={`${value}`} size={size} color={color} />
          <Cell text={cut(label, width - 1)} width={width} align="center" />
        </Box>
      ))}
    </Box>
  );
}
