import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { View } from '../../engine/view.ts';
import { displayName } from '../../messages/names.ts';
import { BigText } from '../components/big-text.tsx';
import { type Size, useDisplay } from '../display.ts';
import { type FontSize, largestSize, textWidth } from '../font/lettering.ts';
import { useMessages } from '../messages.ts';
import { cut, widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

/** In a hosted game, these are the seats of whoever is looking, and those of guests who have dropped. */
export type Presence = { readonly you: readonly number[]; readonly away: readonly number[] };

type Props = { readonly view: View; readonly presence?: Presence; readonly space: Size };
type Grid = { readonly card: Size; readonly font: FontSize; readonly rowGap: number };

const GAP = 2;
const NARROWEST_CARD = 11;
const NARROWEST_HOSTED_CARD = 18;
/** A name needs these columns beside a big score. */
const SPACE_FOR_A_NAME = 15;

/** Gives the rows that the players' cards need when they share lines. A card's width does not depend on its text. */
export function rowsForStandings({ players }: View, presence: Presence | undefined, columns: number): number {
  return Math.ceil(
    players.length /
      Math.floor((columns + GAP) / ((presence ? NARROWEST_HOSTED_CARD : NARROWEST_CARD) + GAP)),
  );
}

/** Shows a name and a score for each player, in the order of their turns, as large as the space allows. */
export function Standings({ view, presence, space }: Props): ReactElement {
  const messages = useMessages();
  const { you, away } = messages.screens.board;
  const names = view.players.map((name) => displayName(name, messages));
  const tagOf = (player: number): string => {
    if (presence?.away.includes(player)) return ` ${away}`;
    return presence?.you.includes(player) ? ` ${you}` : '';
  };
  const { card, font, rowGap } = gridFor(view.scores, space, useDisplay().isAscii);
  const scoreWidth = Math.max(...[...view.scores, 10].map((score) => textWidth(`${score}`, font)));
  // A big score stays close to its name, or it would seem to be the next player's.
  const wanted = font === 1 ? card.columns : widest(names) + 3 + (presence ? widest([you, away]) + 1 : 0);
  const nameWidth = Math.min(wanted, card.columns - scoreWidth - 1);
  return (
    <Box width={space.columns} flexWrap="wrap" columnGap={GAP} rowGap={rowGap} flexShrink={0}>
      {names.map((name, player) => {
        const color = playerColour(player);
        const hasTurn = view.turn === player && !view.isOver;
        const tag = tagOf(player);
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
                {hasTurn ? '►' : ' '} {cut(name, nameWidth - 2 - stringWidth(tag))}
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

/** Of the ways to put the cards side by side, it takes the one with the largest scores, and then the fewest across. */
function gridFor(scores: readonly number[], space: Size, isAscii: boolean): Grid {
  // Scores are sized for two figures from the start, so that they do not shrink as they pass nine.
  const sample = '0'.repeat(Math.max(2, widest(scores.map(String))));
  const gridOf = (across: number): Grid => {
    const down = Math.ceil(scores.length / across);
    const columns = Math.floor((space.columns + GAP) / across) - GAP;
    const spaceForScore = { columns: columns - SPACE_FOR_A_NAME, rows: Math.floor(space.rows / down) };
    const font = isAscii ? 1 : largestSize(sample, spaceForScore);
    return { card: { columns, rows: font }, font, rowGap: Number(down * (font + 1) - 1 <= space.rows) };
  };
  const fewest = Math.ceil(scores.length / space.rows);
  return scores
    .map((_, more) => gridOf(Math.min(scores.length, fewest + more)))
    .reduce((best, grid) => (grid.font > best.font ? grid : best));
}
