import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Size, useDisplay } from '../display.ts';
import { Footer, type KeyHelp } from './footer.tsx';
import { insideOf, Panel } from './panel.tsx';

type Props = {
  readonly title: string;
  readonly aside?: string;
  readonly keys: readonly KeyHelp[];
  readonly children: ReactNode;
};

function marginsOf({ columns, rows }: Size): Size {
  return { columns: columns >= 64 ? 1 : 0, rows: rows >= 20 ? 1 : 0 };
}

/** The room that a page has for its content. */
export function usePageSize(): Size {
  const { size } = useDisplay();
  const inside = insideOf({ ...size, rows: size.rows - 1 });
  const margins = marginsOf(size);
  return { columns: inside.columns - 2 * margins.columns, rows: inside.rows - 2 * margins.rows };
}

/** One panel that fills the screen, over a footer. */
export function Page({ title, aside, keys, children }: Props): ReactElement {
  const { size } = useDisplay();
  const margins = marginsOf(size);
  return (
    <>
      <Panel title={title} aside={aside} size={{ ...size, rows: size.rows - 1 }}>
        <Box flexDirection="column" flexGrow={1} marginX={margins.columns} marginY={margins.rows}>
          {children}
        </Box>
      </Panel>
      <Footer keys={keys} />
    </>
  );
}
