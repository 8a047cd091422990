import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useDisplay } from '../display.ts';
import { COLOUR } from '../theme.ts';

export type KeyHelp = readonly [key: string, action: string];

/** Names the keys, the most useful first. Those that do not fit wrap out of sight. */
export function Footer({ keys }: { readonly keys: readonly KeyHelp[] }): ReactElement {
  const { columns } = useDisplay().size;
  return (
    <Box width={columns} height={1} flexShrink={0} flexWrap="wrap" paddingLeft={1} overflowY="hidden">
      {[...keys, ['ctrl+c', 'quit']].map(([key, action], place) => (
        <Text key={key} color={COLOUR.quiet}>
          {place > 0 && ' · '}
          <Text bold color={COLOUR.accent}>
            {key}
          </Text>{' '}
          {action}
        </Text>
      ))}
    </Box>
  );
}
