import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { useCursorAnchor } from '../display.ts';
import { Badge } from './badge.tsx';

type Props = BoxProps & { readonly text: string; readonly isSelected: boolean };

/** The name of something that can be chosen. When selected it is filled, and has the hidden cursor. */
export function Label({ text, isSelected, ...box }: Props): ReactElement {
  const anchor = useCursorAnchor(false);
  return (
    <Box ref={isSelected ? anchor : undefined} flexShrink={0} paddingX={isSelected ? 0 : 1} {...box}>
      {isSelected ? <Badge text={text} /> : <Text>{text}</Text>}
    </Box>
  );
}
