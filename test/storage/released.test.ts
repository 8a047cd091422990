// What a released version stored must open in every later one. Add to these tests; never change them.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { viewOf } from '../../source/engine/view.ts';
import { decodeChallenge } from '../../source/setup/challenge-code.ts';
import { dueWords } from '../../source/setup/practice.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { readHistory } from '../../source/storage/history.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { rememberedChoices } from '../../source/storage/settings.ts';
import { fixture, tempFolder } from '../support/files.ts';
import { listOf, reportRows } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';

test('a folder saved by version 1 opens whole', () => {
  const home = tempFolder();
  cpSync(fixture('saved-v1'), home, { recursive: true });
  const machine = testMachine(home, '2026-12-28T12:00:00');

  expect(readHistory(machine.folder)).toHaveLength(7);
  expect(readStatistics(machine)).toMatchObject({
    solo: { played: 4, won: 3, helped: { played: 1 }, houseRules: { played: 1 }, guesses: { 4: 1 } },
    duel: { played: 1, headToHead: [{ player: 'Ana', opponent: 'Ben', won: 1 }] },
    daily: { bestStreak: 1, days: [{ date: '2026-12-25', won: true }] },
  });
  expect(dueWords(machine)).toMatchObject([{ entry: { word: 'NIÑO', clue: 'child' }, language: 'es' }]);
  expect(rememberedChoices(machine.folder, 'duel')).toMatchObject({
    player2: 'Ben',
    file: '/lists/list.txt',
  });
  const { game, origin } = latestUnfinished(machine.folder);
  expect(origin).toMatchObject({ computer: 'medium', pack: 'animals', seed: '1' });
  expect(viewOf(game)).toMatchObject({
    guessed: ['E', 'A'],
    turn: 0,
    roundCount: 2,
    clue: "an elephant's long nose",
  });
  expect(machine.warnings).toEqual([]);
});

test('a folder saved by version 2 opens whole', async () => {
  const home = tempFolder();
  cpSync(fixture('saved-v2'), home, { recursive: true });
  const machine = testMachine(home);

  expect(readHistory(machine.folder)).toMatchObject([{ scores: [2, 3, 2], erased: [1] }, {}, {}]);
  expect(reportRows(machine, await listOf())).toMatchObject([
    { word: 'BECAUSE', tries: 2, lastWrong: 'becuase' },
    { word: 'ISLAND', due: '2026-06-17' },
    { word: 'FEBRUARY', due: '2026-06-19' },
  ]);
  expect(rememberedChoices(machine.folder, 'files')).toHaveProperty(
    ['sections:/lists/term.xlsx'],
    '["Week 3"]',
  );
  expect(latestUnfinished(machine.folder)).toMatchObject({
    origin: { computer: 'easy', choice: { sections: ['Week 3'], wordColumn: 'Word' } },
    game: { scores: [1, 0, 0, 0] },
  });
  expect(machine.warnings).toEqual([]);
});

test.each([
  ['16MG-W6K3-0SM', 'MAPLE', undefined],
  ['1YP6-3ZBC-RNQ7-YQ9', 'ICE CREAM', undefined],
  ['145P-74RB-8P8E-P57', 'NIÑO', 'es'],
  ['1JAD-Z7YJ-V774-T3DE-NXWM', '図書館', undefined],
])('the version 1 code %s opens', (code, word, language) => {
  expect(decodeChallenge(code)).toEqual({ word, language });
});
