import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../line.ts';

export function LineText({ line }: { readonly line: Line }): ReactElement {
  return (
    <Text wrap="truncate-end">
      {line.map(({ text, style }, index) =>
        style ? (
          <Text key={index} {...style}>
            {text}
          </Text>
        ) : (
          text
        ),
      )}
    </Text>
  );
}

export function Lines({ lines }: { readonly lines: readonly Line[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((line, index) => (
        <Box key={index} height={1}>
          <LineText line={line} />
        </Box>
      ))}
    </Box>
  );
}
