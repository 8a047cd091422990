import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { barOf, isShort, type Report, sectionsOf, sharesText, TOO_MANY_ROWS } from '../../messages/report.ts';
import type { PlayerReport } from '../../progress/report.ts';
import { Cell } from '../components/cell.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';

const COLUMNS_FOR_ONE_LINE = 68;

/** The report, row by row, so that a scroller mounts only those in view. */
export function progressRows(report: Report, width: number): ReactElement[] {
  const { players } = report;
  const columnFor = (labels: readonly string[]): number =>
    Math.min(widest(labels), Math.floor(width / 3)) + 2;
  const bars = {
    nameWidth: columnFor(players.map(({ name }) => name)),
    sharesWidth: widest(players.map(sharesText)),
  };
  const section = (heading: string, rows: readonly (readonly [string, string])[]): ReactElement[] => {
    const wordWidth = columnFor(rows.map(([word]) => word));
    const lines = rows.map(([word, text], place) => (
      <Box key={`${heading}\n${place}`}>
        <Box width={wordWidth} flexShrink={0}>
          <Paragraph text={word} width={wordWidth - 2} bold />
        </Box>
        <Paragraph text={text} width={width - wordWidth} />
      </Box>
    ));
    const head = (
      <Box key={`${heading}\n`} marginTop={1}>
        <Cell text={heading} width={width} bold color={COLOUR.accent} />
      </Box>
    );
    return [head, ...lines];
  };
  const advice = (
    <Box key="advice" marginTop={1}>
      <Paragraph text={TOO_MANY_ROWS} width={width} color={COLOUR.quiet} />
    </Box>
  );
  return [
    ...players.map((player, place) => <ProgressBar key={place} player={player} width={width} {...bars} />),
    <Text key="key" color={COLOUR.quiet}>
      <Text color={COLOUR.good}>▇</Text> known · <Text color={COLOUR.note}>░</Text> learning · ▁ new
    </Text>,
    ...sectionsOf(report).flatMap(({ heading, rows }) => section(heading, rows)),
    ...(isShort(report) ? [] : [advice]),
  ];
}

type Props = {
  readonly player: PlayerReport;
  readonly width: number;
  readonly nameWidth: number;
  readonly sharesWidth: number;
};

/** Its three parts differ in shape as well as colour. In a narrow window the counts go under it. */
function ProgressBar({ player, width, nameWidth, sharesWidth }: Props): ReactElement {
  const isWide = width >= COLUMNS_FOR_ONE_LINE;
  const bar = barOf(player, width - nameWidth - (isWide ? sharesWidth + 2 : 0));
  return (
    <Box flexDirection={isWide ? 'row' : 'column'} columnGap={2}>
      <Box flexShrink={0}>
        <Box width={nameWidth}>
          <Cell text={player.name} width={nameWidth - 2} bold />
        </Box>
        <Text color={COLOUR.good}>{'▇'.repeat(bar.known)}</Text>
        <Text color={COLOUR.note}>{'░'.repeat(bar.learning)}</Text>
        <Text color={COLOUR.quiet}>{'▁'.repeat(bar.new)}</Text>
      </Box>
      <Cell
        text={sharesText(player)}
        width={isWide ? sharesWidth : width}
        align={isWide ? undefined : 'flex-end'}
      />
    </Box>
  );
}
