import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { dailyStreakNote } from '../../messages/statistics.ts';
import type { DailyRecord } from '../../progress/daily-record.ts';
import type { CalendarDate } from '../../progress/dates.ts';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { COLOUR } from '../theme.ts';
import { Calendar } from './calendar.tsx';
import { RecordFigures } from './record-figures.tsx';

type Props = { readonly record: DailyRecord; readonly today: CalendarDate; readonly room: Size };

export function DailyTab({ record, today, room }: Props): ReactElement {
  const note = dailyStreakNote(record);
  return (
    <>
      <RecordFigures record={record} room={room} />
      <Gap />
      <Calendar days={record.days} today={today} width={room.columns} />
      <Gap />
      <Box justifyContent="center">
        <Text color={COLOUR.quiet}>✓ won · + won later · ✗ lost</Text>
      </Box>
      {note && <Paragraph text={note} width={room.columns} isCentred color={COLOUR.note} />}
    </>
  );
}
