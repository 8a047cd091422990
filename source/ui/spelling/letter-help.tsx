import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { keyboardFor } from '../../engine/keyboard.ts';
import type { View } from '../../engine/view.ts';
import { facesOf } from '../board/faces.ts';
import { Keyboard, keyboardSize } from '../board/keyboard.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { cut, linesOf, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { lookFor, shapesOf } from '../tiles/looks.ts';
import { TileRow } from '../tiles/tile-row.tsx';

type Props = Size & { readonly view: View; readonly clue?: string };

const ROWS_FOR_KEYCAPS = 24;
/** With fewer, the letters that were missed are only listed. */
const ROWS_FOR_KEYS = 10;
const LONGEST_LINE = 100;

/** The clue, over the word's tiles and the letters that have been tried. */
export const LetterHelp = memo(function LetterHelp({ view, clue, columns, rows }: Props): ReactElement {
  const { isAscii } = useDisplay();
  const keys = keyboardFor(view) ?? [];
  const keyWidth = widest(keys.flat());
  const keySize = [
    { columns: keyWidth + 5, rows: 3, needs: ROWS_FOR_KEYCAPS },
    { columns: keyWidth + 3, rows: 1, needs: ROWS_FOR_KEYS },
  ].find((size) => keys.length > 0 && size.needs <= rows && keyboardSize(keys, size).columns <= columns);
  const misses = view.moves.filter(({ verdict }) => verdict === 'miss').map(({ text }) => text);

  const width = Math.min(columns, LONGEST_LINE);
  const gap = Number(rows >= ROWS_FOR_KEYS);
  const left = rows - (keySize ? keyboardSize(keys, keySize).rows : 1) - 2 * gap;
  const clueRows = clue ? linesOf(clue, width, Math.max(1, Math.floor(left / 2))).length : 0;
  const faces = facesOf(view);
  const possible = [...keys.flat(), ...faces.map(({ text = '' }) => text.trim())].map((text) => ({ text }));
  const shapes = shapesOf(possible, isAscii || keys.length === 0);
  const look = lookFor(faces, shapes, { columns, rows: left - clueRows });
  return (
    <Box flexDirection="column" alignItems="center" gap={gap} width={columns} flexShrink={0}>
      {clue && <Paragraph text={clue} width={width} mostRows={clueRows} isCentred bold />}
      <TileRow faces={faces} look={look} />
      {keySize ? (
        <Keyboard view={view} rows={keys} keySize={keySize} />
      ) : (
        <Text color={COLOUR.quiet}>
          {misses.length > 0 ? cut(`Not in it: ${misses.join(' ')}`, columns) : ' '}
        </Text>
      )}
    </Box>
  );
});
