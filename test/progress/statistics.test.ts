import { expect, test } from 'vitest';
import { startChallenge } from '../../source/setup/challenge.ts';
import { dueWords } from '../../source/setup/practice.ts';
import { start } from '../../source/setup/start.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { lose, planOf, playPlan, testMachine, win } from '../support/machine.ts';

test('Guess Master tells standard, helped and house-rule words apart', () => {
  const machine = testMachine();
  const plan = (word, options) => planOf(machine, 'solo', [word], options);
  win(machine, plan('cat'));
  win(machine, plan('book'));
  lose(machine, plan('cat'));
  win(machine, plan('maple'));
  lose(machine, plan('cat', { relaxed: true }));
  playPlan(machine, plan('hi'), { type: 'hint' }, 'h', 'i');
  playPlan(machine, plan('hi'), 'h', { type: 'end' });
  playPlan(machine, plan('hi'), 'h');
  expect(readStatistics(machine).solo).toEqual({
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
  const machine = testMachine();
  const plan = (players, origin) => planOf(machine, 'duel', ['book'], { players, origin });
  win(machine, plan(['ben', 'ana']));
  win(machine, plan(['Ana', 'Ben']));
  win(machine, plan(['Ana', 'Ben']));
  playPlan(machine, plan(['Ana', 'Ben']), ...'baoqk');
  playPlan(machine, plan(['Ana', 'Ben']), 'b', { type: 'end' });
  playPlan(machine, plan(['Ana', 'Computer'], { computer: 'hard' }), ...'bok');
  expect(readStatistics(machine).duel).toMatchObject({
    played: 5,
    headToHead: [{ player: 'Ana', opponent: 'Ben', won: 2, lost: 1, drawn: 1 }],
    computer: { easy: { won: 0, lost: 0 }, hard: { won: 1, lost: 0 } },
  });
});

test('a lost word comes back at growing intervals until it is won twice running', async () => {
  const machine = testMachine();
  const practice = async () => (await start(machine, { command: 'practice' })).match.plan;
  const practiseOn = async (date, play) => {
    machine.setClock(`${date}T12:00:00`);
    play(machine, await practice());
    return (await dueWords(machine)).lines[0];
  };
  machine.setClock('2026-06-14T12:00:00');
  lose(machine, planOf(machine, 'solo', [['niño', 'child']], { language: 'es' }));
  lose(machine, startChallenge(machine, { word: 'SECRET' }, {}).match.plan);
  expect((await practice()).game.setup).toMatchObject({
    entries: [{ word: 'NIÑO', clue: 'child' }],
    language: 'es',
    rules: { clues: true },
  });
  expect(await practiseOn('2026-06-15', win)).toContain('in 3 days, on 2026-06-18');
  expect(await practiseOn('2026-06-18', lose)).toContain('tomorrow, on 2026-06-19');
  expect(await practiseOn('2026-06-19', win)).toContain('2026-06-22');
  expect(await practiseOn('2026-06-22', win)).toMatch(/^Nothing is due\. /);
});
