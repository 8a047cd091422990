import { Box, useInput } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Choice, useChoice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { Label } from './label.tsx';
import { List } from './list.tsx';
import { Page, usePageSize } from './page.tsx';
import { Paragraph } from './paragraph.tsx';

type Props = {
  readonly title: string;
  readonly text?: string;
  /** The first does no harm, and Esc takes it too. */
  readonly choices: readonly Choice[];
};

const LONGEST_LINE = 60;

export function Dialog({ title, text, choices }: Props): ReactElement {
  const { columns, rows } = usePageSize({ isFull: true });
  const { keys } = useMessages();
  const selected = useChoice(choices);
  useInput((_, key) => {
    if (key.escape) choices[0]?.choose();
  });
  return (
    <Page
      title={title}
      isFull
      keys={[
        ['↑↓', keys.move],
        ['enter', keys.choose],
        ['esc', keys.back],
        ['?', keys.allKeys],
      ]}
    >
      <Box flexDirection="column" height={rows} alignItems="center" justifyContent="center" gap={1}>
        {text && <Paragraph text={text} width={Math.min(columns, LONGEST_LINE)} shrinks isCentred />}
        <List items={choices} selected={selected} rows={rows} onClick={({ choose }) => choose()}>
          {({ label }, isSelected) => (
            <Label
              text={label}
              isSelected={isSelected}
              width={Math.min(columns - 2, stringWidth(label) + 2)}
            />
          )}
        </List>
      </Box>
    </Page>
  );
}
