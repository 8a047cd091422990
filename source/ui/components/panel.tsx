import { Box, type BoxProps, Spacer, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Size } from '../display.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = BoxProps & {
  readonly title: string;
  readonly aside?: string;
  /** A rule above the content in place of a frame, for a small window. */
  readonly isOpen?: boolean;
  readonly children: ReactNode;
};

/** The room within a panel's border and padding. */
export function insideOf({ columns, rows }: Size, isOpen = false): Size {
  return isOpen ? { columns: columns - 2, rows: rows - 1 } : { columns: columns - 4, rows: rows - 2 };
}

/** A box with a title in its top border. Its children run downwards, and are clipped at its foot. */
export function Panel({ title, aside, isOpen = false, children, ...box }: Props): ReactElement {
  const right = aside ? ` ${aside} ` : '';
  const room = typeof box.width === 'number' ? box.width - stringWidth(right) - 6 : Number.POSITIVE_INFINITY;
  return (
    <Box
      flexDirection="column"
      paddingX={1}
      borderStyle="round"
      borderColor={COLOUR.quiet}
      borderLeft={!isOpen}
      borderRight={!isOpen}
      borderBottom={!isOpen}
      {...box}
    >
      <Box marginTop={-1} height={1} flexShrink={0}>
        <Text bold wrap="truncate-end">{` ${cut(title, room)} `}</Text>
        <Spacer />
        <Text wrap="truncate-end">{right}</Text>
      </Box>
      <Box flexDirection="column" flexGrow={1} overflowY="hidden">
        {children}
      </Box>
    </Box>
  );
}
