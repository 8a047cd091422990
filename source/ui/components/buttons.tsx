import { Box, type BoxProps } from 'ink';
import type { ReactElement } from 'react';
import type { Choice } from '../hooks/use-choice.ts';
import { Clickable } from './clickable.tsx';
import { Label } from './label.tsx';

type Props = BoxProps & {
  readonly choices: readonly Choice[];
  readonly selected: number;
};

/** Choices side by side: buttons or tabs. */
export function Buttons({ choices, selected, ...box }: Props): ReactElement {
  return (
    <Box flexShrink={0} flexWrap="wrap" {...box}>
      {choices.map(({ label, choose }, place) => (
        <Clickable key={label} onClick={() => choose()}>
          <Label text={label} isSelected={place === selected} />
        </Clickable>
      ))}
    </Box>
  );
}
