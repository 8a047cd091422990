import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { keyboardFor } from '../../engine/keyboard.ts';
import type { View } from '../../engine/view.ts';
import { facesOf } from '../board/faces.ts';
import { Keyboard, keyboardSize } from '../board/keyboard.tsx';
import { Fill } from '../components/fill.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { lookFor, shapesOf } from '../tiles/looks.ts';
import { TileRow } from '../tiles/tile-row.tsx';

type Props = Size & { readonly view: View; readonly clue?: string };

const ROWS_FOR_KEYCAPS = 24;
/** With fewer rows, the letters that were missed are only listed. */
const ROWS_FOR_KEYS = 10;
/** In a taller space, the clue would be far from its word. */
const TALLEST = 32;

/** Draws the clue over the word's tiles and the letters that have been tried. */
export const LetterHelp = memo(function LetterHelp({ view, clue, columns, rows }: Props): ReactElement {
  const { notInIt } = useMessages().spellingScreens;
  const keys = keyboardFor(view) ?? [];
  const keyWidth = widest(keys.flat());
  const keySize = [
    { columns: keyWidth + 5, rows: 3, needs: ROWS_FOR_KEYCAPS },
    { columns: keyWidth + 3, rows: 1, needs: ROWS_FOR_KEYS },
  ].find((size) => keys.length > 0 && size.needs <= rows && keyboardSize(keys, size).columns <= columns);
  const misses = view.moves.filter(({ verdict }) => verdict === 'miss').map(({ text }) => text);

  const gap = Number(rows >= ROWS_FOR_KEYS);
  const faces = facesOf(view);
  const possible = [...keys.flat(), ...faces.map(({ text = '' }) => text.trim())].map((text) => ({ text }));
  // The block font has only capitals, and a pupil would copy them.
  const shapes = shapesOf(possible, true);
  return (
    <Box flexDirection="column" gap={gap} width={columns} height={Math.min(rows, TALLEST)} flexShrink={0}>
      {clue && <Paragraph text={clue} width={columns} mostRows={Math.ceil(rows / 4)} isCentred bold />}
      <Fill justifyContent="center">
        {(space) => <TileRow faces={faces} look={lookFor(faces, shapes, space)} />}
      </Fill>
      <Box justifyContent="center" flexShrink={0}>
        {keySize ? (
          <Keyboard view={view} rows={keys} keySize={keySize} />
        ) : (
          <Text color={COLOUR.quiet}>{misses.length > 0 ? cut(notInIt(misses), columns) : ' '}</Text>
        )}
      </Box>
    </Box>
  );
});
