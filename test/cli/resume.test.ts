import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { host } from '../../source/setup/hosting.ts';
import { menuOf } from '../../source/setup/menu.ts';
import { savedTestsIn } from '../../source/setup/saved-tests.ts';
import { eraseRecord } from '../../source/setup/statistics.ts';
import { readHistory } from '../../source/storage/history.ts';
import { saveRoom, storedRooms } from '../../source/storage/rooms.ts';
import { wordFile } from '../support/files.ts';
import { guestOf, invitationIn, LOOPBACK, ON_LOOPBACK, openRoom, playAt } from '../support/hosting.ts';
import { ENTER } from '../support/keys.ts';
import { testMachine } from '../support/machine.ts';
import { piped } from '../support/piped.ts';
import { START } from '../support/room.ts';
import { inTerminal } from '../support/terminal.ts';

/** Opens a room in a process of its own, and begins its game with one guest. */
async function windowOn(home, game, ...flags) {
  const window = inTerminal(
    ['host', wordFile('book: read it'), '--game', game, '--plain', ...flags, ...ON_LOOPBACK],
    { home },
  );
  const invitation = invitationIn(await window.shows(/@127\.0\.0\.1/));
  const ben = await guestOf(invitation, 'Ben');
  await window.shows('Ben');
  if (game !== 'duel') window.type(`/start${ENTER}`);
  await ben.shows(game === 'duel' ? 'Score' : 'read it');
  return { ...window, ...invitation };
}

test('a live room is refused, and the one whose host is gone is opened, though it is older', async () => {
  const machine = testMachine();
  const { home } = machine;
  const crashed = await windowOn(home, 'test');
  const live = await windowOn(home, 'duel');
  const refusal = piped(['host', '--resume', '--port', '0'], '', { home });
  expect([refusal.status, refusal.stderr]).toEqual([
    1,
    expect.stringContaining(`${live.code} is still open`),
  ]);
  expect(menuOf(machine).map(({ id }) => id)).not.toContain('continue');
  const [paper] = savedTestsIn(
    machine,
    readHistory(machine).filter(({ mode }) => mode === 'test'),
  );
  expect(paper.open).toThrow('testIsLive');

  crashed.signal('SIGKILL');
  await crashed.exited;
  await inTerminal(['host', '--resume', '--plain', '--port', '0'], { home }).shows(`${crashed.code}@`);
});

async function leftRoom(machine, code, time) {
  const { join, play, close } = await openRoom({ machine, game: 'race', watch: true });
  const [ben] = ['Ben', code].map((name) => join(name));
  play(START);
  playAt(ben, 'b');
  await close();
  const { id, room } = storedRooms(machine.folder).find((one) =>
    one.room.members.some(({ name }) => name === code),
  );
  // Its process ID now belongs to another program, which is not listening on its port.
  const options = { ...room.options, 'web-port': ['0'], listen: [LOOPBACK] };
  saveRoom(machine.folder, id, { ...room, code, options, pid: process.ppid });
  for (const file of [`rooms/${id}.json`, `playing/${room.games[0]}.jsonl`])
    utimesSync(machine.folder.pathTo(file), time, time);
}

test('each of several rooms can be chosen, and erasing a player keeps their order', async () => {
  const machine = testMachine();
  await leftRoom(machine, 'older', 1e9);
  await leftRoom(machine, 'newer', 1e9 + 60);
  eraseRecord(machine, 'older');
  const serve = async ({ code }) => ({ invitation: { code, port: 1, webPort: 2 }, close() {} });
  const { form } = await host({ ...machine, serve }, { command: 'host', resume: true });
  const [{ options }] = form.rows({});
  expect(options.map(({ label }) => label)).toEqual([
    expect.stringMatching(/^Race, 2001-09-0\d, 2 guests, newer$/),
    expect.stringMatching(/1 guest, older$/),
  ]);
  expect((await form.submit({ room: options[1].value })).invitation.code).toBe('older');
  const script = await host({ ...machine, serve, records: false }, { command: 'host', resume: true });
  expect(script.type).toBe('room');
});
