import { readdirSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { gamesOf } from '../../source/progress/summary.ts';
import { withStatuses } from '../../source/setup/menu.ts';
import { History, readHistory } from '../../source/storage/history.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import { testMachine } from '../support/machine.ts';
import { AGAIN, END, NEXT, START, screenOf } from '../support/room.ts';

const ANIMALS = [
  ['otter', 'swims'],
  ['robin', 'sings'],
];
const FRUIT = [['lemon', 'sour']];

async function lesson(machine, date, words) {
  machine.setClock(`${date}T12:00:00`);
  const host = await openRoom({ machine, game: 'practice', words });
  const [ben, cara] = ['Ben', 'Cara'].map((name) => host.join(name));
  return { ...host, ben, cara };
}

/** Ben misses "robin" in January. The lessons of the next two months are on another list. */
async function classWithHistory() {
  const machine = testMachine();
  for (const [date, words] of [
    ['2026-01-15', ANIMALS],
    ['2026-02-15', FRUIT],
    ['2026-03-15', FRUIT],
  ]) {
    const { ben, play, close } = await lesson(machine, date, words);
    play(START);
    playAt(ben, words[0][0], NEXT, 'wrong');
    play(END);
    await close();
  }
  readHistory(machine);
  return machine;
}

const filesRead = (spy) => spy.mock.calls.map(([name]) => name);

test('a lesson reads only the months that have its words, and then only its own games', async () => {
  const machine = await classWithHistory();
  const [read, list] = ['readBytes', 'list'].map((method) => vi.spyOn(machine.folder, method));
  const { ben, play, room } = await lesson(machine, '2026-04-15', ANIMALS);
  play(START);
  expect(screenOf(ben).clue).toBe('sings');
  expect(filesRead(read).filter((name) => /2026(01|02).*games/.test(name))).toEqual([
    expect.stringContaining('202601'),
  ]);

  for (const spy of [read, list]) spy.mockClear();
  playAt(ben, 'robin', NEXT, 'wrong', END);
  room.host.send({ type: 'remove', name: 'Cara', erases: true });
  playAt(ben, AGAIN);
  expect(screenOf(ben).clue).toBe('swims');
  expect(filesRead(read).filter((name) => !name.includes('/202604'))).toEqual([]);
  expect(list).not.toHaveBeenCalledWith('finished');
  expect(readdirSync(machine.folder.pathTo('cache')).join()).toMatch(/202601.*202602/);
});

test("the menu reads none of the pupils' games", async () => {
  const machine = await classWithHistory();
  const read = vi.spyOn(machine.folder, 'readBytes');
  await withStatuses(machine, []);
  expect(filesRead(read).filter((name) => /2026(01|02)/.test(name) && !name.includes('outline'))).toEqual([]);
});

test('the history is the same from the cache, from any part of it and from the games', async () => {
  const machine = await classWithHistory();
  const history = readHistory(machine);
  expect(history).toHaveLength(6);
  for (const name of readdirSync(machine.folder.pathTo('cache'))) {
    rmSync(machine.folder.pathTo(`cache/${name}`));
    expect(readHistory(machine)).toEqual(history);
  }
});

test("one player's games are the same from the cache, from a damaged one and from none", async () => {
  const machine = await classWithHistory();
  const { folder } = machine;
  const plain = (games) => JSON.parse(JSON.stringify(games));
  const bens = plain(gamesOf(readHistory(machine), 'Ben'));
  const read = () => plain(new History(machine).gamesOf('BEN'));
  expect(bens).toHaveLength(3);
  expect(read()).toEqual(bens);
  for (const name of folder.list('cache')) if (name.includes('games')) folder.write(`cache/${name}`, 'cut');
  expect(read()).toEqual(bens);
  rmSync(folder.pathTo('cache'), { recursive: true });
  expect(read()).toEqual(bens);
});
