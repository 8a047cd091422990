import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { useMeasure } from '../hooks/use-measure.ts';
import { linesOf } from '../text.ts';

type Props = Omit<TextProps, 'children'> & {
  readonly text: string;
  /** If it is left out, the paragraph is as wide as the column that it stands in. */
  readonly width?: number;
  readonly mostRows?: number;
  /** In a column that is too short, the paragraph gives up its last rows and ends with a mark. */
  readonly shrinks?: boolean;
  readonly isCentred?: boolean;
};

/** Wrapped text. Ink's own wrapping can neither centre nor stop, and may begin a line with a space. */
export function Paragraph({ text, width, mostRows, shrinks, isCentred, ...style }: Props): ReactElement {
  const [box, size] = useMeasure(shrinks || width === undefined);
  const columns = width ?? size?.columns;
  const wanted = columns ? linesOf(text, columns, mostRows) : [];
  const isShrunk = shrinks && columns && size && size.rows < wanted.length;
  return (
    <Box
      ref={box}
      flexDirection="column"
      width={width === undefined ? '100%' : undefined}
      height={wanted.length}
      flexShrink={shrinks ? 1 : 0}
      alignItems={isCentred ? 'center' : 'flex-start'}
    >
      {(isShrunk ? linesOf(text, columns, size.rows) : wanted).map((line, row) => (
        <Text key={row} {...style}>
          {line}
        </Text>
      ))}
    </Box>
  );
}
