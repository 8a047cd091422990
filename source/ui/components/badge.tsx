import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useDisplay } from '../display.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly text: string; readonly color?: string };

/** A filled label. Where there is no colour, brackets stand for the fill. */
export function Badge({ text, color = COLOUR.accent }: Props): ReactElement {
  return (
    <Text bold color={COLOUR.onFill} backgroundColor={color}>
      {useDisplay().hasColour ? ` ${text} ` : `[${text}]`}
    </Text>
  );
}
