import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { plural } from '../../messages/phrasing.ts';
import { guessCountText, isSuccess } from '../../messages/play.ts';
import { BigText } from '../components/big-text.tsx';
import type { Size } from '../display.ts';
import { largestSize } from '../font/lettering.ts';

import { COLOUR } from '../theme.ts';

type Props = { readonly view: View; readonly room: Size };

const FEW_GUESSES = 3;
const ROOM_FOR_A_CAPTION = 13;

/** The guesses that are left, as a figure and as a row of beads. */
export function GuessMeter({ view, room }: Props): ReactElement {
  // A wrong spelling ends the word, however many guesses were left.
  const left = view.ending?.outcome === 'misspelt' ? 0 : view.guessLimit - view.guessesUsed;
  const color = left <= FEW_GUESSES ? COLOUR.bad : COLOUR.accent;
  if (room.rows < 4) {
    return (
      <Box gap={1} width={room.columns} justifyContent="space-between">
        <Text bold>{guessCountText(view)}</Text>
        <Beads left={left} limit={view.guessLimit} width={room.columns - 24} color={color} />
        <Text>{left} left</Text>
      </Box>
    );
  }
  const font = largestSize(`${view.guessLimit}`, {
    columns: room.columns - ROOM_FOR_A_CAPTION,
    rows: room.rows / 2,
  });
  return (
    <Box flexDirection="column" height={room.rows} alignItems="center" justifyContent="space-around">
      <Box gap={1} alignItems="center" flexShrink={0}>
        <BigText text={`${left}`} size={font} color={color} />
        <Text>{left === 1 ? 'guess' : 'guesses'} left</Text>
      </Box>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Beads left={left} limit={view.guessLimit} width={room.columns} color={color} />
        <Text color={COLOUR.quiet} wrap="truncate-end">
          {tallyText(view, room.columns)}
        </Text>
        {view.helped && <Text color={COLOUR.note}>Helped by a hint</Text>}
      </Box>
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

function tallyText({ moves }: View, width: number): string {
  const hits = moves.filter(isSuccess).length;
  const misses = moves.filter(({ verdict }) => verdict === 'miss' || verdict === 'wrong-word').length;
  const slips = moves.length - hits - misses;
  const counts = [
    plural(hits, 'hit'),
    plural(misses, 'miss', 'misses'),
    ...(slips > 0 ? [plural(slips, 'slip')] : []),
  ];
  return counts.join(counts.join(', ').length > width ? ' ' : ', ');
}
