// What a released version stored must open in every later one. The fixtures were made by the releases themselves.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../source/engine/contest.ts';
import { isOver } from '../../source/engine/game.ts';
import { viewOf } from '../../source/engine/view.ts';
import { rowsOf } from '../../source/progress/report-rows.ts';
import { decodeChallenge } from '../../source/setup/challenge-code.ts';
import { gameForm } from '../../source/setup/forms/game-form.ts';
import { resumedPlan } from '../../source/setup/plans.ts';
import { dueWords } from '../../source/setup/practice.ts';
import { readReport } from '../../source/setup/reports.ts';
import { start } from '../../source/setup/start.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { readHistory } from '../../source/storage/history.ts';
import { storedRooms } from '../../source/storage/rooms.ts';
import { findGame, gameIds, latestUnfinished } from '../../source/storage/saved-games.ts';
import { rememberedChoices } from '../../source/storage/settings.ts';
import { fixture, wordFile } from '../support/files.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import { playOn, playPlan } from '../support/machine.ts';
import { NEXT } from '../support/room.ts';
import { machineWith } from './support.ts';

const WEEK = 'Word,Clue\nbecause,for the reason that\nisland,land in the sea\nFebruary,a short month\n';

async function reportRows(machine, list) {
  const { players } = await readReport(machine, {
    command: 'report',
    argument: list && wordFile(list, 'a.csv'),
  });
  return [...rowsOf(players)];
}

test('a folder saved by version 1 opens whole', async () => {
  const machine = machineWith(['saved-v1'], '2026-12-28T12:00:00');
  expect(readHistory(machine)).toHaveLength(7);
  expect(readStatistics(machine)).toMatchObject({
    solo: { played: 4, won: 3, helped: { played: 1 }, houseRules: { played: 1 }, guesses: { 4: 1 } },
    duel: { played: 1, headToHead: [{ player: 'Ana', opponent: 'Ben', won: 1 }] },
    daily: { bestStreak: 1, days: [{ date: '2026-12-25', won: true }] },
  });
  expect(await dueWords(machine)).toMatchObject([{ entry: { word: 'NIÑO', clue: 'child' }, language: 'es' }]);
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
  const machine = machineWith(['saved-v2'], '2026-06-17T13:00:00');
  expect(readHistory(machine)).toMatchObject([{ scores: [2, 3, 2] }, {}, {}]);
  expect(await reportRows(machine, WEEK)).toMatchObject([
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

describe.each([
  ['every-kind-v1', {}],
  // Two words were spelt, and spelling no longer counts as Guess Master.
  ['every-kind-v2', { played: 6, won: 4, houseRules: { played: 1, won: 0 } }],
])('%s', (name, solo) => {
  const open = () => machineWith([name], '2026-06-17T18:00:00');

  test('has the statistics that its own release printed', () => {
    const then = JSON.parse(readFileSync(fixture(`${name}/stats.json`), 'utf8'));
    const machine = open();
    expect(readStatistics(machine)).toEqual({ ...then, solo: { ...then.solo, ...solo } });
    expect(machine.warnings).toEqual([]);
  });

  test('lets every unfinished game be finished', () => {
    const machine = open();
    const { folder } = machine;
    const ids = gameIds(folder, 'playing');
    expect(ids.length).toBeGreaterThan(7);
    for (const id of ids) {
      const match = playPlan(machine, resumedPlan(findGame(folder, id)));
      for (let moves = 0; moves < 40 && !isOver(match.game); moves++) {
        const { outcome, secret, guessed, entry } = match.game.round;
        const letter = secret.find((one) => !guessed.includes(one));
        playOn(match, outcome ? { type: 'next' } : (entry.written ?? letter));
      }
      expect(findGame(folder, id).game).toMatchObject({
        scores: match.game.scores,
        round: { outcome: 'found' },
      });
    }
    expect([gameIds(folder, 'playing'), machine.warnings]).toEqual([[], []]);
  });

  test('starts a duel with its remembered names, pack and rules', async () => {
    const machine = open();
    const form = gameForm(machine, 'duel', (request, list) => start(machine, request, list));
    expect((await form.submit(form.initial)).match.plan).toMatchObject({
      origin: { pack: 'animals', rounds: 1 },
      game: { setup: { players: ['Ana', 'Benedikt'], rules: { clues: true } } },
    });
  });
});

test('the tries and misses are those that release 1.1 reported', async () => {
  const { rows } = JSON.parse(readFileSync(fixture('every-kind-v2/report.json'), 'utf8'));
  expect(await reportRows(machineWith(['every-kind-v2'], '2026-06-17T18:00:00'))).toMatchObject(rows);
});

test('a folder saved by version 3 opens whole', async () => {
  const machine = machineWith(['saved-v3'], '2026-06-17T18:00:00');
  const { folder } = machine;
  expect(readStatistics(machine, 'Benedikt')).toMatchObject({
    // His own game, a race's word and a word that Cara set.
    solo: { played: 3, won: 3, helped: { played: 1 }, houseRules: { played: 2 } },
    duel: { headToHead: [{ opponent: 'Ana', won: 2, lost: 0 }] },
  });
  expect(readStatistics(machine, 'Ana')).toMatchObject({
    solo: { played: 4, won: 2 },
    duel: { played: 4, computer: { easy: { won: 1 } } },
    daily: { days: [{ date: '2026-06-15', won: false }] },
  });
  const { tests } = await readReport(machine, { command: 'report', tests: true });
  expect(
    tests.map(({ player, mark, answers }) => [player, mark, `${answers.map(({ typed }) => typed)}`]),
  ).toEqual([
    ['Cara', 3, 'because,iland,February,cafe,sofa'],
    ['Benedikt', 1, 'becoz,island'],
    ['Cara', 2, 'because,island'],
  ]);
  expect((await reportRows(machine, WEEK)).filter(({ player }) => player === 'Cara')).toMatchObject([
    { word: 'BECAUSE', tries: 5, misses: 1, lastWrong: 'becuase' },
    { word: 'ISLAND', tries: 3, misses: 1, helped: 1, lastWrong: 'iland' },
    { word: 'FEBRUARY', tries: 2, misses: 0, helped: 1 },
  ]);

  const gamesOn = (status) =>
    gameIds(folder, status)
      .sort()
      .map((id) => findGame(folder, id).game);
  const races = gamesOn('finished').filter(({ setup }) => setup.mode === 'race');
  expect(
    races.map((race) => standingsOf(race).map(({ seat, score }) => `${race.setup.players[seat]} ${score}`)),
  ).toEqual([
    ['Ana 8', 'Benedikt 8', 'Cara 0'],
    ['Benedikt 14', 'Cara 14'],
  ]);
  expect(gamesOn('playing')).toMatchObject([
    { setup: { mode: 'spell' }, round: { entry: { word: 'CAFÉ' } }, comebacks: [{ word: 'FEBRUARY' }] },
    { setup: { mode: 'test' }, wordInPlay: 1, answers: { 0: { 0: { isEntered: true } } } },
    { setup: { mode: 'duel' }, scores: [2, 0], turn: 1 },
    { setup: { mode: 'class-test' }, wordInPlay: 1, answers: { 0: { 0: { isEntered: true } } } },
    { setup: { mode: 'race' }, round: { boards: { 1: { round: { guessed: ['O'] } } } } },
    { setup: { mode: 'solo', players: ['Benedikt'] }, round: { guessed: ['E'] } },
  ]);
  const rooms = storedRooms(folder).map(({ room }) => room);
  expect(rooms).toHaveLength(3);
  expect(rooms.find(({ options }) => options.game[0] === 'race')).toMatchObject({
    code: 'razor-deer-daily',
    members: [{ name: 'Benedikt', key: '6487' }],
    games: ['20260617121800736-1m147699'],
  });
  expect(machine.warnings).toEqual([]);
});

describe('every-kind-v3', () => {
  const LIST = 'Word,Clue\nbecause,for the reason that\nisland,land in the sea\ncolour,red or blue\n';
  const open = () => machineWith(['every-kind-v3'], '2027-01-01T18:00:00');
  const printed = (name) => JSON.parse(readFileSync(fixture(`every-kind-v3/${name}.json`), 'utf8'));
  const marksOn = async (machine) => (await readReport(machine, { command: 'report', tests: true })).tests;

  /** Opens one of the folder's four rooms again. */
  function resume(game) {
    const machine = open();
    for (const { id, room } of storedRooms(machine.folder))
      if ((room.options.game?.[0] ?? 'duel') !== game) machine.folder.remove(`rooms/${id}.json`);
    const [{ room }] = storedRooms(machine.folder);
    for (const id of gameIds(machine.folder, 'playing'))
      if (!room.games.includes(id)) machine.folder.remove(`playing/${id}.jsonl`);
    return openRoom({ machine, resume: true });
  }

  test('has the statistics, tries and marks that its own release printed', async () => {
    const machine = open();
    expect(readStatistics(machine)).toMatchObject(printed('stats'));
    expect(await reportRows(machine, LIST)).toMatchObject(printed('report').rows);
    expect(await marksOn(machine)).toMatchObject(printed('tests').tests);
    expect([readHistory(machine).length, machine.warnings]).toEqual([23, []]);
  });

  test('lets a room that crashed in mid-test go on, with the answers given so far', async () => {
    const { machine, join, play } = await resume('test');
    const [eve, sam] = [join('Eve', { key: '7520' }), join('Sam', { key: '3137' })];
    expect(eve.snapshot().screen.sheet.answers.map(({ text }) => text)).toEqual(['because', 'island']);
    playAt(sam, 'island', { type: 'turn', word: 1 }, 'because');
    play(NEXT);
    playAt(eve, 'colour');
    play(NEXT);
    expect((await marksOn(machine)).slice(-2)).toMatchObject([
      { player: 'Eve', mark: 3, outOf: 3 },
      { player: 'Sam', mark: 2, outOf: 3 },
    ]);
  });

  test.each([
    ['duel', 'Ben', '3914', [...'ple'], { result: { mode: 'duel' }, view: { scores: [1, 4] } }],
    ['race', 'Cara', '7035', [...'aple'], { word: 'MAPLE', racers: [{ score: 6 }, { score: 6 }] }],
    ['practice', 'Eve', '8505', ['because', NEXT, 'island', NEXT, 'colour'], { paper: { points: 2 } }],
  ])('lets the %s of a room be finished', async (game, name, key, steps, screen) => {
    const { join } = await resume(game);
    expect(playAt(join(name, { key }), ...steps).screen).toMatchObject(screen);
  });
});

test('a folder saved by version 4 opens whole', async () => {
  const machine = machineWith(['saved-v4'], '2027-01-01T18:00:00');
  const printed = (name) => JSON.parse(readFileSync(fixture(`saved-v4/${name}.json`), 'utf8'));
  expect(readStatistics(machine)).toMatchObject(printed('stats'));
  const { tests } = await readReport(machine, { command: 'report', tests: true });
  expect(tests).toMatchObject(printed('tests').tests);
  expect(tests[1]).toMatchObject({ player: 'Eve (4B)', mark: 3, answers: [{}, {}, { corrected: true }] });
  expect(readHistory(machine).flatMap(({ dropped = [] }) => dropped)).toMatchObject([{ word: 'BECAUSE' }]);
  expect([readHistory(machine).length, storedRooms(machine.folder).length, machine.warnings]).toEqual([
    23,
    4,
    [],
  ]);
});

test.each([
  ['16MG-W6K3-0SM', 'MAPLE', undefined],
  ['1YP6-3ZBC-RNQ7-YQ9', 'ICE CREAM', undefined],
  ['145P-74RB-8P8E-P57', 'NIÑO', 'es'],
  ['1JAD-Z7YJ-V774-T3DE-NXWM', '図書館', undefined],
])('the version 1 code %s opens', (code, word, language) => {
  expect(decodeChallenge(code)).toEqual({ word, language });
});
