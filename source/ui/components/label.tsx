import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { useCursorAnchor } from '../display.ts';
import { Badge } from './badge.tsx';

type Props = BoxProps & { readonly text: string; readonly isSelected: boolean; readonly color?: string };

/** The name of something that can be chosen. When selected it is filled, and has the hidden cursor. */
export function Label({ text, isSelected, color, ...box }: Props): ReactElement {
  const anchor = useCursorAnchor(false);
  return (
    <Box ref={isSelected ? anchor : undefined} flexShrink={0} paddingX={isSelected ? 0 : 1} {...box}>
      {isSelected ? (
        <Badge text={text} color={color} />
      ) : (
        <Text color={color} bold={color !== undefined}>
          {text}
        </Text>
      )}
    </Box>
  );
}
