import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Place } from '../../match/lobby.ts';
import { Badge } from '../components/badge.tsx';
import { Cell } from '../components/cell.tsx';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

type Props = {
  readonly places: readonly Place[];
  readonly you: readonly number[];
  readonly columns: number;
  /** A card for each seat takes `CARD_ROWS`. Otherwise each is a label on a shared line. */
  readonly hasCards: boolean;
};

export const CARD_ROWS = 4;
const WIDEST_CARD = 24;
const WIDEST_LABEL = 16;
const NARROWEST_SEAT = 12;

export function seatsAcross(count: number, columns: number): number {
  return count * NARROWEST_SEAT <= columns ? count : Math.ceil(count / 2);
}

/** The seats in the order of their turns, each in the colour that its player will have. */
export function Seats({ places, you, columns, hasCards }: Props): ReactElement {
  const across = seatsAcross(places.length, columns);
  const width = Math.min(hasCards ? WIDEST_CARD : WIDEST_LABEL, Math.floor(columns / across));
  return (
    <Box width={width * across} flexWrap="wrap" justifyContent="center" flexShrink={0}>
      {places.map(({ name, isAway }, seat) => {
        const isHere = name !== undefined && !isAway;
        const color = isHere ? playerColour(seat) : COLOUR.quiet;
        const state = (isAway && 'away') || (you.includes(seat) && 'you') || (isHere ? 'ready' : 'open');
        return hasCards ? (
          <Box key={seat} width={width} flexDirection="column" borderStyle="round" borderColor={color}>
            <Cell
              text={name ?? `Seat ${seat + 1}`}
              width={width - 2}
              align="center"
              bold={isHere}
              color={color}
            />
            <Cell text={state} width={width - 2} align="center" color={isAway ? COLOUR.note : COLOUR.quiet} />
          </Box>
        ) : (
          <Box key={seat} width={width} justifyContent="center">
            {isHere ? (
              <Badge text={cut(name, width - 3)} color={color} />
            ) : (
              <Cell text={`○ ${name ?? 'open'}`} width={width - 1} align="center" color={color} />
            )}
          </Box>
        );
      })}
    </Box>
  );
}
