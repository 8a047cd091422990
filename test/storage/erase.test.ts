import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { standingsOf } from '../../source/engine/contest.ts';
import { readReport } from '../../source/setup/reports.ts';
import { eraseRecord, readRecord, readStatistics } from '../../source/setup/statistics.ts';
import { readHistory } from '../../source/storage/history.ts';
import { storedRooms } from '../../source/storage/rooms.ts';
import { findGame, gameIds, latestUnfinished } from '../../source/storage/saved-games.ts';
import { tempFolder } from '../support/files.ts';
import { planOf, playOn, playPlan, testMachine, win } from '../support/machine.ts';
import { filesMatching, machineWith } from './support.ts';

const NOW = '2026-06-17T18:00:00';
const BENEDIKT = /benedikt|becoz|bekause|becos|eyeland|bork/i;
const RACE = '20260616121001060';

/** Games of every kind from every release, with what damage, crashes and caches leave behind. */
function wellUsedMachine() {
  const machine = machineWith(['every-kind-v1', 'every-kind-v2', 'saved-v3'], NOW, {
    'cache/summaries-1.json.gz': gzipSync('["Benedikt"]'),
    'cache/summaries-2.json.gz': gzipSync('["Benedikt"]'),
    'finished/cut.jsonl': '{"version":2,"mode":"solo","players":["BENEDIKT',
    'settings/solo.json': '{"version":1,"choices":{"player1":"benedikt"',
    'playing/a.jsonl.123.tmp': '{"version":3,"players":["Benedikt"]}',
    // A copy of one of his games, in which the name itself was the damaged part.
    'damaged/20260617121500298-3c5slsg0.jsonl.1': '???\n{"action":{"type":"guess","text":"becos"}}',
    'damaged/other.jsonl.1': '{"players":["Benedikta"',
  });
  readHistory(machine);
  return machine;
}

async function recordOf(machine, name) {
  const request = { command: 'report', player: [name] };
  const reports = [
    await readReport(machine, request),
    await readReport(machine, { ...request, tests: true }),
  ];
  const { solo, daily, duel } = readStatistics(machine, name);
  const sum = (key) => duel.headToHead.reduce((total, pair) => total + pair[key], 0);
  return { reports, solo, daily, duel: { ...duel, headToHead: ['won', 'lost', 'drawn'].map(sum) } };
}

const raceIn = ({ folder }) =>
  findGame(
    folder,
    gameIds(folder, 'finished').find((id) => id.startsWith(RACE)),
  ).game;

test("a player's name and answers are left nowhere, and the others keep their results", async () => {
  const machine = wellUsedMachine();
  const others = () => Promise.all(['Ana', 'Cara', 'Dev'].map((name) => recordOf(machine, name)));
  const [before, standings] = [await others(), standingsOf(raceIn(machine))];

  expect(eraseRecord(machine, 'benedikt')).toBe(true);
  expect(filesMatching(machine.home, BENEDIKT)).toEqual([join('damaged', 'other.jsonl.1')]);
  expect(await others()).toEqual(before);
  expect(standingsOf(raceIn(machine))).toEqual(standings);
  expect(JSON.stringify(readRecord(machine))).not.toMatch(BENEDIKT);
  expect(storedRooms(machine.folder).flatMap(({ room }) => room.members)).toMatchObject([{ name: 'Cara' }]);
});

test('a name from before a renaming goes too, and so does that of a player who was removed', () => {
  const machine = machineWith(['saved-v3'], NOW);
  expect(filesMatching(machine.home, /kara.*troll.*rude/is)).toHaveLength(1);
  eraseRecord(machine, 'Cara');
  expect(filesMatching(machine.home, /[ck]ara|troll|rude/i)).toEqual([]);
});

test("the room of a host who is erased opens again with no seat of the host's", () => {
  const machine = machineWith(['saved-v3'], NOW);
  eraseRecord(machine, 'Ana');
  const { room } = storedRooms(machine.folder).find(({ room }) => room.options.game[0] === 'race');
  expect(room.options).toMatchObject({ player: [], watch: ['on'] });
});

test('a cache that is put back brings nothing back, and loses the name', () => {
  const machine = wellUsedMachine();
  const copy = join(tempFolder(), 'copy');
  const cache = join(machine.home, 'cache/summaries-5.json.gz');
  cpSync(cache, copy);
  eraseRecord(machine, 'Benedikt');
  const record = readRecord(machine);
  cpSync(copy, cache);
  expect(readRecord(machine)).toEqual(record);
  expect(filesMatching(machine.home, /"benedikt"/i)).toEqual([]);
});

test('so does one that holds a single game which is gone', () => {
  const machine = testMachine();
  playPlan(machine, planOf(machine, 'solo', Array(40).fill('hi'), { players: ['Zed'] }), 'h', {
    type: 'end',
  });
  readHistory(machine);
  const [cache] = filesMatching(machine.home, /^cache.*Zed/);
  const bytes = machine.folder.readBytes(cache);
  eraseRecord(machine, 'Zed');
  writeFileSync(join(machine.home, cache), bytes);
  expect([readHistory(machine), filesMatching(machine.home, /Zed/)]).toEqual([[], []]);
});

test('a duel goes once all its players have, whatever the computer is called', () => {
  const machine = testMachine();
  win(machine, planOf(machine, 'duel', ['hi']));
  win(
    machine,
    planOf(machine, 'duel', ['hi'], { players: ['Ben', 'Computer'], origin: { computer: 'easy' } }),
  );
  eraseRecord(machine, 'Ana');
  expect(readStatistics(machine).duel.headToHead).toEqual([
    { player: 'Ben', opponent: '(erased)', won: 0, lost: 1, drawn: 0 },
  ]);
  eraseRecord(machine, 'Ben');
  expect(filesMatching(machine.home, /jsonl/)).toEqual([]);
});

test('an earlier copy of a finished game, merged from another computer, is not resumed but is erased', () => {
  const [machine, other] = [testMachine(), tempFolder()];
  const match = playPlan(machine, planOf(machine, 'solo', ['hi']), 'h');
  cpSync(machine.home, other, { recursive: true });
  playOn(match, 'i');
  cpSync(other, machine.home, { recursive: true });
  expect([readStatistics(machine).solo.won, latestUnfinished(machine.folder)]).toEqual([1, undefined]);
  eraseRecord(machine, 'Ana');
  expect(filesMatching(machine.home, /Ana/)).toEqual([]);
});

test('a name that release 1.1 left in a shared duel goes when the duel is first read', () => {
  const machine = machineWith(['saved-v2'], NOW, { 'cache/summaries-2.json.gz': gzipSync('["Ben"]') });
  const [file] = filesMatching(machine.home, /"erased":\[1\]/);
  expect(machine.folder.read(file)).toContain('"Ben"');
  const history = readHistory(machine);
  expect(machine.folder.read(file)).not.toContain('"Ben"');
  expect(filesMatching(machine.home, /^cache.*Ben/)).toEqual([]);
  expect([readHistory(machine), machine.warnings]).toEqual([history, []]);
});

test('erasing everything leaves the lists, the other settings and what is not the game’s', () => {
  const machine = wellUsedMachine();
  for (const name of ['lists/a.txt', 'cache/theirs', 'rooms/plan.pdf']) machine.folder.write(name, 'kept');
  eraseRecord(machine);
  expect(filesMatching(machine.home, /\b(ana|benedikta?|cara|dev)\b|jsonl/i)).toEqual([]);
  expect(filesMatching(machine.home, /kept/)).toHaveLength(3);
  expect(readdirSync(join(machine.home, 'settings'))).toContain('words.json');
});

test('a damaged copy can be erased when no game is left', () => {
  const machine = testMachine(tempFolder({ 'finished/a.jsonl': '{"players":["Ana"' }));
  expect(readRecord(machine).canErase).toBe(true);
  eraseRecord(machine);
  expect([filesMatching(machine.home, /Ana/), readRecord(machine).canErase]).toEqual([[], false]);
});
