import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { type Section, sectionsOf } from '../../messages/report.ts';
import type { PlayerReport, Report } from '../../progress/report.ts';
import { barOf, isShort, sharesOf } from '../../progress/report-rows.ts';
import { Cell } from '../components/cell.tsx';
import { Fill } from '../components/fill.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';

/** The parts of a bar differ in shape as well as colour. */
const PARTS = [
  { state: 'known', sign: '▇', color: COLOUR.good },
  { state: 'learning', sign: '░', color: COLOUR.note },
  { state: 'new', sign: '▁', color: COLOUR.quiet },
] as const;
const SHORTEST_BAR = 20;

/** Gives the report row by row, so that a scroller mounts only the rows in view. */
export function progressRows(report: Report, width: number, messages: Messages): ReactElement[] {
  const { players } = report;
  const nameWidth = labelWidthOf(
    players.map(({ name }) => displayName(name, messages)),
    width,
  );
  const sharesWidth = Math.min(
    widest(players.map((player) => messages.report.shares(sharesOf(player)))),
    width,
  );
  const advice = (
    <Box key="advice" marginTop={1}>
      <Paragraph text={messages.report.tooManyRows} color={COLOUR.quiet} />
    </Box>
  );
  return [
    ...players.map((player, place) => (
      <PlayerBar key={place} player={player} nameWidth={nameWidth} sharesWidth={sharesWidth} />
    )),
    <Legend key="legend" />,
    ...sectionsOf(report, messages).flatMap((section) => sectionRows(section, width)),
    ...(isShort(report) ? [] : [advice]),
  ];
}

/** A column of names or words takes a third of the page at most. */
export function labelWidthOf(labels: readonly string[], pageWidth: number): number {
  return Math.min(widest(labels), Math.floor(pageWidth / 3));
}

function sectionRows({ heading, rows }: Section, width: number): ReactElement[] {
  const labelWidth = labelWidthOf(
    rows.map(([label]) => label),
    width,
  );
  return [
    <Box key={heading} marginTop={1}>
      <Paragraph text={heading} bold color={COLOUR.accent} />
    </Box>,
    ...rows.map(([label, text], place) => (
      <Box key={`${heading}\n${place}`} columnGap={2}>
        <Box width={labelWidth} flexShrink={0}>
          <Paragraph text={label} width={labelWidth} bold />
        </Box>
        <Box flexGrow={1} flexBasis={0}>
          <Paragraph text={text} />
        </Box>
      </Box>
    )),
  ];
}

type Props = { readonly player: PlayerReport; readonly nameWidth: number; readonly sharesWidth: number };

/** In a narrow window the counts wrap to a row under the bar. */
function PlayerBar({ player, nameWidth, sharesWidth }: Props): ReactElement {
  const messages = useMessages();
  return (
    <Box flexWrap="wrap" justifyContent="flex-end" columnGap={2}>
      <Cell text={displayName(player.name, messages)} width={nameWidth} bold />
      <Fill flexBasis={SHORTEST_BAR} height={1}>
        {({ columns }) => {
          const bar = barOf(player, columns);
          return (
            <Text>
              {PARTS.map(({ state, sign, color }) => (
                <Text key={state} color={color}>
                  {sign.repeat(bar[state])}
                </Text>
              ))}
            </Text>
          );
        }}
      </Fill>
      <Box width={sharesWidth}>
        <Paragraph text={messages.report.shares(sharesOf(player))} width={sharesWidth} />
      </Box>
    </Box>
  );
}

function Legend(): ReactElement {
  const { states } = useMessages().report;
  return (
    <Box flexWrap="wrap" columnGap={1}>
      {PARTS.map(({ state, sign, color }, place) => (
        <Text key={state} color={COLOUR.quiet}>
          {place > 0 && '· '}
          <Text color={color}>{sign}</Text> {states[state]}
        </Text>
      ))}
    </Box>
  );
}
