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
import { openRoom, playAt } from '../support/hosting.ts';
import { planOf, playOn, playPlan, testMachine, win } from '../support/machine.ts';
import { END, NEXT, START } from '../support/room.ts';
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
  // A game that loses a name is given a new ID.
  const asText = JSON.stringify(reports, (key, value) =>
    value instanceof Map ? [...value] : key === 'id' ? '' : value,
  );
  return {
    reports: JSON.parse(asText),
    solo,
    daily,
    duel: { ...duel, headToHead: ['won', 'lost', 'drawn'].map(sum) },
  };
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
  const cache = join(machine.home, 'cache');
  cpSync(cache, copy, { recursive: true });
  eraseRecord(machine, 'Benedikt');
  const record = readRecord(machine);
  cpSync(copy, cache, { recursive: true });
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

async function roomOf(options) {
  const host = await openRoom({ watch: true, ...options });
  const [ben, cara] = ['Ben', 'Cara'].map((name) => host.join(name));
  host.play(START);
  return { ...host, ben, cara, leftIn: (pattern) => filesMatching(host.machine.home, pattern) };
}

test('a clue that the player typed goes, and their word stays for the others', async () => {
  const { machine, ben, cara, play, close, leftIn } = await roomOf({ game: 'race', 'own-words': true });
  playAt(ben, { type: 'set-word', word: 'dog', clue: 'mine is called Rex' });
  playAt(cara, ...'dog');
  play(END);
  await close();
  expect(leftIn(/Rex/)).toHaveLength(1);
  eraseRecord(machine, 'Ben');
  expect(leftIn(/Rex|Ben/)).toEqual([]);
  expect(readHistory(machine)).toMatchObject([{ players: ['Cara'], words: [{ word: 'DOG', wonOn: 3 }] }]);
});

test('so do their later answers, in a test that goes on in another window', async () => {
  const words = [
    ['island', 'a'],
    ['colour', 'b'],
  ];
  const { machine, ben, cara, play, leftIn } = await roomOf({ game: 'test', words, watch: undefined });
  playAt(ben, 'eyeland');
  eraseRecord(testMachine(machine.home), 'Ben');
  play(NEXT);
  playAt(ben, 'kuller');
  playAt(cara, 'colour');
  expect(leftIn(/eyeland|kuller/)).toEqual([]);
  play(END);
  expect(readHistory(machine)).toMatchObject([{ players: ['Cara'], paper: [{}, { mark: 'right' }] }]);
});

test.each(['duel', 'race', 'practice', 'test'])(
  'in a %s, no file keeps the name of a guest who is renamed, or removed with their work',
  async (game) => {
    const watch = game === 'duel' || game === 'race' || undefined;
    const { machine, room, ben, cara, leftIn } = await roomOf({
      game,
      watch,
      words: Array(40).fill(['book', 'a']),
    });
    playAt(ben, 'b');
    playAt(cara, 'o');
    readHistory(machine);
    room.host.send({ type: 'rename', name: 'Ben', to: 'Dev' });
    expect([leftIn(/Ben/), leftIn(/Dev/).length > 1]).toEqual([[], true]);
    room.host.send({ type: 'remove', name: 'Cara', erases: true });
    expect([leftIn(/Cara/), machine.warnings]).toEqual([[], []]);
  },
);
