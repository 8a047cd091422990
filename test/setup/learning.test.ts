import { rmSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { wordByWord } from '../../source/messages/report.ts';
import { readReport } from '../../source/setup/learning.ts';
import { dueWords } from '../../source/setup/practice.ts';
import { eraseRecord, readRecord, readStatistics } from '../../source/setup/statistics.ts';
import { listOf, NEXT, reportRows, sit, sittingFor, wordsOf } from '../support/learning.ts';
import { lose, planOf, playOn, playPlan, testMachine } from '../support/machine.ts';

afterEach(() => vi.unstubAllEnvs());

const MIXED = { because: ['becuase'], island: ['s', 'island'] };
const duesOf = (machine, file) => reportRows(machine, file).map(({ due }) => due);

test('right at once, helped and wrong are due in three days, two and one', async () => {
  const [machine, file] = [testMachine(), await listOf()];
  expect(sittingFor(machine, file).origin.opening).toMatchObject({ new: 3, due: 0, known: 0 });
  sit(machine, file, { tries: MIXED });
  const row = { player: 'Cara', state: 'learning', tries: 1, misses: 0 };
  expect(reportRows(machine, file)).toEqual([
    { ...row, word: 'BECAUSE', tries: 2, misses: 1, due: '2026-06-16', lastWrong: 'becuase' },
    { ...row, word: 'ISLAND', due: '2026-06-17' },
    { ...row, word: 'FEBRUARY', due: '2026-06-18' },
  ]);
  expect(wordByWord(readReport(machine, { file }).players[0])[1][1]).toContain('right 1 of 1 (1 with help)');
});

test('a sitting takes what is due and then new words in order, ten in all', async () => {
  const words = [...'abcdefghijklmn'].map((letter) => `${letter}at`);
  const [machine, file] = [testMachine(), await listOf(words.map((word) => `${word},a clue`).join('\n'))];
  expect(wordsOf(sittingFor(machine, file))).toEqual(words.slice(0, 10));
  sit(machine, file, { rounds: 3, tries: { cat: ['kat'] } });
  machine.setClock('2026-06-16T08:00:00');
  expect(wordsOf(sittingFor(machine, file))).toEqual(words.slice(2, 12));
});

test('over the weeks a word becomes known, and a miss undoes that', async () => {
  const [machine, file] = [testMachine(), await listOf('maple,a tree')];
  const after = (day, tries) => {
    machine.setClock(`2026-${day}T12:00:00`);
    sit(machine, file, { tries });
    const [{ state, due }] = reportRows(machine, file);
    return `${state} ${due}`;
  };
  expect([after('06-15'), after('06-18'), after('07-02'), after('08-28', { maple: ['mapel'] })]).toEqual([
    'learning 2026-06-18',
    'known 2026-07-02',
    'known 2026-08-28',
    'learning 2026-08-31',
  ]);
});

test("with nothing due the whole list is offered, and only a day's first try counts", async () => {
  const [machine, file] = [testMachine(), await listOf()];
  sit(machine, file);
  expect(sittingFor(machine, file).origin.opening).toMatchObject({ new: 0, due: 0, nextDue: '2026-06-18' });
  expect(sit(machine, file, { tries: MIXED }).game.setup.entries).toHaveLength(3);
  expect(duesOf(machine, file)).toEqual(Array(3).fill('2026-06-18'));
});

test('progress follows the player and the word, with or without the cache', async () => {
  const machine = testMachine();
  sit(machine, await listOf(), { tries: MIXED });
  const edited = await listOf('lake,still water\nIsland,a new clue\nbecause,why');
  expect(duesOf(machine, edited)).toEqual([undefined, '2026-06-17', '2026-06-16']);
  for (let count = 0; count < 10; count++) sit(machine, await listOf(), { name: 'Dev' });
  const rows = reportRows(machine, edited);
  expect(reportRows(machine, edited)).toEqual(rows);
  rmSync(machine.folder.pathTo('cache'), { recursive: true });
  expect(reportRows(machine, edited)).toEqual(rows);
  expect(sittingFor(machine, edited, 'CARA').origin.opening.new).toBe(1);
  expect(sittingFor(machine, edited, 'Eli').origin.opening.new).toBe(3);
});

test('the two directions of a deck are separate, even for a word that is on both sides', async () => {
  const deck = 'Spanish,English\nperro,dog\nhotel,hotel building\ntaxi,taxi';
  const [machine, forth, back] = [
    testMachine(),
    await listOf(deck),
    await listOf(deck, { wordColumn: 'english' }),
  ];
  const plan = sittingFor(machine, forth);
  playPlan(machine, plan, 'perro', NEXT, 'hotel', NEXT, NEXT, 'taxi');
  expect(
    [sittingFor(machine, forth), sittingFor(machine, back)].map(({ origin }) => origin.opening.new),
  ).toEqual([0, 3]);
});

test('days turn at local midnight, even in the middle of a sitting', async () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  const [machine, file] = [testMachine(undefined, '2026-06-15T23:58:00'), await listOf()];
  const match = playPlan(machine, sittingFor(machine, file), 'because', NEXT);
  machine.setClock('2026-06-16T00:01:00');
  playOn(match, 'island', NEXT);
  expect(duesOf(machine, file)).toEqual(['2026-06-18', '2026-06-19', undefined]);
});

test.each([
  ['forward', '2026-03-06T23:30:00', '2026-03-08T23:59:00', '2026-03-09T00:01:00'],
  ['back', '2026-10-30T00:30:00', '2026-11-01T23:59:00', '2026-11-02T00:01:00'],
])('the clocks going %s move no due date', async (_, first, before, after) => {
  vi.stubEnv('TZ', 'America/New_York');
  const [machine, file] = [testMachine(undefined, first), await listOf()];
  sit(machine, file);
  const dueAt = (moment) => {
    machine.setClock(moment);
    return sittingFor(machine, file).origin.opening.due;
  };
  expect([dueAt(before), dueAt(after)]).toEqual([0, 3]);
});

test('a change of zone moves no past try, and may turn the date back', async () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  const [machine, file] = [testMachine(undefined, '2026-06-15T20:00:00Z'), await listOf('maple,a tree')];
  sit(machine, file);
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  expect(duesOf(machine, file)).toEqual(['2026-06-19']);
  machine.setClock('2026-06-16T06:00:00Z');
  sit(machine, file);
  const [{ due, tries }] = reportRows(machine, file);
  expect([tries, due]).toEqual([2, '2026-06-23']);
});

test('lost words belong to whoever lost them, and with no name to everyone', () => {
  const machine = testMachine();
  lose(machine, planOf(machine, 'solo', ['maple'], { players: ['Cara'] }));
  lose(machine, planOf(machine, 'solo', ['river'], { players: ['Dev'] }));
  const due = (name) => dueWords(machine, name).map(({ entry }) => entry.word);
  expect([due('cara'), due('DEV'), due()]).toEqual([['MAPLE'], ['RIVER'], ['MAPLE', 'RIVER']]);
});

test('the most missed words are counted across players', async () => {
  const [machine, file] = [testMachine(), await listOf()];
  sit(machine, file, { tries: { island: ['iland'], because: ['becuase'] } });
  sit(machine, file, { name: 'Dev', tries: { island: ['iland'] } });
  expect(readReport(machine, { file }).mostMissed).toEqual([
    { word: 'ISLAND', misses: 2, players: ['Cara', 'Dev'], spellings: new Map([['iland', 2]]) },
    { word: 'BECAUSE', misses: 1, players: ['Cara'], spellings: new Map([['becuase', 1]]) },
  ]);
  expect(reportRows(machine, undefined, 'dev').map(({ word }) => word)).toEqual(['ISLAND']);
});

test("erasing one player's record leaves the others', and the duels that they shared", async () => {
  const [machine, file] = [testMachine(), await listOf()];
  for (const name of ['Cara', 'Dev']) sit(machine, file, { name });
  playPlan(machine, planOf(machine, 'duel', ['cat'], { players: ['Cara', 'Dev', 'Eli'] }), ...'cat');
  const before = readStatistics(machine, 'Dev');
  expect(eraseRecord(machine, 'CARA')).toBe(true);
  expect(readRecord(machine).names).toEqual(['Dev', 'Eli']);
  expect(readStatistics(machine, 'Cara')).toMatchObject({ solo: { played: 0 }, duel: { played: 0 } });
  expect(readStatistics(machine, 'Dev')).toEqual(before);
  expect(new Set(reportRows(machine, file).map(({ player }) => player))).toEqual(new Set(['Dev']));
});
