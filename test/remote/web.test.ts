import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { Problem, problemText } from '../../source/messages/problem.ts';
import { WRONG_CODE } from '../../source/page/protocol.ts';
import { Gate } from '../../source/remote/gate.ts';
import { AT_THE_DOOR, CODE, LOCALES, serveFakes, socketOf, visitorOf } from '../support/web.ts';

const GUESS = { type: 'guess', text: 'a' };
const GONE = { screen: { type: 'gone', reason: 'closed', lines: ['Goodbye.'] } };
const inRoom = () => ({ ...AT_THE_DOOR, room: { people: [] } });

/** Unlike `fetch`, it sends the path as it is written. */
async function get({ port }, path, options = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body };
}

async function bareSocket({ port }) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  const ended = new Promise((resolve) => socket.resume().on('close', resolve));
  await once(socket, 'connect');
  return { socket, ended };
}

describe('files', () => {
  test('the page is the same at the bare address, the right code and a wrong one', async () => {
    const host = await serveFakes();
    const { body } = await get(host, '/');
    expect(String(body)).toContain('<script defer src="/page.js">');
    for (const path of [`/${CODE}`, '/Some-other-words/', `/${CODE}?from=camera`])
      expect(await get(host, path)).toMatchObject({ status: 200, body });
  });

  test('everything else is 404', async () => {
    const host = await serveFakes();
    const paths = ['/program.js', '/../program.js', '/%2e%2e/cli.js', '/page.js/', '//page.js', '/socket'];
    for (const path of [...paths, '/index.html', '/maple-otter', `/${CODE}/page.js`, '/constructor'])
      expect([path, (await get(host, path)).status]).toEqual([path, 404]);
    expect((await get(host, '/', { method: 'POST' })).status).toBe(404);
  });

  test('the page may load nothing from elsewhere, run nothing inline and send no referrer', async () => {
    const host = await serveFakes();
    const { headers } = await get(host, `/${CODE}`);
    expect(headers['referrer-policy']).toBe('no-referrer');
    const policy = headers['content-security-policy'].split('; ');
    expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
    expect(policy.filter((rule) => !/^[a-z-]+ '(none|self)'$/.test(rule))).toEqual([
      `connect-src 'self' ws://127.0.0.1:${host.port}`,
    ]);
  });

  test.each(['x; script-src *', '*', 'one two', "'unsafe-inline'"])(
    'the policy does not take %s for a host',
    async (name) => {
      const { headers } = await get(await serveFakes(), '/', { headers: { Host: name } });
      expect(headers['content-security-policy']).toContain("; connect-src 'self'; base-uri");
    },
  );

  test.each(LOCALES)('the whole page in %s is at most 100 kB as it is sent', async (locale) => {
    const host = await serveFakes();
    let size = 0;
    for (const path of ['/', '/page.js', `/${locale}.js`, '/page.css', '/icon.svg']) {
      const { body } = await get(host, path, { headers: { 'Accept-Encoding': 'gzip, deflate' } });
      expect(gunzipSync(body).equals((await get(host, path)).body)).toBe(true);
      size += body.length;
    }
    expect(size).toBeLessThanOrEqual(100_000);
  });
});

describe('the port', () => {
  test('one that is taken gives way to a free one', async () => {
    const { port } = await serveFakes();
    const other = await serveFakes({ port });
    expect(other.port).not.toBe(port);
    expect((await get(other, '/')).status).toBe(200);
  });

  test('one that was asked for does not', async () => {
    const { port } = await serveFakes();
    const error = await serveFakes({ port, isPortFixed: true }).catch((error) => error);
    expect(error).toBeInstanceOf(Problem);
    expect(problemText(error.facts, en)).toContain(`Port ${port} is in use. Choose another with --web-port`);
  });
});

describe('the door', () => {
  test.each(['http://elsewhere.test', 'http://127.0.0.1:1', 'null', undefined])(
    'a socket with the Origin %s is refused',
    async (origin) => {
      await expect(socketOf(await serveFakes(), { origin })).rejects.toThrow('403');
    },
  );

  test('a wrong code is told so, and sees nothing', async () => {
    const host = await serveFakes();
    const stranger = await socketOf(host);
    stranger.send({ code: 'maple-otter-rover' });
    expect(await stranger.ended).toBe(WRONG_CODE);
    expect([stranger.reports, host.links]).toEqual([[], []]);
  });

  test('a code waits at the gate with every other try from its address, and a socket has one try', async () => {
    const gate = new Gate(CODE, { wrongCodes: 1, forgiveness: 60_000 });
    const host = await serveFakes({ gate, limits: { heartbeat: 10 } });
    await gate.check('127.0.0.1', 'a try over ssh');
    const waiting = await socketOf(host);
    waiting.send({ code: CODE });
    await expect.poll(() => waiting.reports.length).toBeGreaterThan(3);
    waiting.send({ code: CODE });
    await waiting.ended;
    expect(host.links).toEqual([]);
  });

  test('whoever sends no code, or no request, runs out of time', async () => {
    const host = await serveFakes({ limits: { timeToGiveCode: 500 } });
    const visitor = await visitorOf(host);
    await Promise.all([(await socketOf(host)).ended, (await bareSocket(host)).ended]);
    await visitor.ask(GUESS);
    expect(host.links[0].sent).toEqual([GUESS]);
  });

  test('a crowd of idle connections pushes out its own oldest, and nobody in the room', async () => {
    const host = await serveFakes({ first: inRoom, limits: { strangers: 2 } });
    const guest = await visitorOf(host);
    const oldest = await bareSocket(host);
    await bareSocket(host);
    await visitorOf(host);
    await oldest.ended;
    await guest.ask(GUESS);
    expect(host.links[0].sent).toEqual([GUESS]);
  });
});

describe('a guest', () => {
  test('a delivery is answered, with the snapshot that it led to', async () => {
    const host = await serveFakes({ answer: (_, link) => link.show({ position: 'further' }) });
    const guest = await visitorOf(host);
    await guest.ask(GUESS, 'door');
    await guest.ask(GUESS, 'door');
    expect(host.links[0].sent).toEqual([GUESS]);
    const [first, second] = guest.reports.slice(1);
    expect([first.snapshot.position, second.snapshot]).toEqual(['further', undefined]);
    expect([first, second].flatMap(({ counted }) => Object.values(counted))).toEqual([true, false]);
  });

  const asking = (intent) => JSON.stringify({ id: '1', place: 'door', intent });
  test.each([
    ['text that is not JSON', 'hello'],
    ['null', 'null'],
    ['bytes', Buffer.from(asking(GUESS))],
    ['a second code', JSON.stringify({ code: CODE })],
    ['a guess that is not text', asking({ type: 'guess', text: ['a'] })],
    ['a field too many', asking({ ...GUESS, player: 1 })],
    ['what only the host may do', asking({ type: 'remove', name: 'Ana' })],
    ['a long text', asking({ type: 'guess', text: 'a'.repeat(501) })],
    ['a large message', asking(GUESS) + ' '.repeat(9000)],
  ])('who sends %s loses only their own connection', async (_, message) => {
    const host = await serveFakes();
    const [rude, polite] = [await visitorOf(host), await visitorOf(host)];
    rude.socket.send(message);
    rude.socket.send(asking(GUESS));
    await expect.poll(() => host.links[0].hasLeft).toBe(true);
    await polite.ask(GUESS);
    expect(host.links.map(({ sent }) => sent)).toEqual([[], [GUESS]]);
  });

  test.each([
    ['requests', 400, (socket) => socket.send(asking(GUESS))],
    ['pings', 2000, (socket) => socket.ping('x'.repeat(100))],
  ])('who floods with %s loses only their own connection', async (_, count, send) => {
    const host = await serveFakes();
    const [rude, polite] = [await visitorOf(host), await visitorOf(host)];
    for (let sent = 0; sent < count; sent++) send(rude.socket);
    await rude.ended;
    await polite.ask(GUESS);
    expect(host.links[0].sent.length).toBeLessThanOrEqual(300);
    expect(host.links[1].sent).toEqual([GUESS]);
  });

  test('who answers no ping is dropped, while an idle one stays', async () => {
    const host = await serveFakes({ limits: { heartbeat: 20, silence: 1000 } });
    await visitorOf(host);
    await (await visitorOf(host, { autoPong: false })).ended;
    await expect.poll(() => host.links.map(({ hasLeft }) => hasLeft)).toEqual([false, true]);
  });

  test('who stops reading is not queued for, and then gets the latest snapshot', async () => {
    const host = await serveFakes();
    const guest = await visitorOf(host);
    guest.socket.pause();
    for (let position = 1; position <= 200; position++) {
      host.links[0].show({ position, title: 'x'.repeat(400_000) });
      await new Promise(setImmediate);
    }
    guest.socket.resume();
    await expect.poll(() => guest.snapshot().position).toBe(200);
    expect(guest.reports.length).toBeLessThan(100);
  });

  test('who is gone is told why before the socket closes', async () => {
    const host = await serveFakes();
    const guest = await visitorOf(host);
    host.links[0].show(GONE);
    await guest.ended;
    expect(guest.snapshot()).toMatchObject(GONE);
  });

  test('closing lets the last snapshots arrive, and does not wait for ever', async () => {
    const host = await serveFakes({ limits: { timeToSayGoodbye: 200 } });
    const [guest, stalled] = [await visitorOf(host), await visitorOf(host)];
    stalled.socket.pause();
    await bareSocket(host);
    for (const link of host.links) link.show(GONE);
    await host.close();
    await guest.ended;
    expect(guest.snapshot()).toMatchObject(GONE);
  });
});
