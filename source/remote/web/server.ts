import { createServer, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Entrance } from '../../match/snapshot.ts';
import { SOCKET_PATH, WRONG_CODE } from '../../page/protocol.ts';
import { listenAt } from '../addresses.ts';
import { Allowance, oldestOfTheMost } from '../floods.ts';
import type { Gate } from '../gate.ts';
import { servePage } from './files.ts';
import { WebGuest } from './guest.ts';
import { WEB_LIMITS, type WebLimits } from './limits.ts';
import { greetingIn } from './parse.ts';

export type WebOptions = {
  /** The package's folder. */
  readonly root: URL;
  readonly port: number;
  readonly address?: string;
  /** Unless it is, any free port stands in for one that is taken. */
  readonly isPortFixed: boolean;
  readonly gate: Gate;
  readonly entrance: Entrance;
};

export type WebServer = {
  readonly port: number;
  /** Stops listening, and resolves once every page has had its last snapshot or has run out of time for that. */
  close(): Promise<void>;
};

type Peer = { readonly deadline: NodeJS.Timeout; guest?: WebGuest };

/** Serves the page to anyone, and lets those who send the join code over its socket through the entrance. */
export async function openWebServer(
  { root, port, address, isPortFixed, gate, entrance }: WebOptions,
  limits: WebLimits = WEB_LIMITS,
): Promise<WebServer> {
  const listener = createServer(servePage(root));
  const upgrader = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.message });
  const connections = new Map<Socket, Peer>();

  listener.on('connection', (socket) => {
    const strangers = [...connections].flatMap(([other, { guest }]) =>
      guest?.isInRoom || other.destroyed ? [] : other,
    );
    if (strangers.length >= limits.strangers) oldestOfTheMost(strangers)?.destroy();
    const deadline = setTimeout(() => socket.destroy(), limits.timeToGiveCode);
    connections.set(socket, { deadline });
    socket.on('close', () => {
      clearTimeout(deadline);
      connections.delete(socket);
    });
  });

  listener.on('upgrade', (request, _, head) => {
    const { socket } = request;
    const refusal = refusalOf(request);
    if (refusal) {
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return;
    }
    upgrader.handleUpgrade(request, socket, head, (page) => {
      watch(page, socket, limits);
      receive(page, socket);
    });
  });

  function receive(page: WebSocket, socket: Socket): void {
    const connection = connections.get(socket);
    if (!connection) return;
    const allowance = new Allowance(limits.messages, limits.inputPeriod);
    const ended = new AbortController();
    let hasGreeted = false;

    const greet = (message: string): boolean => {
      const greeting = hasGreeted ? undefined : greetingIn(message);
      if (!greeting) return false;
      hasGreeted = true;
      clearTimeout(connection.deadline);
      void gate.check(socket.remoteAddress, greeting.code, ended.signal).then((isRight) => {
        if (socket.destroyed || page.readyState !== page.OPEN) return;
        if (isRight) connection.guest = new WebGuest(page, entrance({ hasFullScreen: true }));
        else page.close(WRONG_CODE);
      });
      return true;
    };

    page.on('close', () => ended.abort());
    page.on('message', (data, isBinary) => {
      // What was read along with a last message still arrives here.
      if (page.readyState !== page.OPEN) return;
      const isWelcome =
        !isBinary && allowance.spend(1) && (connection.guest?.take(String(data)) ?? greet(String(data)));
      if (!isWelcome) page.terminate();
    });
  }

  const listen = (wanted: number): Promise<number> =>
    listenAt(listener, { port: wanted, address }, '--web-port');

  return {
    port: await (isPortFixed ? listen(port) : listen(port).catch(() => listen(0))),
    async close() {
      const closed = new Promise((resolve) => listener.close(resolve));
      for (const [socket, { guest }] of connections) {
        if (guest) guest.dismiss();
        else socket.destroy();
      }
      const deadline = setTimeout(() => {
        for (const socket of connections.keys()) socket.destroy();
      }, limits.timeToSayGoodbye);
      await closed;
      clearTimeout(deadline);
    },
  };
}

/** Any site that a guest has open can ask for a socket here, and the browser then names that site. */
function refusalOf({ url, headers: { host, origin } }: IncomingMessage): string | undefined {
  if (url !== SOCKET_PATH) return '404 Not Found';
  return host !== undefined && origin === `http://${host}` ? undefined : '403 Forbidden';
}

/** Drops a page that floods, stalls or falls silent, as a locked phone does without closing its socket. */
function watch(page: WebSocket, socket: Socket, limits: WebLimits): void {
  const traffic = new Allowance(limits.traffic, limits.inputPeriod);
  const silence = setTimeout(() => page.terminate(), limits.silence);
  const heartbeat = setInterval(() => {
    page.ping();
    page.send('{}');
  }, limits.heartbeat);
  socket.on('data', ({ length }) => {
    if (!traffic.spend(length) || page.bufferedAmount > limits.backlog) page.terminate();
  });
  page.on('pong', () => silence.refresh());
  page.on('error', () => page.terminate());
  page.on('close', () => {
    clearTimeout(silence);
    clearInterval(heartbeat);
  });
}
