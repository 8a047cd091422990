import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { BigText } from '../components/big-text.tsx';
import { type Size, useDisplay } from '../display.ts';
import { type FontSize, largestSize, textWidth } from '../font/lettering.ts';
import { cut, widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

/** In a hosted game: the seats of whoever is looking, and those of guests who have dropped. */
export type Presence = { readonly you: readonly number[]; readonly away: readonly number[] };

type Props = { readonly view: View; readonly presence?: Presence; readonly room: Size };
type Grid = { readonly card: Size; readonly font: FontSize; readonly rowGap: number };

const AWAY = ' (away)';
const GAP = 2;
const NARROWEST_CARD = 11;
const NARROWEST_HOSTED_CARD = 18;
/** What a name needs beside a big score. */
const ROOM_FOR_A_NAME = 15;

/** How many rows the players need when they share lines. */
export function rowsForStandings({ players }: View, presence: Presence | undefined, columns: number): number {
  return Math.ceil(
    players.length /
      Math.floor((columns + GAP) / ((presence ? NARROWEST_HOSTED_CARD : NARROWEST_CARD) + GAP)),
  );
}

/** A name and a score for each player, in the order of their turns, as large as the room allows. */
export function Standings({ view, presence, room }: Props): ReactElement {
  const { card, font, rowGap } = gridFor(view.scores, room, useDisplay().isAscii);
  const scoreWidth = Math.max(...[...view.scores, 10].map((score) => textWidth(`${score}`, font)));
  // A big score stays close to its name, or it would seem to be the next player's.
  const wanted = font === 1 ? card.columns : widest(view.players) + 3 + (presence ? AWAY.length : 0);
  const nameWidth = Math.min(wanted, card.columns - scoreWidth - 1);
  return (
    <Box width={room.columns} flexWrap="wrap" columnGap={GAP} rowGap={rowGap} flexShrink={0}>
      {view.players.map((name, player) => {
        const color = playerColour(player);
        const hasTurn = view.turn === player && !view.isOver;
        const tag =
          (presence?.away.includes(player) && AWAY) || (presence?.you.includes(player) && ' (you)') || '';
        return (
          <Box
            key={player}
            width={card.columns}
            height={card.rows}
            alignItems="center"
            justifyContent="center"
          >
            <Box width={nameWidth} flexShrink={0} backgroundColor={hasTurn ? color : undefined}>
              <Text bold color={hasTurn ? COLOUR.onFill : color}>
                {hasTurn ? '►' : ' '} {cut(name, nameWidth - 2 - tag.length)}
              </Text>
              <Text color={hasTurn ? COLOUR.onFill : COLOUR.note}>{tag}</Text>
            </Box>
            <Box width={scoreWidth + 1} flexShrink={0} justifyContent={font === 1 ? 'flex-end' : 'center'}>
              <BigText text={`${view.scores[player] ?? 0}`} size={font} color={color} />
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}

/** Of the ways to put the cards side by side, the one with the largest scores, and then the fewest across. */
function gridFor(scores: readonly number[], room: Size, isAscii: boolean): Grid {
  // Sized for two figures from the start, so that scores do not shrink as they pass nine.
  const sample = '0'.repeat(Math.max(2, widest(scores.map(String))));
  const gridOf = (across: number): Grid => {
    const down = Math.ceil(scores.length / across);
    const columns = Math.floor((room.columns + GAP) / across) - GAP;
    const spaceForScore = { columns: columns - ROOM_FOR_A_NAME, rows: Math.floor(room.rows / down) };
    const font = isAscii ? 1 : largestSize(sample, spaceForScore);
    return { card: { columns, rows: font }, font, rowGap: Number(down * (font + 1) - 1 <= room.rows) };
  };
  const fewest = Math.ceil(scores.length / room.rows);
  return scores
    .map((_, more) => gridOf(Math.min(scores.length, fewest + more)))
    .reduce((best, grid) => (grid.font > best.font ? grid : best));
}
