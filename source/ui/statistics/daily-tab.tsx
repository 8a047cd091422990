import type { ReactElement } from 'react';
import type { DailyRecord } from '../../progress/daily-record.ts';
import type { CalendarDate } from '../../progress/dates.ts';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';
import { Calendar } from './calendar.tsx';
import { RecordFigures } from './record-figures.tsx';

type Props = { readonly record: DailyRecord; readonly today: CalendarDate; readonly space: Size };

export function DailyTab({ record, today, space }: Props): ReactElement {
  const { calendarKey, notInStreak } = useMessages().statistics;
  const hasLateWords = record.days.some(({ onTheDay }) => !onTheDay);
  return (
    <>
      <RecordFigures record={record} space={space} />
      <Gap />
      <Calendar days={record.days} today={today} width={space.columns} />
      <Gap />
      <Paragraph text={calendarKey} isCentred color={COLOUR.quiet} />
      {hasLateWords && <Paragraph text={notInStreak.late} isCentred color={COLOUR.note} />}
    </>
  );
}
