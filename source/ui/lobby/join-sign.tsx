import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useDisplay } from '../display.ts';
import { blocksOf } from '../font/lettering.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { LINE_ROWS, lineBitmap } from '../tiles/small-letters.ts';

type Props = { readonly command: string; readonly columns: number; readonly rows: number };

const SCALES = [4, 3, 2, 1];

/** The join line for the back of a room, in three parts and as large as fits. Nothing, if nothing does. */
export const JoinSign = memo(function JoinSign({ command, columns, rows }: Props): ReactElement | null {
  const { isAscii } = useDisplay();
  const parts = command.toLowerCase().split(/ (?=\S+@)|(?=@)/);
  const widest = Math.max(...parts.map((part) => lineBitmap(part, 1)[0]?.length ?? 0));
  const scale = SCALES.find((size) => widest * size <= columns && parts.length * LINE_ROWS * size <= rows);
  if (!scale || isAscii) return null;
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {parts.map((part, place) => (
        <Text key={part} color={place === 1 ? playerColour(1) : COLOUR.accent}>
          {blocksOf(lineBitmap(part, scale))}
        </Text>
      ))}
    </Box>
  );
});
