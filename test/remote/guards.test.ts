import { statSync, writeFileSync } from 'node:fs';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { codeWords, newJoinCode } from '../../source/remote/join-code.ts';
import { hostKeyIn } from '../../source/remote/ssh/host-key.ts';
import { ROOT } from '../support/files.ts';
import { guestOf, hostHere, LOOPBACK, logIn, presentIn, socketTo } from '../support/hosting.ts';
import { ENTER } from '../support/keys.ts';
import { testMachine } from '../support/machine.ts';

const window = { cols: 80, rows: 24 };

/** A game in play. `goesOn` shows that its guest has lost nothing. */
async function gameInPlay(limits) {
  const host = await hostHere({ limits });
  const ben = await guestOf(host, 'Ben');
  const goesOn = () => {
    host.guess('b');
    return ben.shows('Ana guesses B.');
  };
  return { host, goesOn };
}

test('a code is three built-in words, and new each time', () => {
  const codes = Array.from({ length: 5 }, () => newJoinCode(ROOT));
  expect(new Set(codes).size).toBe(5);
  for (const code of codes)
    expect(code.split('-').map((word) => codeWords(ROOT).includes(word))).toEqual([true, true, true]);
  expect(codeWords(ROOT).length ** 3).toBeGreaterThan(2 ** 30);
});

test('only the whole code lets a guest in, in either letter case', async () => {
  const host = await hostHere();
  for (const code of ['root', host.code.slice(0, -1), `${host.code}s`])
    await expect(logIn({ ...host, code })).rejects.toThrow('authentication');
  await logIn({ ...host, code: host.code.toUpperCase() });
});

test('the host key is kept, for its owner alone, and replaced if it is damaged', () => {
  const { folder, warnings } = testMachine();
  const key = hostKeyIn(folder);
  expect(key.fingerprint).toMatch(/^SHA256:[\w+/]{43}$/);
  expect(hostKeyIn(folder)).toEqual(key);
  expect(statSync(folder.pathTo('host-key')).mode & 0o777).toBe(0o600);
  writeFileSync(folder.pathTo('host-key'), key.privateKey.slice(0, 100));
  expect(hostKeyIn(folder).fingerprint).toMatch(/^SHA256:/);
  expect(warnings).toEqual([expect.stringContaining('damaged')]);
});

test.each([
  ['a command', () => ['exec', 'echo hello']],
  ['SFTP', () => ['sftp']],
  ['another subsystem', () => ['subsys', 'netconf']],
  ['forwarding out', ({ port }) => ['forwardOut', LOOPBACK, 1, LOOPBACK, port]],
  ['forwarding in', () => ['forwardIn', LOOPBACK, 0]],
])('%s is refused', async (_, request) => {
  const { host, goesOn } = await gameInPlay();
  await expect((await logIn(host)).ask(...request(host))).rejects.toThrow(/Unable to|open failure/);
  await goesOn();
});

test('a connection has one shell', async () => {
  const guest = await guestOf(await hostHere());
  await expect(guest.ask('shell', false)).rejects.toThrow('open failure');
});

test.each([
  ['timeToLogIn', async (host) => (await socketTo(host)).resume().ended],
  ['timeToOpenShell', async (host) => (await logIn(host)).socket.ended],
  ['timeToGiveName', async (host) => (await guestOf(host)).shows('No name was given in time')],
])('whoever outstays %s is dropped', async (limit, isDropped) => {
  const { host, goesOn } = await gameInPlay();
  Object.assign(host.limits, { timeToLogIn: 1e6, timeToOpenShell: 1e6, timeToGiveName: 1e6, [limit]: 100 });
  await isDropped(host);
  await goesOn();
});

test('connections that never log in crowd out only each other', async () => {
  const { host, goesOn } = await gameInPlay({ strangers: 2 });
  const oldest = await socketTo(host);
  await socketTo(host);
  await guestOf(host, 'Cara');
  await oldest.resume().ended;
  await goesOn();
});

test('however many wait at the door, the newest gets in and nobody seated is put out', async () => {
  const { host, goesOn } = await gameInPlay({ atTheDoor: 1 });
  const idle = await guestOf(host);
  await guestOf(host, 'Cara');
  await idle.shows('Too many people are joining');
  await goesOn();
});

test.each([
  ['lines', {}, '\n'.repeat(2000)],
  ['text', {}, 'x'.repeat(40_000)],
  ['keys', { window }, ENTER.repeat(2000)],
])('a flood of %s costs only its own connection', async (_, options, flood) => {
  const { host, goesOn } = await gameInPlay();
  const flooder = await guestOf(host, 'Cara', options);
  flooder.type(flood);
  expect(await flooder.exited).toBe(1);
  expect(flooder.output()).toContain('too much input');
  await goesOn();
});

test('rubbish, before or after logging in, costs only its own connection', async () => {
  const { host, goesOn } = await gameInPlay();
  const sockets = [(await socketTo(host)).resume(), (await guestOf(host, 'Cara')).socket];
  for (const socket of sockets) socket.write(Buffer.alloc(300_000, 'SSH-2.0-rubbish\r\n\xff'));
  await Promise.all(sockets.map(({ ended }) => ended));
  await goesOn();
});

test('traffic past the limit ends a connection, even if none of it is typed', async () => {
  const { host, goesOn } = await gameInPlay();
  const flooder = await guestOf(host, 'Cara', { window });
  for (let count = 0; count < 6000; count++) flooder.channel.setWindow(24, 80, 0, 0);
  await flooder.socket.ended;
  await goesOn();
});

test('log-in attempts on one connection are limited', async () => {
  const socket = await socketTo(await hostHere());
  let attempts = 0;
  const authHandler = () => ++attempts < 50 && { type: 'password', username: 'not-the-code', password: 'x' };
  new ssh2.Client().on('error', () => {}).connect({ sock: socket, username: 'not-the-code', authHandler });
  await socket.ended;
  expect(attempts).toBe(13);
});

test('a long line is cut short', async () => {
  const { host } = await gameInPlay();
  const other = await guestOf(host);
  other.type(`${'x'.repeat(5000)}\n`);
  expect(await other.shows('too long')).toMatch(/: x{1000}\n/);
});

test('a guest who takes no output is dropped before it piles up', async () => {
  const limits = { keepAlive: 1e6, keys: 1e6, text: 1e6 };
  const host = await hostHere({ limits, words: ['x'.repeat(80)] });
  const stalled = await guestOf(host, 'Ben', { env: { WORDGUESS_SCREEN_READER: '1' } });
  stalled.channel.pause();
  stalled.type('/board\n'.repeat(6000));
  await expect.poll(() => presentIn(host)).toEqual(['Ana']);
});

test('a guest who stalls holds nobody up, and is dropped', async () => {
  const { host, goesOn } = await gameInPlay({ keepAlive: 500 });
  const stalled = await guestOf(host, 'Cara', { window });
  stalled.socket.pause();
  await goesOn();
  await expect.poll(() => presentIn(host)).toEqual(['Ana', 'Ben']);
});

test('closing tells every guest, gives their terminal back, and stops listening', async () => {
  const host = await hostHere();
  const guests = [await guestOf(host, 'Ben', { window }), await guestOf(host, 'Cara'), await guestOf(host)];
  await host.close();
  for (const guest of guests) {
    expect(await guest.exited).toBe(0);
    expect(guest.output()).toMatch(/The host has closed the game\..*\r?\n$/);
  }
  expect(guests[0].output()).toMatch(/\[\?1000h.*\[\?1000l.*\[\?1049l.*The host has closed/s);
  await expect(socketTo(host)).rejects.toThrow('ECONNREFUSED');
});
