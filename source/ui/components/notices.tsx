import { Box, Text, useInput } from 'ink';
import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { useDisplay } from '../display.ts';
import { useMouse } from '../hooks/use-mouse.ts';
import { linesOf } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { ReserveRows } from './reserve-rows.tsx';

const MOST_ROWS = 6;
const ROWS_FOR_THE_SCREEN = 9;

/** Keeps each note or warning until the next Enter, Esc or click after it shows. */
export function useNotices(first: readonly string[]): [readonly string[], (notice: string) => void] {
  const [notices, setNotices] = useState(first);
  const dismiss = (): void => setNotices((current) => current.filter((notice) => !notices.includes(notice)));
  useInput((_, key) => notices.length > 0 && (key.return || key.escape) && dismiss());
  useMouse(notices.length > 0 ? ({ type }) => type === 'click' && dismiss() : undefined);
  return [notices, useCallback((notice) => setNotices((current) => [...current, notice]), [])];
}

type Props = { readonly notices: readonly string[]; readonly children: ReactNode };

/** Puts the notices above a screen, which gets the rows that are left. Measuring those would slow every start. */
export function Notices({ notices, children }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const all = notices.flatMap((notice) =>
    linesOf(notice, columns - 5).map((line, row) => `${row === 0 ? '!' : ' '} ${line}`),
  );
  const lines = all.slice(0, Math.min(MOST_ROWS, rows - ROWS_FOR_THE_SCREEN));
  return (
    <Box flexDirection="column" width={columns} height={rows}>
      {lines.length > 0 && (
        <Box paddingLeft={1} flexShrink={0}>
          <Text color={COLOUR.note}>
            {lines.join('\n')}
            {all.length > lines.length && ' …'}
          </Text>
        </Box>
      )}
      <ReserveRows rows={lines.length}>{children}</ReserveRows>
    </Box>
  );
}
