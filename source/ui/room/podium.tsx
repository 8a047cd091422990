import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Racer } from '../../match/snapshot.ts';
import { displayName } from '../../messages/names.ts';
import { placed, winnersText } from '../../messages/race.ts';
import { BigText } from '../components/big-text.tsx';
import { Cell } from '../components/cell.tsx';
import { Fill } from '../components/fill.tsx';
import { LargeText } from '../components/large-text.tsx';
import { insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { largestSize } from '../font/lettering.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { type PanelsProps, Scores } from './race-panels.tsx';

/** The steps are silver, gold and bronze, from left to right. A place that a tie has left empty has no step. */
const STEPS = [
  { place: 2, height: 0.8, color: COLOUR.quiet },
  { place: 1, height: 1, color: COLOUR.note },
  { place: 3, height: 0.62, color: 'ansi256(130)' },
];
const WIDEST_STEP = 24;
/** In a large tie the steps shrink to make space for names, until the highest has this many rows. */
const LOWEST_TOP = 5;

/** Draws the first three places beside everyone's score. */
export function Podium({ race, space, frame }: PanelsProps): ReactElement {
  const messages = useMessages();
  const headline = winnersText(race, messages);
  if (frame !== 'box') {
    return (
      <>
        <Paragraph text={headline} width={space.columns} isCentred bold color={COLOUR.note} />
        <Fill>{(size) => <Scores race={race} size={size} frame={frame} />}</Fill>
      </>
    );
  }
  const columns = Math.round(space.columns * (race.racers.length > space.rows - 2 ? 0.47 : 0.62));
  const inside = insideOf({ ...space, columns });
  const title = messages.roomScreens.race.podium;
  const lastWord =
    race.word && cut(messages.results.reveal(race.word), inside.columns - stringWidth(title) - 6);
  return (
    <Box>
      <Panel title={title} aside={lastWord} size={{ columns, rows: space.rows }} paddingTop={1}>
        <LargeText
          text={headline}
          space={{ ...inside, rows: Math.floor(inside.rows * 0.3) }}
          color={COLOUR.note}
        />
        <Fill marginTop={1} justifyContent="center">
          {(below) => <Steps race={race} space={below} />}
        </Fill>
      </Panel>
      <Scores race={race} size={{ ...space, columns: space.columns - columns }} frame={frame} />
    </Box>
  );
}

function Steps({ race, space: { columns, rows } }: Omit<PanelsProps, 'frame'>): ReactElement {
  const steps = STEPS.map((step) => ({ ...step, racers: placed(race, step.place) })).filter(
    ({ racers }) => racers.length > 0,
  );
  const each = { columns: Math.min(WIDEST_STEP, Math.floor(columns / steps.length)), rows };
  const mostNamed = Math.min(Math.max(...steps.map(({ racers }) => racers.length)), rows - LOWEST_TOP - 1);
  const top = Math.min(rows - mostNamed - 1, each.columns * 0.8);
  return (
    <Box justifyContent="center" alignItems="flex-end" flexShrink={0}>
      {steps.map(({ height, ...own }) => (
        <Step key={own.place} {...own} space={each} height={Math.round(top * height)} />
      ))}
    </Box>
  );
}

type StepProps = {
  readonly place: number;
  readonly racers: readonly Racer[];
  /** The step shares it with the names over it. */
  readonly space: Size;
  readonly height: number;
  readonly color: string;
};

function Step({ place, racers, space, height, color }: StepProps): ReactElement {
  const { hasColour } = useDisplay();
  const messages = useMessages();
  const { people, race } = messages.roomScreens;
  const rowsForNames = space.rows - height - 1;
  const named = racers.length > rowsForNames ? racers.slice(0, rowsForNames - 1) : racers;
  const width = space.columns - 1;
  return (
    <Box flexDirection="column" alignItems="center" width={space.columns}>
      {named.map(({ name, seat }) => (
        <Cell
          key={name}
          text={displayName(name, messages)}
          width={width}
          align="center"
          bold
          color={playerColour(seat)}
        />
      ))}
      {named.length < racers.length && (
        <Text color={COLOUR.quiet}>+{people.more(racers.length - named.length)}</Text>
      )}
      <Cell text={race.points(racers[0]?.score ?? 0)} width={width} align="center" />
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
