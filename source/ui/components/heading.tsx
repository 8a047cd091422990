import { Box, Spacer, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from '../theme.ts';
import { Badge } from './badge.tsx';

type Props = { readonly title: string; readonly note?: string; readonly aside: string };

/** The line over a game's panels. Only its note gives way. */
export function Heading({ title, note, aside }: Props): ReactElement {
  return (
    <Box paddingX={1} gap={1} height={1} flexShrink={0}>
      <Box flexShrink={0}>
        <Badge text={title} />
      </Box>
      {note && (
        <Text color={COLOUR.quiet} wrap="truncate-end">
          {note}
        </Text>
      )}
      <Spacer />
      <Box flexShrink={0}>
        <Text bold>{aside}</Text>
      </Box>
    </Box>
  );
}
