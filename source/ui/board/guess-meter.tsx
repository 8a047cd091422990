import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { FEW_GUESSES } from '../../messages/board.ts';
import { BigText } from '../components/big-text.tsx';
import type { Size } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly view: View; readonly room: Size };

const ROOM_FOR_A_CAPTION = 13;

/** The guesses that are left, as large as the room allows. */
export function GuessMeter({ view, room }: Props): ReactElement {
  const left = view.guessLimit - view.guessesUsed;
  const hasNote = view.helped && room.rows > 1;
  // Sized for the first guess and for the note, so that the figure stays still.
  const font = largestSize(`${view.guessLimit}`, {
    columns: room.columns - ROOM_FOR_A_CAPTION,
    rows: room.rows - 1,
  });
  // Ink's own centring may put two lines on one row where the spare rows are odd.
  const margin = Math.floor((room.rows - font) / 2);
  return (
    <Box flexDirection="column" height={room.rows} alignItems="center" paddingTop={margin}>
      <Box gap={1} alignItems="center" flexShrink={0}>
        <BigText text={`${left}`} size={font} color={left <= FEW_GUESSES ? COLOUR.bad : COLOUR.accent} />
        <Text>{left === 1 ? 'guess' : 'guesses'} left</Text>
      </Box>
      {hasNote && <Text color={COLOUR.note}>Helped by a hint</Text>}
    </Box>
  );
}
