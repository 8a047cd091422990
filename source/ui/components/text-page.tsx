import { useInput } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useMessages } from '../messages.ts';
import { Page } from './page.tsx';
import { Scroller } from './scroller.tsx';

type Props = {
  readonly title: string;
  readonly onBack: () => void;
  readonly children?: ReactNode;
};

/** A page that is only for reading. */
export function TextPage({ title, onBack, children }: Props): ReactElement {
  const { keys } = useMessages();
  useInput((_, key) => {
    if (key.return || key.escape) onBack();
  });
  return (
    <Page
      title={title}
      keys={[
        ['enter', keys.back],
        ['↑↓', keys.scroll],
      ]}
    >
      <Scroller>{children}</Scroller>
    </Page>
  );
}
