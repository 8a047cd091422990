import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { linesOf } from '../text.ts';

type Props = Omit<TextProps, 'children'> & {
  readonly text: string;
  readonly width: number;
  readonly mostRows?: number;
  readonly isCentred?: boolean;
};

/** Wrapped text. Ink's own wrapping can neither centre nor stop, and may begin a line with a space. */
export function Paragraph({ text, width, mostRows, isCentred = false, ...style }: Props): ReactElement {
  return (
    <Box flexDirection="column" alignItems={isCentred ? 'center' : 'flex-start'} flexShrink={0}>
      {linesOf(text, width, mostRows).map((line, row) => (
        <Text key={row} {...style}>
          {line}
        </Text>
      ))}
    </Box>
  );
}
