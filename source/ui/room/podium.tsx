import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Runner } from '../../match/snapshot.ts';
import { plural } from '../../messages/phrasing.ts';
import { BigText } from '../components/big-text.tsx';
import { Cell } from '../components/cell.tsx';
import { LargeText, rowsForLargeText } from '../components/large-text.tsx';
import { insideOf, Panel } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { COLOUR } from '../theme.ts';
import { type PanelsProps, Scores } from './race-panels.tsx';
import { seatColour } from './roster.tsx';

/** From left to right: silver, gold and bronze. */
const STEPS = [
  { place: 2, height: 0.8, color: COLOUR.quiet },
  { place: 1, height: 1, color: COLOUR.note },
  { place: 3, height: 0.62, color: 'ansi256(130)' },
];
const WIDEST_STEP = 24;
const MOST_NAMES = 3;

/** The first three places, beside everyone's score. */
export function Podium({ race, room, frame }: PanelsProps): ReactElement {
  const { isAscii } = useDisplay();
  const headline = headlineOf(race.runners);
  if (frame !== 'box') {
    return (
      <>
        <LargeText text={headline} room={{ columns: room.columns, rows: 1 }} color={COLOUR.note} />
        <Scores race={race} size={{ ...room, rows: room.rows - 1 }} frame={frame} />
      </>
    );
  }
  const columns = Math.round(room.columns * (race.runners.length > room.rows - 2 ? 0.47 : 0.62));
  const inside = insideOf({ ...room, columns });
  const headlineRoom = { ...inside, rows: Math.floor(inside.rows * 0.3) };
  const step = {
    columns: Math.min(WIDEST_STEP, Math.floor(inside.columns / STEPS.length)),
    rows: inside.rows - rowsForLargeText(headline, headlineRoom, isAscii) - MOST_NAMES - 3,
  };
  return (
    <Box>
      <Panel title="Podium" aside={race.word} width={columns} height={room.rows}>
        <Box flexDirection="column" flexGrow={1} justifyContent="space-around">
          <LargeText text={headline} room={headlineRoom} color={COLOUR.note} />
          <Box justifyContent="center" alignItems="flex-end" flexShrink={0}>
            {STEPS.map(({ place, height, color }) => (
              <Step
                key={place}
                place={place}
                runners={race.runners.filter((runner) => runner.place === place)}
                size={{ ...step, rows: Math.round(Math.min(step.rows, step.columns * 0.8) * height) }}
                color={color}
              />
            ))}
          </Box>
        </Box>
      </Panel>
      <Scores race={race} size={{ ...room, columns: room.columns - columns }} frame={frame} />
    </Box>
  );
}

type StepProps = {
  readonly place: number;
  readonly runners: readonly Runner[];
  readonly size: Size;
  readonly color: string;
};

/** A place that a tie has left empty has no step. */
function Step({ place, runners, size, color }: StepProps): ReactElement | undefined {
  const { hasColour } = useDisplay();
  const [first] = runners;
  if (!first) return undefined;
  const named = runners.length > MOST_NAMES ? runners.slice(0, MOST_NAMES - 1) : runners;
  const width = size.columns - 1;
  return (
    <Box flexDirection="column" alignItems="center" width={size.columns}>
      {named.map(({ name, seat }) => (
        <Cell key={name} text={name} width={width} align="center" bold color={seatColour(seat)} />
      ))}
      {named.length < runners.length && (
        <Text color={COLOUR.quiet}>+{runners.length - named.length} more</Text>
      )}
      <Cell text={plural(first.score, 'point')} width={width} align="center" />
      <Box
        width={width}
        height={size.rows}
        justifyContent="center"
        alignItems="center"
        backgroundColor={color}
        borderStyle={hasColour ? undefined : 'round'}
      >
        <BigText
          text={`${place}`}
          size={largestSize(`${place}`, {
            columns: width - 4,
            rows: Math.min(size.rows - (hasColour ? 0 : 2), 4),
          })}
          color={COLOUR.onFill}
        />
      </Box>
    </Box>
  );
}

function headlineOf(runners: readonly Runner[]): string {
  const winners = runners.filter(({ place }) => place === 1).map(({ name }) => name);
  if (winners.length === 0) return 'Nobody ran';
  if (winners.length === 1) return `${winners[0]} wins`;
  return winners.length === 2 ? `${winners.join(' and ')} win` : `${winners.length} share first place`;
}
