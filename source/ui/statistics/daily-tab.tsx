import { Fragment, type ReactElement } from 'react';
import { dailySections } from '../../messages/statistics.ts';
import type { CalendarDate } from '../../progress/dates.ts';
import type { Statistics } from '../../progress/statistics.ts';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';
import { Calendar } from './calendar.tsx';
import { RecordFigures } from './record-figures.tsx';

type Props = { readonly statistics: Statistics; readonly today: CalendarDate; readonly space: Size };

/** Each language has its own figures and calendar. */
export function DailyTab({ statistics, today, space }: Props): ReactElement {
  const messages = useMessages();
  const { calendarKey, notInStreak } = messages.statistics;
  const sections = dailySections(statistics, messages);
  const hasLateWords = sections.some(({ record }) => record.days.some(({ onTheDay }) => !onTheDay));
  return (
    <>
      {sections.map(({ heading = '', record }) => (
        <Fragment key={heading}>
          {heading && <Paragraph text={heading} isCentred bold />}
          <RecordFigures record={record} space={space} />
          <Gap />
          <Calendar days={record.days} today={today} width={space.columns} />
          <Gap />
        </Fragment>
      ))}
      <Paragraph text={calendarKey} isCentred color={COLOUR.quiet} />
      {hasLateWords && <Paragraph text={notInStreak.late} isCentred color={COLOUR.note} />}
    </>
  );
}
