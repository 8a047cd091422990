import { Box, type BoxProps, Spacer, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Size } from '../display.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

/** A small window has only a rule above each panel, and a crowded one not even that. */
export type Frame = 'box' | 'rule' | 'none';

type Props = BoxProps & {
  readonly title: string;
  readonly aside?: string;
  readonly size: Size;
  readonly frame?: Frame;
  /** The panel is taller than its size if its children need that, and if its column can spare the rows. */
  readonly grows?: boolean;
  readonly children: ReactNode;
};

/** The space within a panel's border and padding. */
export function insideOf({ columns, rows }: Size, frame: Frame = 'box'): Size {
  if (frame === 'box') return { columns: columns - 4, rows: rows - 2 };
  return { columns: columns - 2, rows: frame === 'rule' ? rows - 1 : rows };
}

/** A box with a title in its top border. Its children run downwards as the box props say, and are clipped at its foot. */
export function Panel({
  title,
  aside,
  size,
  frame = 'box',
  grows,
  children,
  ...layout
}: Props): ReactElement {
  const right = aside ? ` ${aside} ` : '';
  return (
    <Box
      // Ink does not lay a box out again when only one of its borders changes.
      key={frame}
      width={size.columns}
      {...(grows ? { minHeight: size.rows } : { height: size.rows })}
      flexDirection="column"
      paddingX={1}
      borderStyle="round"
      borderColor={COLOUR.quiet}
      borderTop={frame !== 'none'}
      borderLeft={frame === 'box'}
      borderRight={frame === 'box'}
      borderBottom={frame === 'box'}
    >
      <Box marginTop={-1} height={1} flexShrink={0} display={frame === 'none' ? 'none' : 'flex'}>
        <Text
          bold
          wrap="truncate-end"
        >{` ${cut(title, insideOf(size, frame).columns - stringWidth(right) - 2)} `}</Text>
        <Spacer />
        <Text wrap="truncate-end">{right}</Text>
      </Box>
      <Box
        flexDirection="column"
        flexGrow={1}
        {...(!grows && { flexBasis: 0 })}
        overflowY="hidden"
        {...layout}
      >
        {children}
      </Box>
    </Box>
  );
}
