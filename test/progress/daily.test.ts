import { afterEach, expect, test, vi } from 'vitest';
import { isOver } from '../../source/engine/game.ts';
import { addDays } from '../../source/progress/dates.ts';
import { dailyWordFor, startDaily } from '../../source/setup/daily.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { machineWith } from '../storage/support.ts';
import { command } from '../support/learning.ts';
import { lose, playPlan, testMachine, win } from '../support/machine.ts';
import { refusalOf } from '../support/messages.ts';

const NOON = '2026-06-15T12:00:00';

afterEach(() => vi.unstubAllEnvs());

function dailyAt(machine, moment, date, name = 'Ana') {
  machine.setClock(moment);
  return startDaily(machine, { date, player: [name] }).match.plan;
}

test('the word follows the local date, not the time zone', () => {
  const wordIn = (zone, moment) => {
    vi.stubEnv('TZ', zone);
    const { origin, game } = dailyAt(testMachine(), moment);
    return [origin.date, game.round.entry.word];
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
  const machine = testMachine();
  const dates = [];
  for (let time = new Date(`${first}T00:10:00`).getTime(), hour = 0; hour < 70; hour++, time += 3_600_000) {
    const plan = dailyAt(machine, time);
    if (plan.saved) continue;
    dates.push(plan.origin.date);
    win(machine, plan);
  }
  expect(dates).toEqual([first, addDays(first, 1), addDays(first, 2)]);
  expect(readStatistics(machine).daily.streak).toBe(3);
});

test('leaving gives no second try, and a game finished after midnight belongs to its own day', () => {
  const machine = testMachine();
  playPlan(machine, dailyAt(machine, '2026-06-15T23:58:00'), '7');
  const again = dailyAt(machine, '2026-06-15T23:59:00');
  expect(again.game.round.guessesUsed).toBe(1);
  machine.setClock('2026-06-16T00:05:00');
  win(machine, again);
  expect(readStatistics(machine).daily).toMatchObject({
    played: 1,
    streak: 1,
    days: [{ date: '2026-06-15', onTheDay: true }],
  });

  playPlan(machine, dailyAt(machine, '2026-06-16T09:00:00'), { type: 'end' });
  expect(isOver(dailyAt(machine, '2026-06-16T10:00:00').game)).toBe(true);
});

test('two windows that begin the same date count once', () => {
  const machine = testMachine();
  const [first, second] = [dailyAt(machine, NOON), dailyAt(machine, NOON)];
  lose(machine, first);
  win(machine, second);
  expect(readStatistics(machine).daily).toMatchObject({ played: 1, won: 0 });
});

test('a streak breaks on a loss or a missed day, which playing later does not mend', () => {
  const machine = testMachine();
  for (const day of ['10', '11', '13']) win(machine, dailyAt(machine, `2026-06-${day}T12:00:00`));
  win(machine, dailyAt(machine, '2026-06-14T12:00:00', '2026-06-12'));
  expect(readStatistics(machine).daily).toMatchObject({ played: 4, streak: 1, bestStreak: 2 });
  machine.setClock('2026-06-15T12:00:00');
  expect(readStatistics(machine).daily.streak).toBe(0);
  lose(machine, dailyAt(machine, '2026-06-14T12:00:00'));
  expect(readStatistics(machine).daily.streak).toBe(0);
});

test('each player has a try of their own, however they write their name', () => {
  const machine = testMachine();
  const dailyOf = (name) => dailyAt(machine, NOON, undefined, name);
  playPlan(machine, dailyOf('Ana'), '7');
  expect(dailyOf('Ben').game).toMatchObject({ setup: { players: ['Ben'] }, round: { guessesUsed: 0 } });
  win(machine, dailyOf('Ben'));
  expect(dailyOf('ANA').game.round.guessesUsed).toBe(1);
  lose(machine, dailyOf('Ana'));
  expect(['Ana', 'Ben', undefined].map((name) => readStatistics(machine, name).daily)).toMatchObject([
    { played: 1, won: 0, streak: 0 },
    { played: 1, won: 1, streak: 1 },
    { played: 2, won: 1, streak: 1, days: [{ won: true }] },
  ]);
});

test("a try that an earlier release stored is its own player's, and nobody else's", () => {
  const machine = machineWith(['every-kind-v2']);
  const used = (name) => dailyAt(machine, '2026-06-17T18:00:00', undefined, name).game.round.guessesUsed;
  expect([used('Ana'), used('Ben')]).toEqual([1, 0]);
});

test('a word played while the clock was ahead does not govern the streak', () => {
  const machine = testMachine();
  win(machine, dailyAt(machine, '2026-06-14T12:00:00'));
  lose(machine, dailyAt(machine, '2027-06-14T12:00:00'));
  win(machine, dailyAt(machine, NOON));
  expect(readStatistics(machine)).toMatchObject({ daily: { streak: 2 }, solo: { streak: 2 } });
});

test('each language has its own word, try, streak and calendar', async () => {
  const machine = testMachine();
  const dailyIn = (language) => startDaily(machine, { language, player: ['Ana'] }).match.plan;
  win(machine, dailyIn('es-MX'));
  lose(machine, dailyIn('en-GB'));
  expect([undefined, 'es', 'fr'].map((language) => isOver(dailyIn(language).game))).toEqual([
    true,
    true,
    false,
  ]);
  expect(dailyIn('fr').game.round.entry.word).toBe(dailyWordFor(machine.root, '2026-06-15', 'fr'));
  machine.setClock('2026-06-16T12:00:00');
  win(machine, dailyIn('es'));
  const { daily, dailyIn: others } = readStatistics(machine);
  expect(daily).toMatchObject({ played: 1, streak: 0, days: [{ date: '2026-06-15', won: false }] });
  expect(others).toEqual({ es: expect.objectContaining({ played: 2, streak: 2 }) });
  expect(await command(machine, ['stats'])).toMatch(
    /In Spanish\n.*2 of 2.*\n +Streak 2.*\n.*\n.*\n +In English\n.*0 of 1/,
  );
  expect(refusalOf(() => dailyIn('sv'))).toContain('no built-in words for sv');
});

test("an earlier release's try is at the English word alone", () => {
  const machine = machineWith(['every-kind-v2']);
  machine.setClock('2026-06-17T18:00:00');
  expect(startDaily(machine, { language: 'de', player: ['Ana'] }).match.game.round.guessesUsed).toBe(0);
});
