import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useDisplay } from '../display.ts';

const ROWS_FOR_GAPS = 18;

/** A blank row between two parts of a page, unless the window is short. */
export function Gap(): ReactElement {
  return <Box height={useDisplay().size.rows >= ROWS_FOR_GAPS ? 1 : 0} flexShrink={0} />;
}
