import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Span } from '../line.ts';

/** One text node for a whole line: a node for each span would make every frame several times slower. */
export function LineText({ line }: { readonly line: Line }): ReactElement {
  return <Text wrap="truncate-end">{line.map(painted).join('') || ' '}</Text>;
}

export function Lines({ lines }: { readonly lines: readonly Line[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((line, index) => (
        <LineText key={index} line={line} />
      ))}
    </Box>
  );
}

function painted({ text, style }: Span): string {
  return style ? style(text) : text;
}
