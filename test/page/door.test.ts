import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { addressOf, browserTest, newPhone, openPage } from '../support/browser.ts';
import { scan } from '../support/camera.ts';
import { LOOPBACK, ON_LOOPBACK } from '../support/hosting.ts';
import { inTerminal } from '../support/terminal.ts';
import { hostOf } from './hosts.ts';

const raceHost = () => hostOf('planet\n', '--game', 'race', '--watch');

browserTest("the lobby's QR code leads to a seat, from a dark or a light terminal", async () => {
  const host = inTerminal(['host', '--game', 'race', '--watch', ...ON_LOOPBACK]);
  const [address] = /http:\S+/.exec(await host.shows(/Open: +http:\S+ *\n/));
  for (const paper of [0, 255]) await expect.poll(() => scan(host.emulator, paper)).toBe(address);
  const { port, pathname } = new URL(address);
  const ben = await (await openPage({ port, code: pathname.slice(1) })).join('Ben');
  await host.shows('Ben');
  host.type('\r');
  await ben.shows('guesses left');
});

browserTest('the bare address asks for the three words, and a locked room says so', async () => {
  const host = await raceHost();
  const guest = await openPage({ ...host, code: '' });
  const give = async (words) => {
    await guest.page.getByLabel('The three words').fill(words);
    await guest.tap('Continue');
  };
  await give('two words');
  await guest.shows('Type all three words');
  await give('these are mistaken');
  await guest.shows("Those are not this game's words");
  expect(guest.received).toEqual([]);
  await give(` ${host.code.toUpperCase().replaceAll('-', ' ')} `);
  host.enter('/lock');
  await host.shows(/locked/);
  await guest.join('Ben');
  await guest.shows('The host has locked the room');
});

/** Runs in a page. Sends the code and then the messages, and says how far its socket got before it was closed. */
function visit([{ port, code }, messages]) {
  const socket = new WebSocket(`ws://game.test:${port}/socket`);
  let outcome = 'refused';
  socket.onopen = () => socket.send(JSON.stringify({ code }));
  socket.onmessage = () => {
    outcome = 'dropped';
    for (const message of messages.splice(0)) socket.send(message);
  };
  return new Promise((resolve) => socket.addEventListener('close', () => resolve(outcome)));
}

browserTest('another site, other paths, rubbish and a flood are refused, and the game goes on', async () => {
  const host = await raceHost();
  const ben = await (await openPage(host)).join('Ben');
  const door = { port: host.port, code: host.code };
  const other = await (await newPhone()).newPage();
  expect((await other.goto(addressOf({ ...door, code: 'program.js' }))).status()).toBe(404);

  await other.goto(addressOf({ ...door, code: '' }));
  const request = JSON.stringify({ id: '1', place: '', intent: { type: 'back' } });
  for (const messages of [['rubbish'], [request.padEnd(9000)], Array(400).fill(request)])
    expect(await other.evaluate(visit, [door, messages])).toBe('dropped');

  await other.goto(await otherSite());
  expect(await other.evaluate(visit, [door, ['rubbish']])).toBe('refused');

  await ben.shows('You are in!');
  host.enter('/start');
  await ben.tap('P');
  await ben.shows('9 guesses left');
});

async function otherSite() {
  const server = createServer((_, response) => response.end('Another site'));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, LOOPBACK), 'listening');
  return addressOf({ port: server.address().port, code: '' });
}
