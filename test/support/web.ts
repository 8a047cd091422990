import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { placeOf } from '../../source/match/snapshot.ts';
import { Gate } from '../../source/remote/gate.ts';
import { WEB_LIMITS } from '../../source/remote/web/limits.ts';
import { openWebServer } from '../../source/remote/web/server.ts';
import { pageFiles } from '../../source/storage/page.ts';
import { ROOT } from './files.ts';

export const CODE = 'maple-otter-river';
export const LOCALES = [...pageFiles(ROOT).keys()].flatMap((name) => /^(\w+)\.html$/.exec(name)?.[1] ?? []);
export const AT_THE_DOOR = { title: 'Race', screen: { type: 'name' }, actions: [], position: 'door' };

/** A link with no room behind it: the test says what it shows, and reads what it was sent. */
function fakeLink(first, answer) {
  const listeners = new Set();
  let snapshot = first;
  const link = {
    sent: [],
    hasLeft: false,
    snapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    show(changes) {
      snapshot = { ...snapshot, ...changes };
      for (const listener of listeners) listener();
    },
    send(intent) {
      link.sent.push(intent);
      answer?.(intent, link);
    },
    deliver({ place, intent }) {
      const counts = intent.type === 'join' || place === placeOf(intent, snapshot);
      if (counts) link.send(intent);
      return counts;
    },
    leave() {
      link.hasLeft = true;
    },
  };
  return link;
}

/** The real server on loopback, in front of fake links. */
export async function serveFakes({ first = () => AT_THE_DOOR, answer, limits, ...options } = {}) {
  const links = [];
  const entrance = () => links[links.push(fakeLink(first(), answer)) - 1];
  const usual = { root: ROOT, port: 0, address: '127.0.0.1', isPortFixed: false, gate: new Gate(CODE) };
  const server = await openWebServer({ ...usual, entrance, ...options }, { ...WEB_LIMITS, ...limits });
  onTestFinished(server.close);
  return { ...server, code: CODE, links };
}

/** A socket such as the page opens. `ended` gives the code that it closed with. */
export async function socketOf({ port }, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`, {
    origin: `http://127.0.0.1:${port}`,
    ...options,
  });
  onTestFinished(() => socket.terminate());
  const reports = [];
  socket.on('error', () => {}).on('message', (data) => reports.push(JSON.parse(data)));
  const ended = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const snapshot = () => reports.findLast((report) => report.snapshot)?.snapshot;
  const send = (message) => socket.send(JSON.stringify(message));
  async function ask(intent, place = placeOf(intent, snapshot())) {
    const id = crypto.randomUUID();
    send({ id, place, intent });
    await expect.poll(() => reports.some(({ counted = {} }) => id in counted)).toBe(true);
    return snapshot();
  }
  return { socket, reports, ended, snapshot, send, ask };
}

/** The same, once the code has been taken. */
export async function visitorOf(host, options) {
  const visitor = await socketOf(host, options);
  visitor.send({ code: host.code });
  await expect.poll(visitor.snapshot).toBeDefined();
  return visitor;
}
