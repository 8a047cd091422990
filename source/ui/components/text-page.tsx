import { useInput } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { Choices, keysWithChoices } from './choices.tsx';
import { Page } from './page.tsx';
import { Scroller } from './scroller.tsx';

type Props = {
  readonly title: string;
  readonly onBack: () => void;
  /** They stand under the text as buttons, beside one for going back. */
  readonly actions?: readonly Choice[];
  readonly children?: ReactNode;
};

/** A page for reading. */
export function TextPage({ title, onBack, actions = [], children }: Props): ReactElement {
  const messages = useMessages();
  const { keys } = messages;
  const hasButtons = actions.length > 0;
  const choices = hasButtons ? [{ label: messages.screens.back, choose: onBack }, ...actions] : [];
  useInput((_, key) => {
    if (key.escape || (key.return && !hasButtons)) onBack();
  });
  return (
    <Page
      title={title}
      keys={
        hasButtons
          ? keysWithChoices(
              choices,
              [
                ['↑↓', keys.scroll],
                ['esc', keys.back],
              ],
              messages,
            )
          : [
              ['enter', keys.back],
              ['↑↓', keys.scroll],
            ]
      }
    >
      <Scroller>{children}</Scroller>
      {hasButtons && <Choices choices={choices} />}
    </Page>
  );
}
