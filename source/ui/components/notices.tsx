import { Box, useInput } from 'ink';
import { type ReactElement, type ReactNode, useCallback, useMemo, useState } from 'react';
import { DisplayContext, useDisplay } from '../display.ts';
import { atMost, span, wrapped } from '../line.ts';
import { NOTE } from '../theme.ts';
import { Lines } from './lines.tsx';

const MOST_ROWS = 6;
const ROWS_FOR_THE_SCREEN = 9;

/** Notes and warnings, each kept until the next Enter or Esc after it shows. */
export function useNotices(first: readonly string[]): [readonly string[], (notice: string) => void] {
  const [notices, setNotices] = useState(first);
  useInput((_, key) => {
    if (notices.length === 0 || !(key.return || key.escape)) return;
    setNotices((current) => current.filter((notice) => !notices.includes(notice)));
  });
  return [notices, useCallback((notice) => setNotices((current) => [...current, notice]), [])];
}

type Props = { readonly notices: readonly string[]; readonly children: ReactNode };

/** Puts the notices above a screen, which gets the rows that are left. */
export function Notices({ notices, children }: Props): ReactElement {
  const display = useDisplay();
  const { columns, rows } = display.size;
  const all = notices.flatMap((notice) =>
    wrapped(notice, columns - 3, NOTE).map((line, index) => [
      span(index === 0 ? ' ! ' : '   ', NOTE.bold),
      ...line,
    ]),
  );
  const lines = atMost(all, Math.min(MOST_ROWS, rows - ROWS_FOR_THE_SCREEN));
  const rest = useMemo(
    () => ({ ...display, size: { columns, rows: rows - lines.length } }),
    [display, columns, rows, lines.length],
  );
  return (
    <Box flexDirection="column" width={columns} height={rows}>
      <Lines lines={lines} />
      <DisplayContext value={rest}>{children}</DisplayContext>
    </Box>
  );
}
