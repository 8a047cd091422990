import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Choice } from '../hooks/use-choice.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { Label } from './label.tsx';
import { List } from './list.tsx';

type Props = {
  readonly choices: readonly Choice[];
  readonly selected: number;
  readonly rows?: number;
  readonly gap?: number;
};

/** Choices one above another, each with what it is about. */
export function ChoiceList({ choices, ...list }: Props): ReactElement {
  const labelWidth = widest(choices.map(({ label }) => label)) + 4;
  return (
    <List items={choices} onClick={({ choose }) => choose()} {...list}>
      {({ label, about }, isSelected) => (
        <>
          <Label text={label} isSelected={isSelected} width={about ? labelWidth : undefined} />
          <Text color={isSelected ? undefined : COLOUR.quiet} wrap="truncate-end">
            {about}
          </Text>
        </>
      )}
    </List>
  );
}
