import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Racer } from '../../match/snapshot.ts';
import { plural } from '../../messages/phrasing.ts';
import { placed, winnersText } from '../../messages/race.ts';
import { revealText } from '../../messages/results.ts';
import { BigText } from '../components/big-text.tsx';
import { Cell } from '../components/cell.tsx';
import { LargeText, rowsForLargeText } from '../components/large-text.tsx';
import { insideOf, Panel } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { type PanelsProps, Scores } from './race-panels.tsx';

/** From left to right: silver, gold and bronze. A place that a tie has left empty has no step. */
const STEPS = [
  { place: 2, height: 0.8, color: COLOUR.quiet },
  { place: 1, height: 1, color: COLOUR.note },
  { place: 3, height: 0.62, color: 'ansi256(130)' },
];
const WIDEST_STEP = 24;
/** In a large tie the steps shrink to make room for names, until the highest has this many rows. */
const LOWEST_TOP = 5;

/** The first three places, beside everyone's score. */
export function Podium({ race, room, frame }: PanelsProps): ReactElement {
  const { isAscii } = useDisplay();
  const headline = winnersText(race);
  if (frame !== 'box') {
    return (
      <>
        <LargeText text={headline} room={{ columns: room.columns, rows: 1 }} color={COLOUR.note} />
        <Scores race={race} size={{ ...room, rows: room.rows - 1 }} frame={frame} />
      </>
    );
  }
  const columns = Math.round(room.columns * (race.racers.length > room.rows - 2 ? 0.47 : 0.62));
  const inside = insideOf({ ...room, columns });
  const headlineRoom = { ...inside, rows: Math.floor(inside.rows * 0.3) };
  const steps = STEPS.map((step) => ({ ...step, racers: placed(race, step.place) })).filter(
    ({ racers }) => racers.length > 0,
  );
  const rows = inside.rows - rowsForLargeText(headline, headlineRoom, isAscii) - 1;
  const step = { columns: Math.min(WIDEST_STEP, Math.floor(inside.columns / steps.length)), rows };
  const mostNamed = Math.min(Math.max(...steps.map(({ racers }) => racers.length)), rows - LOWEST_TOP - 1);
  const top = Math.min(rows - mostNamed - 1, step.columns * 0.8);
  return (
    <Box>
      <Panel
        title="Podium"
        aside={race.word && cut(revealText(race.word), inside.columns - 12)}
        size={{ columns, rows: room.rows }}
        justifyContent="space-around"
        alignItems="center"
      >
        <LargeText text={headline} room={headlineRoom} color={COLOUR.note} />
        <Box justifyContent="center" alignItems="flex-end" flexShrink={0}>
          {steps.map(({ height, ...own }) => (
            <Step key={own.place} {...own} room={step} height={Math.round(top * height)} />
          ))}
        </Box>
      </Panel>
      <Scores race={race} size={{ ...room, columns: room.columns - columns }} frame={frame} />
    </Box>
  );
}

type StepProps = {
  readonly place: number;
  readonly racers: readonly Racer[];
  /** For the step and the names over it. */
  readonly room: Size;
  readonly height: number;
  readonly color: string;
};

function Step({ place, racers, room, height, color }: StepProps): ReactElement {
  const { hasColour } = useDisplay();
  const rowsForNames = room.rows - height - 1;
  const named = racers.length > rowsForNames ? racers.slice(0, rowsForNames - 1) : racers;
  const width = room.columns - 1;
  return (
    <Box flexDirection="column" alignItems="center" width={room.columns}>
      {named.map(({ name, seat }) => (
        <Cell key={name} text={name} width={width} align="center" bold color={playerColour(seat)} />
      ))}
      {named.length < racers.length && <Text color={COLOUR.quiet}>+{racers.length - named.length} more</Text>}
      <Cell text={plural(racers[0]?.score ?? 0, 'point')} width={width} align="center" />
      <Box
        width={width}
        height={height}
        justifyContent="center"
        alignItems="center"
        backgroundColor={color}
        borderStyle={hasColour ? undefined : 'round'}
      >
        <BigText
          text={`${place}`}
          size={largestSize(`${place}`, {
            columns: width - 4,
            rows: Math.min(height - (hasColour ? 1 : 2), 4),
          })}
          color={COLOUR.onFill}
        />
      </Box>
    </Box>
  );
}
