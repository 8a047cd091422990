import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Column, compareSpellings } from '../../engine/spelling.ts';
import { type Size, useDisplay } from '../display.ts';
import { COLOUR, PAINT } from '../theme.ts';
import { largestLook, shapesOf, widthOf } from '../tiles/looks.ts';
import { Tile } from '../tiles/tile.tsx';

type Props = {
  readonly typed: string;
  readonly written: string;
  readonly language?: string;
  readonly room: Size;
};

const SIGNS: Record<Column['kind'], string> = {
  same: ' ',
  accent: '^',
  wrong: '✗',
  swapped: '↔',
  missing: '+',
  extra: '-',
};
const LABEL_WIDTH = 6;
const LONGEST_KIND = 'swapped'.length;

/** An attempt above the right spelling, with a sign wherever they differ. */
export function Spellings({ typed, written, language, room }: Props): ReactElement {
  const all = compareSpellings(typed, written, language);
  const width = room.columns - LABEL_WIDTH;
  const shapes = shapesOf(
    all.flatMap((column) => [column.typed, column.right]),
    useDisplay().isAscii,
  );
  const look = largestLook(
    shapes,
    (tried) => widthOf(all.length, tried) <= width && 2 * tried.rows < room.rows,
  );
  // Of a phrase too long for one line, the part around the first difference.
  const most = Math.floor((width + look.gap) / (look.columns + look.gap));
  const first = Math.max(0, Math.min(all.findIndex(isMistake) - Math.floor(most / 3), all.length - most));
  const isNamed = look.columns >= LONGEST_KIND;
  const hasLegend = !isNamed && width - widthOf(all.length, look) >= LONGEST_KIND + 4;
  const kinds = new Set(all.map(({ kind }) => kind).filter((kind) => kind !== 'same'));
  return (
    <Box height={Math.max(3, room.rows)} justifyContent="center" alignItems="center">
      <Box flexDirection="column" width={LABEL_WIDTH} flexShrink={0} gap={look.rows}>
        <Text color={COLOUR.quiet}>Typed</Text>
        <Text color={COLOUR.quiet}>Right</Text>
      </Box>
      <Box columnGap={look.gap}>
        {all.slice(first, first + most).map((column, place) => (
          <Box key={place} flexDirection="column" alignItems="center" width={look.columns}>
            <Tile
              look={look}
              text={column.typed || ' '}
              fill={isMistake(column) && column.typed ? PAINT.bad : undefined}
            />
            <Text bold color={COLOUR.bad}>
              {isNamed && column.kind !== 'same' ? column.kind : SIGNS[column.kind]}
            </Text>
            <Tile
              look={look}
              text={column.right || ' '}
              fill={column.right.trim() ? PAINT[column.kind === 'same' ? 'quiet' : 'good'] : undefined}
            />
          </Box>
        ))}
      </Box>
      {hasLegend && (
        <Box flexDirection="column" marginLeft={2}>
          {[...kinds].slice(0, room.rows).map((kind) => (
            <Text key={kind} color={COLOUR.quiet}>
              {SIGNS[kind]} {kind}
            </Text>
          ))}
        </Box>
      )}
    </Box>
  );
}

function isMistake({ kind }: Column): boolean {
  return kind !== 'same' && kind !== 'accent';
}
