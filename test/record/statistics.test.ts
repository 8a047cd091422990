import { expect, test } from 'vitest';
import { planChallenge } from '../../source/session/challenge.ts';
import { dueWords, startPractice } from '../../source/session/practice.ts';
import { readStatistics } from '../../source/session/record.ts';
import { lose, OPTIONS, planOf, playPlan, testHost, win } from '../support/host.ts';

test('Guess Master tells standard, helped and house-rule words apart', () => {
  const host = testHost();
  const plan = (word, options) => planOf(host, 'solo', [word], options);
  win(host, plan('cat'));
  win(host, plan('book'));
  lose(host, plan('cat'));
  win(host, plan('maple'));
  lose(host, plan('cat', { relaxed: true }));
  playPlan(host, plan('hi'), { type: 'hint' }, 'h', 'i');
  playPlan(host, plan('hi'), 'h', { type: 'end' });
  playPlan(host, plan('hi'), 'h');
  expect(readStatistics(host).solo).toEqual({
    played: 6,
    won: 4,
    standard: { played: 4, won: 3 },
    helped: { played: 1, won: 1 },
    houseRules: { played: 1, won: 0 },
    streak: 1,
    bestStreak: 2,
    guesses: { 3: 2, 5: 1 },
  });
});

test('duels are counted by pair, whoever sat first, and by computer level', () => {
  const host = testHost();
  const plan = (players, origin) => planOf(host, 'duel', ['book'], { players, origin });
  win(host, plan(['ben', 'ana']));
  win(host, plan(['Ana', 'Ben']));
  win(host, plan(['Ana', 'Ben']));
  playPlan(host, plan(['Ana', 'Ben']), ...'baoqk');
  playPlan(host, plan(['Ana', 'Ben']), 'b', { type: 'end' });
  playPlan(host, plan(['Ana', 'Computer'], { computer: 'hard' }), ...'zbok');
  expect(readStatistics(host).duel).toMatchObject({
    played: 5,
    headToHead: [{ player: 'Ana', opponent: 'Ben', won: 2, lost: 1, drawn: 1 }],
    computer: { easy: { won: 0, lost: 0 }, hard: { won: 0, lost: 1 } },
  });
});

test('a lost word comes back at growing intervals until it is won twice running', () => {
  const host = testHost();
  const practiseOn = (date, play) => {
    host.setClock(`${date}T12:00:00`);
    play(host, startPractice(host, OPTIONS).plan);
    return dueWords(host).lines[0];
  };
  host.setClock('2026-06-14T12:00:00');
  lose(host, planOf(host, 'solo', [['niño', 'child']], { language: 'es' }));
  lose(host, planChallenge(host, { word: 'SECRET' }, OPTIONS));
  expect(startPractice(host, OPTIONS).plan.game.setup).toMatchObject({
    entries: [{ word: 'NIÑO', clue: 'child' }],
    language: 'es',
    rules: { clues: true },
  });
  expect(practiseOn('2026-06-15', win)).toContain('in 3 days, on 2026-06-18');
  expect(practiseOn('2026-06-18', lose)).toContain('tomorrow, on 2026-06-19');
  expect(practiseOn('2026-06-19', win)).toContain('2026-06-22');
  expect(practiseOn('2026-06-22', win)).toMatch(/^Nothing is due\. /);
});
