import { type Day, FIRST_DAILY_DATE } from '../../progress/daily-record.ts';
import { addDays, type CalendarDate, weekdayOf } from '../../progress/dates.ts';
import { BLANK, gap, type Line, padded, type Span, span } from '../line.ts';
import { BAD, GOOD, QUIET, STRONG } from '../theme.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const MONTH_WIDTH = 28;
const MONTH_GAP = 4;

/** The months from today's back to the first one played, as many side by side as fit. */
export function calendarLines(days: readonly Day[], today: CalendarDate, width: number): Line[] {
  const played = new Map(days.map((day) => [day.date, day]));
  const across = Math.floor((width + MONTH_GAP) / (MONTH_WIDTH + MONTH_GAP));
  const earliest = firstOfMonth(days[0]?.date ?? today);
  const months: Line[][] = [];
  for (let first = firstOfMonth(today); first >= FIRST_DAILY_DATE; first = firstOfMonth(addDays(first, -1))) {
    if (first < earliest && months.length % across === 0) break;
    months.push(monthLines(first, played, today));
  }

  const lines: Line[] = [
    [
      span('✓', GOOD),
      span(' won  ', QUIET),
      span('+', GOOD),
      span(' won later  ', QUIET),
      span('✗', BAD),
      span(' lost', QUIET),
    ],
  ];
  for (let start = 0; start < months.length; start += across) {
    const row = months.slice(start, start + across).reverse();
    const height = Math.max(...row.map((month) => month.length));
    const sideBySide = (y: number): Line =>
      row.flatMap((month, index) => [
        gap(index > 0 ? MONTH_GAP : 0),
        ...padded(month[y] ?? BLANK, MONTH_WIDTH),
      ]);
    lines.push(BLANK, ...Array.from({ length: height }, (_, y) => sideBySide(y)));
  }
  return lines;
}

function firstOfMonth(date: CalendarDate): CalendarDate {
  return `${date.slice(0, 8)}01`;
}

function monthLines(
  first: CalendarDate,
  played: ReadonlyMap<CalendarDate, Day>,
  today: CalendarDate,
): Line[] {
  const cells = Array<Span>(weekdayOf(first)).fill(gap(4));
  for (let date = first; firstOfMonth(date) === first; date = addDays(date, 1)) {
    const number = `${Number(date.slice(8))}`.padStart(2);
    const day = played.get(date);
    if (!day) cells.push(span(`${number}  `, date === today ? STRONG : QUIET));
    else if (day.won) cells.push(span(`${number}${day.onTheDay ? '✓' : '+'} `, GOOD.bold));
    else cells.push(span(`${number}✗ `, BAD.bold));
  }
  return [
    [span(`${MONTHS[Number(first.slice(5, 7)) - 1]} ${first.slice(0, 4)}`, STRONG)],
    [span('Mo  Tu  We  Th  Fr  Sa  Su', QUIET)],
    ...Array.from({ length: Math.ceil(cells.length / 7) }, (_, week) => cells.slice(week * 7, week * 7 + 7)),
  ];
}
