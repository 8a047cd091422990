import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../line.ts';
import { Page, usePageSize } from './page.tsx';
import { Scroller, scrollKeys } from './scroller.tsx';

type Props = { readonly title: string; readonly lines: readonly Line[]; readonly onBack: () => void };

/** A page that is only for reading. */
export function TextPage({ title, lines, onBack }: Props): ReactElement {
  const { rows } = usePageSize();
  useInput((_, key) => {
    if (key.return || key.escape) onBack();
  });
  return (
    <Page title={title} keys={[...scrollKeys({ lines, rows }), ['enter', 'back']]}>
      <Scroller lines={lines} rows={rows} />
    </Page>
  );
}
