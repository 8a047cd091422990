import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Snapshot, Spelling } from '../../match/snapshot.ts';
import { numeral } from '../../messages/phrasing.ts';
import { titleText } from '../../messages/play.ts';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { insideOf, Panel } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { cut } from '../text.ts';
import { Progress } from './progress.tsx';

type Props = {
  readonly snapshot: Snapshot;
  readonly screen: Spelling;
  readonly keys: readonly KeyHelp[];
  readonly children: ReactNode;
};

const ROWS_FOR_MARGINS = 30;
const COLUMNS_FOR_A_NAME = 64;

/** The room that a sheet has for its children. */
export function useSheetSize(): Size {
  const { size } = useDisplay();
  const { columns, rows } = insideOf({ ...size, rows: size.rows - 1 });
  return { columns, rows: rows - 1 - 2 * Number(size.rows >= ROWS_FOR_MARGINS) };
}

/** What stays the same all through a sitting: its title, whose it is, and how far it has come. */
export function Sheet({ snapshot, screen, keys, children }: Props): ReactElement {
  const { size } = useDisplay();
  const room = useSheetSize();
  const place = `${numeral(screen.wordNumber)} of ${numeral(screen.wordCount)}`;
  const aside = size.columns >= COLUMNS_FOR_A_NAME ? `${cut(screen.player, 20)} · Word ${place}` : place;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Panel
        title={titleText(snapshot.title)}
        aside={aside}
        size={{ columns: size.columns, rows: size.rows - 1 }}
        alignItems="center"
        gap={Number(size.rows >= ROWS_FOR_MARGINS)}
      >
        <Box
          flexDirection="column"
          alignItems="center"
          flexShrink={0}
          width={room.columns}
          height={room.rows}
        >
          {children}
        </Box>
        <Progress screen={screen} columns={room.columns} />
      </Panel>
      <Footer keys={keys} />
    </Box>
  );
}
