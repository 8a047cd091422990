import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Size, useDisplay } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { COLOUR } from '../theme.ts';
import { BigText } from './big-text.tsx';
import { Footer, type KeyHelp } from './footer.tsx';
import { insideOf, Panel } from './panel.tsx';

type Props = {
  readonly title: string;
  readonly aside?: string;
  readonly keys: readonly KeyHelp[];
  /** All the space goes to the children. Otherwise a large window has a heading over a readable column. */
  readonly isFull?: boolean;
  readonly children: ReactNode;
};

const WIDEST_COLUMN = 100;
const ROWS_FOR_A_HEADING = 34;
const HEADING_ROWS = 6;

function useLayout(isFull: boolean): { content: Size; hasHeading: boolean } {
  const { size, isAscii } = useDisplay();
  const inside = insideOf({ ...size, rows: size.rows - 1 });
  const hasHeading = !isFull && !isAscii && size.rows >= ROWS_FOR_A_HEADING;
  const columns = inside.columns - (size.columns >= 64 ? 2 : 0);
  const rows = inside.rows - (size.rows >= 20 ? 2 : 0) - (hasHeading ? HEADING_ROWS : 0);
  return { content: { columns: isFull ? columns : Math.min(columns, WIDEST_COLUMN), rows }, hasHeading };
}

/** Gives the space that a page has for its children. It needs no measuring, since no text changes it. */
export function usePageSize({ isFull = false } = {}): Size {
  return useLayout(isFull).content;
}

/** One panel that fills the screen, over a footer. */
export function Page({ title, aside, keys, isFull = false, children }: Props): ReactElement {
  const { size } = useDisplay();
  const { content, hasHeading } = useLayout(isFull);
  const heading = title.toUpperCase();
  const headingSize = largestSize(heading, { ...content, rows: HEADING_ROWS });
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Panel
        title={title}
        aside={aside}
        size={{ columns: size.columns, rows: size.rows - 1 }}
        alignItems="center"
        justifyContent="center"
      >
        {hasHeading && (
          <Box width={content.columns} height={HEADING_ROWS}>
            {headingSize > 1 && <BigText text={heading} size={headingSize} color={COLOUR.accent} />}
          </Box>
        )}
        <Box flexDirection="column" width={content.columns} height={content.rows}>
          {children}
        </Box>
      </Panel>
      <Footer keys={keys} />
    </Box>
  );
}
