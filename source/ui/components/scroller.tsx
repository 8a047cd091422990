import { Box, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { type Line, span } from '../line.ts';
import { QUIET } from '../theme.ts';
import type { KeyHelp } from './footer.tsx';
import { Lines } from './lines.tsx';

type Props = { readonly lines: readonly Line[]; readonly rows: number };

export function scrollKeys({ lines, rows }: Props): KeyHelp[] {
  return lines.length > rows ? [['↑↓', 'scroll']] : [];
}

/** Shows as many lines as fit. When there are more, the last row says so and the arrows scroll. */
export function Scroller({ lines, rows }: Props): ReactElement {
  const [wanted, setWanted] = useState(0);
  const shown = lines.length > rows ? Math.max(1, rows - 1) : rows;
  const lowest = Math.max(0, lines.length - shown);
  const top = Math.min(wanted, lowest);
  useInput((_, key) => {
    const step =
      Number(key.downArrow) - Number(key.upArrow) + shown * (Number(key.pageDown) - Number(key.pageUp));
    if (step !== 0) setWanted(Math.max(0, Math.min(lowest, top + step)));
  });
  const more = [top > 0 && `↑ ${top} more`, top < lowest && `↓ ${lowest - top} more`]
    .filter(Boolean)
    .join('   ');
  return (
    <Box flexDirection="column" height={rows} flexShrink={0}>
      <Lines lines={[...lines.slice(top, top + shown), [span(more, QUIET)]].slice(0, rows)} />
    </Box>
  );
}
