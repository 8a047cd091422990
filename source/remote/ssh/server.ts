import { createServer, type Socket } from 'node:net';
import ssh2 from 'ssh2';
import type { Messages } from '../../messages/catalog.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { type Endpoint, listenAt } from '../addresses.ts';
import { Allowance, oldestOfTheMost } from '../floods.ts';
import type { Gate } from '../gate.ts';
import { hostKeyIn } from './host-key.ts';
import { LIMITS, type Limits } from './limits.ts';
import { awaitShell, type Visitor } from './visitor.ts';

export type SshOptions = Endpoint & {
  /** Where the host key is kept. */
  readonly folder: DataFolder;
  readonly gate: Gate;
  /** Each visitor's dialogue is given this catalog. */
  readonly messages: Messages;
  readonly welcome: (visitor: Visitor) => void;
};

export type SshServer = {
  readonly port: number;
  /** Of the host key, as ssh prints it. */
  readonly fingerprint: string;
  /** Stops listening, and resolves once every visitor has been dismissed or has run out of time for that. */
  close(): Promise<void>;
};

/** A stranger has yet to give the code, and a caller has yet to open a shell. */
type Stage = 'stranger' | 'caller' | 'visitor';

/** The larger key exchanges would let a stranger keep the host busy, and compression would swell input. */
const ALGORITHMS: ssh2.Algorithms = {
  // Dropbear guesses at the first, and ssh2 discards a guessed packet even if it is right. So it must be wrong.
  kex: ['curve25519-sha256@libssh.org', 'curve25519-sha256', 'ecdh-sha2-nistp256'],
  compress: ['none'],
};

/** Lets in whoever gives the join code as their user name, and hands each one's shell to `welcome`. */
export async function openSshServer(
  { folder, gate, messages, welcome, ...endpoint }: SshOptions,
  limits: Limits = LIMITS,
): Promise<SshServer> {
  const listener = createServer({ noDelay: true });
  const port = await listenAt(listener, endpoint);
  const { privateKey, fingerprint } = hostKeyIn(folder);
  const config = { hostKeys: [privateKey], algorithms: ALGORITHMS, keepaliveInterval: limits.keepAlive };
  const stages = new Map<Socket, Stage>();
  const visitors = new WeakMap<Socket, Visitor>();
  const socketsAt = (...wanted: Stage[]): Socket[] =>
    [...stages].flatMap(([socket, stage]) => (wanted.includes(stage) && !socket.destroyed ? socket : []));

  /** The newest is never the one to go, since it may hold the key to a seat. */
  function makeRoomAtTheDoor(): void {
    const waiting = socketsAt('caller', 'visitor').filter((socket) => {
      const visitor = visitors.get(socket);
      return !visitor?.isSeated && !visitor?.gone.aborted;
    });
    const oldest = waiting.length >= limits.atTheDoor ? oldestOfTheMost(waiting) : undefined;
    const visitor = oldest && visitors.get(oldest);
    if (visitor) visitor.refuse({ code: 'tooManyJoining' });
    else oldest?.destroy();
  }

  listener.on('connection', (socket) => {
    const strangers = socketsAt('stranger');
    if (strangers.length >= limits.strangers) oldestOfTheMost(strangers)?.destroy();
    let deadline: NodeJS.Timeout | undefined;
    const reach = (stage: Stage, time?: number): void => {
      clearTimeout(deadline);
      if (socket.destroyed) return;
      stages.set(socket, stage);
      if (time !== undefined) deadline = setTimeout(() => socket.destroy(), time);
    };
    reach('stranger', limits.timeToLogIn);
    const closed = new AbortController();
    socket.on('close', () => {
      clearTimeout(deadline);
      stages.delete(socket);
      closed.abort();
    });

    /** Time spent in the gate's queue is not held against a guest. */
    async function checkCode(code: string): Promise<boolean> {
      reach('stranger');
      const isRight = await gate.check(socket.remoteAddress, code, closed.signal);
      reach('stranger', limits.timeToLogIn);
      return isRight;
    }

    // ssh2 does not say which socket a client came by, so each socket has a server of its own.
    new ssh2.Server(config, (client) => {
      // After some errors, such as a keep-alive that goes unanswered, ssh2 leaves the socket open.
      client.on('error', () => socket.destroy());
      let requests = 0;
      let verdict: Promise<boolean> | undefined;
      client.on('authentication', async (request) => {
        if (++requests > limits.requests) return socket.destroy();
        // ssh2 holds a client to its first user name, so offering each of its keys is one try.
        verdict ??= checkCode(request.username);
        // With any other method left, ssh would ask for a password.
        return (await verdict) ? request.accept() : request.reject(['publickey']);
      });
      client.on('ready', async () => {
        makeRoomAtTheDoor();
        reach('caller', limits.timeToOpenShell);
        const visitor = await awaitShell(client, socket, limits, messages);
        visitors.set(socket, visitor);
        reach('visitor');
        welcome(visitor);
      });
    }).injectSocket(socket);

    const traffic = new Allowance(limits.traffic, limits.inputPeriod);
    socket.on('data', ({ length }) => {
      if (!traffic.spend(length) || socket.writableLength > limits.backlog) socket.destroy();
    });
  });

  return {
    port,
    fingerprint,
    async close() {
      const drop = (...dropped: Stage[]): void => {
        for (const socket of socketsAt(...dropped)) socket.destroy();
      };
      drop('stranger', 'caller');
      const deadline = setTimeout(() => drop('visitor'), limits.timeToSayGoodbye);
      await new Promise((resolve) => listener.close(resolve));
      clearTimeout(deadline);
    },
  };
}
