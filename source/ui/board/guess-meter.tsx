import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { View } from '../../engine/view.ts';
import { FEW_GUESSES } from '../../messages/board.ts';
import { BigText } from '../components/big-text.tsx';
import type { Size } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly view: View; readonly space: Size };

/** Shows the guesses that are left, as large as the space allows. */
export function GuessMeter({ view, space }: Props): ReactElement {
  const { screens } = useMessages();
  const left = view.guessLimit - view.guessesUsed;
  const hasNote = view.helped && space.rows > 1;
  // The figure is sized for the first guess and for the note, so that it stays still.
  const font = largestSize(`${view.guessLimit}`, {
    columns: space.columns - stringWidth(screens.board.guessesLeft(view.guessLimit)) - 1,
    rows: space.rows - 1,
  });
  // Ink's own centring may put two lines on one row where the spare rows are odd.
  const margin = Math.floor((space.rows - font) / 2);
  return (
    <Box flexDirection="column" height={space.rows} alignItems="center" paddingTop={margin}>
      <Box gap={1} alignItems="center" flexShrink={0}>
        <BigText text={`${left}`} size={font} color={left <= FEW_GUESSES ? COLOUR.bad : COLOUR.accent} />
        <Text>{screens.board.guessesLeft(left)}</Text>
      </Box>
      {hasNote && <Text color={COLOUR.note}>{screens.helped}</Text>}
    </Box>
  );
}
