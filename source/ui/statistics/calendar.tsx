import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Day, FIRST_DAILY_DATE } from '../../progress/daily-record.ts';
import { addDays, type CalendarDate, weekdayOf } from '../../progress/dates.ts';
import { Cell } from '../components/cell.tsx';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly days: readonly Day[]; readonly today: CalendarDate; readonly width: number };
type MonthProps = {
  readonly first: CalendarDate;
  readonly played: ReadonlyMap<CalendarDate, Day>;
  readonly today: CalendarDate;
};

const DAY_WIDTH = 4;
const MONTH_WIDTH = 7 * DAY_WIDTH;
const MONTH_GAP = 4;

/** Shows the months from today's back to the first one played, and earlier ones to fill the last row. */
export function Calendar({ days, today, width }: Props): ReactElement {
  const played = new Map(days.map((day) => [day.date, day]));
  const across = Math.floor((width + MONTH_GAP) / (MONTH_WIDTH + MONTH_GAP));
  const earliest = firstOfMonth(days[0]?.date ?? today);
  const months: CalendarDate[] = [];
  for (let first = firstOfMonth(today); first >= FIRST_DAILY_DATE; first = firstOfMonth(addDays(first, -1))) {
    if (first < earliest && months.length % across === 0) break;
    months.push(first);
  }
  return (
    <Box flexDirection="row-reverse" flexWrap="wrap" justifyContent="center" columnGap={MONTH_GAP} rowGap={1}>
      {months.map((first) => (
        <Month key={first} first={first} played={played} today={today} />
      ))}
    </Box>
  );
}

function Month({ first, played, today }: MonthProps): ReactElement {
  const { month, weekdays } = useMessages().statistics;
  const dates = Array.from({ length: 31 }, (_, day) => addDays(first, day)).filter(
    (date) => firstOfMonth(date) === first,
  );
  return (
    <Box flexDirection="column" width={MONTH_WIDTH}>
      <Cell
        text={month(Number(first.slice(5, 7)), Number(first.slice(0, 4)))}
        width={MONTH_WIDTH}
        align="center"
        bold
      />
      <Box flexWrap="wrap">
        {weekdays.map((name, place) => (
          <Cell key={place} text={name} width={DAY_WIDTH} color={COLOUR.quiet} />
        ))}
        <Box width={weekdayOf(first) * DAY_WIDTH} />
        {dates.map((date) => (
          <Box key={date} width={DAY_WIDTH}>
            <DayText date={date} day={played.get(date)} isToday={date === today} />
          </Box>
        ))}
      </Box>
    </Box>
  );
}

type DayProps = { readonly date: CalendarDate; readonly day?: Day; readonly isToday: boolean };

function DayText({ date, day, isToday }: DayProps): ReactElement {
  const number = date.slice(8).replace(/^0/, ' ');
  if (!day)
    return (
      <Text bold={isToday} color={isToday ? COLOUR.accent : COLOUR.quiet}>
        {number}
      </Text>
    );
  const [sign, fill] = day.won ? [day.onTheDay ? '✓' : '+', COLOUR.good] : ['✗', COLOUR.bad];
  return (
    <Text bold color={COLOUR.onFill} backgroundColor={fill}>
      {number + sign}
    </Text>
  );
}

function firstOfMonth(date: CalendarDate): CalendarDate {
  return `${date.slice(0, 8)}01`;
}
