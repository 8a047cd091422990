import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { duelHeadline, pairingsOf } from '../../messages/statistics.ts';
import type { DuelRecord, Score } from '../../progress/duel-record.ts';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly record: DuelRecord; readonly width: number };

export function DuelTab({ record, width }: Props): ReactElement {
  const messages = useMessages();
  return (
    <>
      <Paragraph text={duelHeadline(record, messages)} />
      {pairingsOf(record, messages).map((pairing) => (
        <Box key={pairing.name} flexDirection="column">
          <Gap />
          <Box flexWrap="wrap" justifyContent="space-between" columnGap={2}>
            <Paragraph text={pairing.name} width={width} bold />
            <Paragraph text={messages.statistics.score(pairing)} width={width} />
          </Box>
          <ScoreBar score={pairing} width={width} />
        </Box>
      ))}
    </>
  );
}

/** The three parts of the bar differ in shape as well as colour. */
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
