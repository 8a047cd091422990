import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { numeral } from '../../messages/phrasing.ts';
import { duelCountText, pairingsOf, scoreText } from '../../messages/statistics.ts';
import type { DuelRecord, Score } from '../../progress/duel-record.ts';
import { Figures } from '../components/figures.tsx';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly record: DuelRecord; readonly room: Size };

const COLUMNS_FOR_THREE_FIGURES = 54;

export function DuelTab({ record, room: { columns, rows } }: Props): ReactElement {
  const overComputer = Object.values(record.computer).reduce((sum, { won }) => sum + won, 0);
  return (
    <>
      <Figures
        figures={[
          { value: numeral(record.played), label: 'Duels' },
          { value: numeral(record.headToHead.length), label: 'Rivalries', color: COLOUR.note },
          {
            value: numeral(overComputer),
            label: 'Beat the computer',
            color: COLOUR.good,
          },
        ].slice(0, columns >= COLUMNS_FOR_THREE_FIGURES ? 3 : 2)}
        room={{ columns, rows: Math.floor(rows / 4) }}
      />
      {record.played === 0 && <Paragraph text={duelCountText(record)} width={columns} isCentred />}
      {pairingsOf(record).map((pairing) => (
        <Box key={pairing.name} flexDirection="column">
          <Gap />
          <Box flexWrap="wrap" justifyContent="space-between" columnGap={2}>
            <Paragraph text={pairing.name} width={columns} bold />
            <Text>{scoreText(pairing)}</Text>
          </Box>
          <ScoreBar score={pairing} width={columns} />
        </Box>
      ))}
    </>
  );
}

/** Its three parts differ in shape as well as colour. */
function ScoreBar({
  score: { won, drawn, lost },
  width,
}: {
  readonly score: Score;
  readonly width: number;
}): ReactElement {
  const upTo = (count: number): number => Math.round((count / (won + drawn + lost)) * width);
  return (
    <Text>
      <Text color={COLOUR.good}>{'▇'.repeat(upTo(won))}</Text>
      <Text color={COLOUR.quiet}>{'='.repeat(upTo(won + drawn) - upTo(won))}</Text>
      <Text color={COLOUR.bad}>{'░'.repeat(width - upTo(won + drawn))}</Text>
    </Text>
  );
}
