import { Box, Spacer, Text } from 'ink';
import type { ReactElement } from 'react';
import { pointsOf } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import { plural, signed } from '../../messages/phrasing.ts';
import { Bar } from '../components/bar.tsx';
import { BigText } from '../components/big-text.tsx';
import { type Size, useDisplay } from '../display.ts';
import { type FontSize, largestSize, textWidth } from '../font/lettering.ts';
import { cut, widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

/** In a hosted game: the seats of whoever is looking, and those of guests who have dropped. */
export type Presence = { readonly you: readonly number[]; readonly away: readonly number[] };

type Props = { readonly view: View; readonly presence?: Presence; readonly room: Size };
type CardProps = Omit<Props, 'room'> & {
  readonly player: number;
  readonly size: Size;
  readonly font: FontSize;
};

const GAP = 2;
const NARROWEST_CARD = 11;
const NARROWEST_HOSTED_CARD = 18;
/** What a name needs beside a big score. */
const ROOM_FOR_A_NAME = 15;
const ROWS_FOR_BIG_SCORES = 3;
const COLUMNS_FOR_A_GAIN = 24;
const ROOM_FOR_PAIRS: Size = { columns: 44, rows: 9 };

/** How many rows the players need when they share lines. */
export function rowsForStandings({ players }: View, presence: Presence | undefined, columns: number): number {
  return Math.ceil(
    players.length /
      Math.floor((columns + GAP) / ((presence ? NARROWEST_HOSTED_CARD : NARROWEST_CARD) + GAP)),
  );
}

/** A card for each player, in the order of their turns, with scores as large as the room allows. */
export function Standings({ view, presence, room }: Props): ReactElement {
  const count = view.players.length;
  const canPair =
    room.rows < count * ROWS_FOR_BIG_SCORES &&
    room.columns >= ROOM_FOR_PAIRS.columns &&
    room.rows >= ROOM_FOR_PAIRS.rows;
  const across = Math.max(canPair ? 2 : 1, Math.ceil(count / room.rows));
  const down = Math.ceil(count / across);
  // A blank row between cards, unless it would cost them a line.
  const gap =
    Math.floor((room.rows + 1) / down) - 1 >= Math.min(ROWS_FOR_BIG_SCORES, Math.floor(room.rows / down))
      ? 1
      : 0;
  const size = {
    columns: Math.floor((room.columns + GAP) / across) - GAP,
    rows: Math.floor((room.rows + gap) / down) - gap,
  };
  // Sized for two figures from the start, so that scores do not shrink as they pass nine.
  const sample = '0'.repeat(Math.max(2, widest(view.scores.map(String))));
  const fitting = largestSize(sample, { ...size, columns: size.columns - ROOM_FOR_A_NAME });
  const font = useDisplay().isAscii ? 1 : fitting;
  return (
    <Box width={room.columns} flexWrap="wrap" columnGap={GAP} rowGap={gap} flexShrink={0}>
      {view.players.map((_, player) => (
        <Card key={player} view={view} presence={presence} player={player} size={size} font={font} />
      ))}
    </Box>
  );
}

function Card({ view, presence, player, size, font }: CardProps): ReactElement {
  const color = playerColour(player);
  const score = view.scores[player] ?? 0;
  const points = pointsOf(view.moves, player);
  const hasTurn = view.turn === player && !view.isOver;
  const tag =
    (presence?.away.includes(player) && ' (away)') || (presence?.you.includes(player) && ' (you)') || '';
  const gain = points === 0 ? '' : ` ${signed(points)} `;
  const gainBesideName = size.rows < 3 && size.columns >= COLUMNS_FOR_A_GAIN ? gain : '';
  const scoreWidth = Math.max(...[...view.scores, 10].map((other) => textWidth(`${other}`, font)));
  const width = size.columns - scoreWidth - 1;
  const name = cut(view.players[player] ?? '', width - 2 - tag.length - gainBesideName.length);
  return (
    <Box width={size.columns} height={size.rows} alignItems={font > 1 ? 'center' : 'flex-start'}>
      <Box flexDirection="column" width={width} flexShrink={0}>
        <Box backgroundColor={hasTurn ? color : undefined}>
          <Text bold color={hasTurn ? COLOUR.onFill : color}>
            {hasTurn ? '►' : ' '} {name}
          </Text>
          <Text color={hasTurn ? COLOUR.onFill : COLOUR.note}>{tag}</Text>
          <Spacer />
          <Text color={hasTurn ? COLOUR.onFill : COLOUR.quiet}>{gainBesideName}</Text>
        </Box>
        <Box flexDirection="column" paddingLeft={2}>
          {size.rows >= 3 && (
            <Box justifyContent="space-between">
              <Text wrap="truncate-end">{score === -1 ? '-1 point' : plural(score, 'point')}</Text>
              <Box flexShrink={0}>
                <Text color={color}>{gain.trimEnd()}</Text>
              </Box>
            </Box>
          )}
          {size.rows >= 2 && (
            <Bar share={score / Math.max(10, ...view.scores)} width={width - 2} color={color} />
          )}
        </Box>
      </Box>
      <Spacer />
      <BigText text={`${score}`} size={font} color={color} />
    </Box>
  );
}
