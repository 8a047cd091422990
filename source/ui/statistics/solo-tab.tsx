import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { soloHeadline } from '../../messages/statistics.ts';
import { type SoloRecord, WORD_KINDS } from '../../progress/solo-record.ts';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';
import { BarChart, type ChartRow } from './bar-chart.tsx';
import { RecordFigures } from './record-figures.tsx';

type Props = { readonly record: SoloRecord; readonly space: Size };

const ROWS_FOR_DOUBLE_SPACING = 30;
/** The two charts stand side by side if each can have this width. */
const CHART = { flexDirection: 'column', flexBasis: 32, flexGrow: 1 } as const;

export function SoloTab({ record, space }: Props): ReactElement {
  const messages = useMessages();
  const gap = space.rows >= ROWS_FOR_DOUBLE_SPACING ? 1 : 0;
  const note = streakNote(record, messages);
  return (
    <>
      <RecordFigures record={record} space={space} />
      <Gap />
      <Box flexWrap="wrap" columnGap={4} rowGap={1}>
        <Box {...CHART} gap={1}>
          <BarChart title={soloHeadline(record, messages)} rows={kindRows(record, messages)} gap={gap} />
          {note && <Paragraph text={note} color={COLOUR.note} />}
        </Box>
        <Box {...CHART}>
          <BarChart title={messages.statistics.byWinningGuess} rows={guessRows(record, messages)} gap={gap} />
        </Box>
      </Box>
    </>
  );
}

/** Says why the streak may be lower than the wins suggest. */
function streakNote({ helped, houseRules }: SoloRecord, messages: Messages): string | undefined {
  const { notInStreak } = messages.statistics;
  if (helped.played > 0) return houseRules.played > 0 ? notInStreak.both : notInStreak.hints;
  return houseRules.played > 0 ? notInStreak.houseRules : undefined;
}

function kindRows(record: SoloRecord, { statistics }: Messages): ChartRow[] {
  return WORD_KINDS.map((kind) => {
    const { won, played } = record[kind];
    return {
      label: statistics.kinds[kind],
      share: played > 0 ? won / played : 0,
      value: statistics.wonOutOf({ won, played }),
      color: COLOUR.accent,
    };
  });
}

/** Counts the standard words that were found on each guess, and those that were lost. */
function guessRows({ guesses, standard }: SoloRecord, { format, statistics }: Messages): ChartRow[] {
  const numbers = Object.keys(guesses).map(Number);
  const first = Math.min(4, ...numbers);
  const lost = standard.played - standard.won;
  const most = Math.max(1, lost, ...Object.values(guesses));
  const row = (label: string, count = 0): ChartRow => ({
    label,
    share: count / most,
    value: format.number(count),
  });
  return [
    ...Array.from({ length: Math.max(10, ...numbers) - first + 1 }, (_, place) =>
      row(`${first + place}`, guesses[first + place]),
    ),
    { ...row(statistics.lost, lost), color: COLOUR.bad },
  ];
}
