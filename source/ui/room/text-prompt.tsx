import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import { Field } from '../components/field.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { COLOUR } from '../theme.ts';

type Props = ComponentProps<typeof Field> & { readonly label: string; readonly keys: readonly KeyHelp[] };

/** Draws a field over its keys, as the prompt of a room's screen. */
export function TextPrompt({ label, keys, ...field }: Props): ReactElement {
  return (
    <>
      <Box paddingLeft={1}>
        <Text bold color={COLOUR.accent}>
          {label}
        </Text>
        <Field {...field} />
      </Box>
      <Footer keys={keys} />
    </>
  );
}
