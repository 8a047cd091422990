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
  /** The host key is kept here. */
  readonly folder: DataFolder;
  readonly gate: Gate;
  /** Each visitor's dialogue is given this catalog. */
  readonly messages: Messages;
  readonly welcome: (visitor: Visitor) => void;
};

export type SshServer = {
  readonly port: number;
  /** This is the host key's fingerprint, as ssh prints it. */
  readonly fingerprint: string;
  /** Stops listening, and resolves once every visitor has been dismissed or has run out of time for that. */
  close(): Promise<void>;
};

/** A connection first gives the code, and then opens a shell. */
type Phase = 'logging-in' | 'opening-shell' | 'in-shell';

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
  const phases = new Map<Socket, Phase>();
  const visitors = new WeakMap<Socket, Visitor>();
  const socketsAt = (...wanted: Phase[]): Socket[] =>
    [...phases].flatMap(([socket, phase]) => (wanted.includes(phase) && !socket.destroyed ? socket : []));

  /** The newest is never the one to go, since it may hold the key to a seat. */
  function limitUnseated(): void {
    const waiting = socketsAt('opening-shell', 'in-shell').filter((socket) => {
      const visitor = visitors.get(socket);
      return !visitor?.isSeated && !visitor?.gone.aborted;
    });
    const oldest = waiting.length >= limits.atTheDoor ? oldestOfTheMost(waiting) : undefined;
    const visitor = oldest && visitors.get(oldest);
    if (visitor) visitor.refuse({ code: 'tooManyJoining' });
    else oldest?.destroy();
  }

  listener.on('connection', (socket) => {
    const strangers = socketsAt('logging-in');
    if (strangers.length >= limits.strangers) oldestOfTheMost(strangers)?.destroy();
    let deadline: NodeJS.Timeout | undefined;
    const reach = (phase: Phase, time?: number): void => {
      clearTimeout(deadline);
      if (socket.destroyed) return;
      phases.set(socket, phase);
      if (time !== undefined) deadline = setTimeout(() => socket.destroy(), time);
    };
    reach('logging-in', limits.timeToLogIn);
    const closed = new AbortController();
    socket.on('close', () => {
      clearTimeout(deadline);
      phases.delete(socket);
      closed.abort();
    });

    /** Time spent in the gate's queue is not held against a guest. */
    async function checkCode(code: string): Promise<boolean> {
      reach('logging-in');
      const isRight = await gate.check(socket.remoteAddress, code, closed.signal);
      reach('logging-in', limits.timeToLogIn);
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
        limitUnseated();
        reach('opening-shell', limits.timeToOpenShell);
        const visitor = await awaitShell(client, socket, limits, messages);
        visitors.set(socket, visitor);
        reach('in-shell');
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
      const drop = (...dropped: Phase[]): void => {
        for (const socket of socketsAt(...dropped)) socket.destroy();
      };
      drop('logging-in', 'opening-shell');
      const deadline = setTimeout(() => drop('in-shell'), limits.timeToSayGoodbye);
      await new Promise((resolve) => listener.close(resolve));
      clearTimeout(deadline);
    },
  };
}
