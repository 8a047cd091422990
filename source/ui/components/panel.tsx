import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../display.ts';
import { cut, type Line, span, widthOf } from '../line.ts';
import { BORDER, QUIET, STRONG } from '../theme.ts';
import { Lines } from './lines.tsx';

type Props = {
  readonly title: string;
  readonly aside?: string;
  readonly size: Size;
  readonly children: ReactNode;
};

/** The room within a panel's border and padding. */
export function insideOf({ columns, rows }: Size): Size {
  return { columns: columns - 4, rows: rows - 2 };
}

/** A rule with a title at its left and, perhaps, an aside at its right. */
export function titledRule(title: string, aside: string | undefined, width: number, ends = '──'): Line {
  const right = [span(aside ? ` ${aside} ` : ''), span(`─${ends[1]}`, QUIET)];
  const left = [span(`${ends[0]}─ `, QUIET), span(cut(title, width - widthOf(right) - 4), STRONG), span(' ')];
  return [...left, span('─'.repeat(Math.max(0, width - widthOf([...left, ...right]))), QUIET), ...right];
}

export function Panel({ title, aside, size, children }: Props): ReactElement {
  return (
    <Box flexDirection="column" width={size.columns} flexShrink={0}>
      <Lines lines={[titledRule(title, aside, size.columns, '╭╮')]} />
      <Box
        flexDirection="column"
        height={size.rows - 1}
        paddingX={1}
        borderStyle="round"
        borderTop={false}
        {...BORDER}
      >
        {children}
      </Box>
    </Box>
  );
}
