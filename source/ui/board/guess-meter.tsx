import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { BigText } from '../components/big-text.tsx';
import type { Size } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly view: View; readonly room: Size };

const FEW_GUESSES = 3;
const ROOM_FOR_A_CAPTION = 13;

/** The guesses that are left, as a figure and as a row of beads. */
export function GuessMeter({ view, room }: Props): ReactElement {
  const left = view.guessLimit - view.guessesUsed;
  const color = left <= FEW_GUESSES ? COLOUR.bad : COLOUR.accent;
  const caption = `${left === 1 ? 'guess' : 'guesses'} left`;
  if (room.rows < 4) {
    return (
      <Box gap={2} width={room.columns} justifyContent="center">
        <Beads
          left={left}
          limit={view.guessLimit}
          width={room.columns - ROOM_FOR_A_CAPTION - 4}
          color={color}
        />
        <Text>{`${left} ${caption}`}</Text>
      </Box>
    );
  }
  const font = largestSize(`${view.guessLimit}`, {
    columns: room.columns - ROOM_FOR_A_CAPTION,
    rows: room.rows - 3,
  });
  // Ink's own centring may put two lines on one row where the spare rows are odd.
  const margin = Math.floor((room.rows - font - 2) / 2);
  return (
    <Box flexDirection="column" height={room.rows} alignItems="center" paddingTop={margin}>
      <Box gap={1} alignItems="center" flexShrink={0} marginBottom={1}>
        <BigText text={`${left}`} size={font} color={color} />
        <Text>{caption}</Text>
      </Box>
      <Beads left={left} limit={view.guessLimit} width={room.columns} color={color} />
      {view.helped && <Text color={COLOUR.note}>Helped by a hint</Text>}
    </Box>
  );
}

type BeadsProps = {
  readonly left: number;
  readonly limit: number;
  readonly width: number;
  readonly color: string;
};

function Beads({ left, limit, width, color }: BeadsProps): ReactElement {
  const length = Math.min(limit, width);
  const full = Math.ceil((left / limit) * length);
  return (
    <Box gap={limit * 2 <= width ? 1 : 0}>
      {Array.from({ length }, (_, place) => (
        <Text key={place} color={place < full ? color : COLOUR.quiet}>
          {place < full ? '●' : '○'}
        </Text>
      ))}
    </Box>
  );
}
