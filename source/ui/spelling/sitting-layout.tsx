import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Snapshot, Spelling } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import { displayName } from '../../messages/names.ts';
import { titleText } from '../../messages/play.ts';
import { Fill } from '../components/fill.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { insideOf, Panel } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { Progress } from './progress.tsx';

type Props = {
  readonly snapshot: Snapshot;
  readonly screen: Spelling;
  readonly keys: readonly KeyHelp[];
  /** It takes the place of the steps that show how far a practice has come. */
  readonly foot?: ReactNode;
  readonly children: (space: Size) => ReactNode;
};

const ROWS_FOR_MARGINS = 30;
const COLUMNS_FOR_A_NAME = 64;

/** Draws what stays the same all through a sitting: its title, whose it is, and how far it has come. */
export function SittingLayout({ snapshot, screen, keys, foot, children }: Props): ReactElement {
  const { size } = useDisplay();
  const messages = useMessages();
  const panel = { columns: size.columns, rows: size.rows - 1 };
  const aside =
    size.columns >= COLUMNS_FOR_A_NAME
      ? `${cut(displayName(screen.player, messages), 20)} · ${wordNumberText(screen, messages)}`
      : messages.spellingScreens.outOf(screen.wordNumber, screen.wordCount);
  const margin = Number(size.rows >= ROWS_FOR_MARGINS);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Panel
        title={titleText(snapshot.title, messages)}
        aside={aside}
        size={panel}
        gap={margin}
        paddingBottom={margin}
      >
        <Fill justifyContent="center">{children}</Fill>
        <Box justifyContent="center" flexShrink={0}>
          {foot ?? <Progress screen={screen} columns={insideOf(panel).columns} />}
        </Box>
      </Panel>
      <Footer keys={keys} />
    </Box>
  );
}
