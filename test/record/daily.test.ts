import { afterEach, expect, test, vi } from 'vitest';
import { isOver } from '../../source/engine/game.ts';
import { addDays } from '../../source/record/dates.ts';
import { planDaily } from '../../source/session/daily.ts';
import { readStatistics } from '../../source/session/record.ts';
import { lose, OPTIONS, playPlan, testHost, win } from '../support/host.ts';

afterEach(() => vi.unstubAllEnvs());

function dailyAt(host, moment, date) {
  host.setClock(moment);
  return planDaily(host, OPTIONS, date);
}

test('the word follows the local date, not the time zone', () => {
  const wordIn = (zone, moment) => {
    vi.stubEnv('TZ', zone);
    const { context, game } = dailyAt(testHost(), moment);
    return [context.date, game.round.entry.word];
  };
  const kiritimati = wordIn('Pacific/Kiritimati', '2026-06-15T10:30:00Z');
  const pagoPago = wordIn('Pacific/Pago_Pago', '2026-06-15T10:30:00Z');
  expect([kiritimati[0], pagoPago[0]]).toEqual(['2026-06-16', '2026-06-14']);
  expect(wordIn('Asia/Kathmandu', '2026-06-16T06:00:00Z')).toEqual(kiritimati);
  expect(pagoPago[1]).not.toBe(kiritimati[1]);
});

test.each([
  ['America/New_York', '2026-03-07'],
  ['Europe/London', '2026-10-24'],
  ['America/Santiago', '2026-09-05'],
  ['Australia/Lord_Howe', '2026-04-04'],
])('the clock change in %s skips and repeats nothing', (zone, first) => {
  vi.stubEnv('TZ', zone);
  const host = testHost();
  const dates = [];
  for (let time = new Date(`${first}T00:10:00`).getTime(), hour = 0; hour < 70; hour++, time += 3_600_000) {
    const plan = dailyAt(host, time);
    if (plan.saved) continue;
    dates.push(plan.context.date);
    win(host, plan);
  }
  expect(dates).toEqual([first, addDays(first, 1), addDays(first, 2)]);
  expect(readStatistics(host).daily.streak).toBe(3);
});

test('leaving gives no second try, and a game finished after midnight belongs to its own day', () => {
  const host = testHost();
  playPlan(host, dailyAt(host, '2026-06-15T23:58:00'), '7');
  const again = dailyAt(host, '2026-06-15T23:59:00');
  expect(again.game.round.guessesUsed).toBe(1);
  host.setClock('2026-06-16T00:05:00');
  win(host, again);
  expect(readStatistics(host).daily).toMatchObject({
    played: 1,
    streak: 1,
    days: [{ date: '2026-06-15', onTheDay: true }],
  });

  playPlan(host, dailyAt(host, '2026-06-16T09:00:00'), { type: 'end' });
  expect(isOver(dailyAt(host, '2026-06-16T10:00:00').game)).toBe(true);
});

test('two windows that begin the same date count once', () => {
  const host = testHost();
  const [first, second] = [planDaily(host, OPTIONS), planDaily(host, OPTIONS)];
  lose(host, first);
  win(host, second);
  expect(readStatistics(host).daily).toMatchObject({ played: 1, won: 0 });
});

test('a streak breaks on a loss or a missed day, which playing later does not mend', () => {
  const host = testHost();
  for (const day of ['10', '11', '13']) win(host, dailyAt(host, `2026-06-${day}T12:00:00`));
  win(host, dailyAt(host, '2026-06-14T12:00:00', '2026-06-12'));
  expect(readStatistics(host).daily).toMatchObject({ played: 4, streak: 1, bestStreak: 2 });
  host.setClock('2026-06-15T12:00:00');
  expect(readStatistics(host).daily.streak).toBe(0);
  lose(host, dailyAt(host, '2026-06-14T12:00:00'));
  expect(readStatistics(host).daily.streak).toBe(0);
});
