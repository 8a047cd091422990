import { useInput } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { Fill } from '../components/fill.tsx';
import { Gap } from '../components/gap.tsx';
import { Label } from '../components/label.tsx';
import { List } from '../components/list.tsx';
import { Page } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Choice, useSelection } from '../hooks/use-choice.ts';
import { useListKeys } from '../hooks/use-list-keys.ts';
import { useMessages } from '../messages.ts';
import { cut, widest } from '../text.ts';

/** A notice says how the last change went. */
export type Notice = { readonly text: string; readonly color: string };

type Props = {
  readonly title: string;
  readonly question: string;
  readonly notice?: Notice;
  readonly choices: readonly Choice[];
  readonly onBack: () => void;
};

/** Asks a question whose choices may be as many as a class. */
export function ChoicePage({ title, question, notice, choices, onBack }: Props): ReactElement {
  const { keys } = useMessages();
  const labels = choices.map(({ label }) => label);
  const [selected, select] = useSelection(labels);
  useListKeys(labels, selected, select);
  useInput((_, key) => {
    if (key.return) choices[selected]?.choose();
    else if (key.escape) onBack();
  });
  return (
    <Page
      title={title}
      keys={[
        ['enter', keys.choose],
        ['esc', keys.back],
        ['↑↓', keys.move],
        ['a-z', keys.find],
      ]}
    >
      {notice && <Paragraph {...notice} />}
      {notice && <Gap />}
      <Paragraph text={question} bold />
      <Gap />
      <Fill overflowY="hidden">
        {({ columns, rows }) => {
          // The pointer and a label's padding take four columns.
          const width = columns - 4;
          const rowsEach = widest(labels) > width ? 2 : 1;
          return (
            <List
              items={choices}
              selected={selected}
              rows={Math.max(1, Math.floor(rows / rowsEach))}
              onClick={({ choose }) => choose()}
            >
              {({ label }, isSelected) => (
                <Label
                  text={cut(label, rowsEach * width)}
                  isSelected={isSelected}
                  width={Math.min(width, stringWidth(label)) + 2}
                />
              )}
            </List>
          );
        }}
      </Fill>
    </Page>
  );
}
