import { Box, type BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { Label } from './label.tsx';

type Props = BoxProps & {
  readonly choices: readonly { readonly label: string }[];
  readonly selected: number;
};

/** Choices side by side: buttons or tabs. */
export function Buttons({ choices, selected, ...box }: Props): ReactElement {
  return (
    <Box flexShrink={0} flexWrap="wrap" {...box}>
      {choices.map(({ label }, place) => (
        <Label key={label} text={label} isSelected={place === selected} />
      ))}
    </Box>
  );
}
