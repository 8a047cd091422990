import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resumedPlan } from '../../source/setup/plans.ts';
import { GameWriter } from '../../source/storage/game-writer.ts';
import { readHistory } from '../../source/storage/history.ts';
import { fileOf, findGame, latestUnfinished } from '../../source/storage/saved-games.ts';
import { planOf, playPlan, testMachine } from '../support/machine.ts';
import { machineWith } from './support.ts';

const datesIn = ({ words, startedOn }) => words.map(({ on = startedOn }) => on);

test('each word of a game that is played over two days keeps its own date', () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'solo', ['hi', 'ox']), 'h', 'i', { type: 'next' }, 'o');
  machine.setClock('2026-06-18T12:00:00');
  playPlan(machine, resumedPlan(latestUnfinished(machine.folder)), 'x');
  expect(readHistory(machine).map(datesIn)).toEqual([['2026-06-15', '2026-06-18']]);
});

test("so does each word of a class's test", () => {
  const machine = machineWith(['saved-v3'], '2026-06-19T12:00:00');
  const saved = findGame(machine.folder, '20260617121701430-bsb4b56y');
  const writer = new GameWriter(machine.folder, machine.now, resumedPlan(saved));
  writer.add({ type: 'move', seat: 1, action: { type: 'guess', text: 'island' } });
  writer.save(saved.game);
  const tests = readHistory(machine).filter(({ mode, players }) => mode === 'test' && players[0] === 'Cara');
  expect(datesIn(tests.at(-1))).toEqual(['2026-06-17', '2026-06-19']);
});

test('a game that was saved while the clock was ahead is not the one to resume', () => {
  const machine = testMachine(undefined, '2027-06-15T12:00:00');
  const { id } = playPlan(machine, planOf(machine, 'solo', ['ahead']), 'a').recorder;
  const nextYear = new Date(Date.now() + 365 * 86_400_000);
  utimesSync(machine.folder.pathTo(fileOf('playing', id)), nextYear, nextYear);
  machine.setClock('2026-06-15T12:00:00');
  playPlan(machine, planOf(machine, 'solo', ['today']), 'a');
  expect(latestUnfinished(machine.folder).game.round.entry.word).toBe('TODAY');
});
