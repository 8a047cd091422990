import { Box, useInput } from 'ink';
import type { ReactElement } from 'react';
import { atMost, BLANK, balanced, centred } from '../line.ts';
import { type Choice, ChoiceList, useChoice } from './choices.tsx';
import { Lines } from './lines.tsx';
import { Page, usePageSize } from './page.tsx';

type Props = {
  readonly title: string;
  readonly text: string;
  /** The first does no harm, and Esc takes it too. */
  readonly choices: readonly Choice[];
};

export function Dialog({ title, text, choices }: Props): ReactElement {
  const { columns, rows } = usePageSize();
  const selected = useChoice(choices);
  useInput((_, key) => {
    if (key.escape) choices[0]?.choose();
  });
  const lines = atMost([...balanced(text, columns), BLANK], rows - choices.length);
  return (
    <Page
      title={title}
      keys={[
        ['↑↓', 'move'],
        ['enter', 'choose'],
        ['esc', 'back'],
      ]}
    >
      <Box flexDirection="column" flexGrow={1} justifyContent="center">
        <Lines lines={lines.map((line) => centred(line, columns))} />
        <Box justifyContent="center">
          <ChoiceList items={choices} selected={selected} rows={rows} />
        </Box>
      </Box>
    </Page>
  );
}
