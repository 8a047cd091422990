import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { cut } from '../text.ts';

type Props = Omit<TextProps, 'children'> & {
  readonly text: string | number;
  readonly width: number;
  readonly align?: 'flex-start' | 'center' | 'flex-end';
};

/** One line of text in a column of a table. */
export function Cell({ text, width, align, ...style }: Props): ReactElement {
  return (
    <Box width={width} flexShrink={0} justifyContent={align}>
      <Text {...style}>{cut(`${text}`, width)}</Text>
    </Box>
  );
}
