import { createServer, type Socket } from 'node:net';
import ssh2, { type Connection } from 'ssh2';
import type { Invitation } from '../messages/hosting.ts';
import type { Endpoint } from '../setup/hosting.ts';
import type { Machine } from '../storage/machine.ts';
import { addressesFor, listenAt } from './addresses.ts';
import { hostKeyIn, isJoinCode, newJoinCode } from './credentials.ts';
import { Allowance, LIMITS, type Limits } from './limits.ts';
import { awaitShell, type Visitor } from './visitor.ts';

export type SshServer = {
  readonly invitation: Invitation;
  /** Stops listening, and resolves once every visitor has been dismissed or has run out of time for that. */
  close(): Promise<void>;
};

/** A stranger has yet to give the code, and a caller has yet to open a shell. */
type Stage = 'stranger' | 'caller' | 'visitor';

/** The larger key exchanges would let a stranger keep the host busy, and compression would swell input. */
const ALGORITHMS: ssh2.Algorithms = {
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  compress: ['none'],
};
const MOST_ADDRESSES_REMEMBERED = 1000;

/** Lets in whoever gives the join code as their user name, and hands each one's shell to `welcome`. */
export async function openServer(
  { root, folder }: Machine,
  endpoint: Endpoint,
  welcome: (visitor: Visitor) => void,
  limits: Limits = LIMITS,
): Promise<SshServer> {
  const listener = createServer({ noDelay: true });
  const port = await listenAt(listener, endpoint);
  const code = newJoinCode(root);
  const { privateKey, fingerprint } = hostKeyIn(folder);
  const config = { hostKeys: [privateKey], algorithms: ALGORITHMS, keepaliveInterval: limits.keepAlive };
  const stages = new Map<Socket, Stage>();
  const wrongCodes = new Map<string | undefined, Allowance>();
  const socketsAt = (...wanted: Stage[]): Socket[] =>
    [...stages].flatMap(([socket, stage]) => (wanted.includes(stage) && !socket.destroyed ? socket : []));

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
    socket.on('close', () => {
      clearTimeout(deadline);
      stages.delete(socket);
    });

    // ssh2 does not say which socket a client came by, so each socket has a server of its own.
    new ssh2.Server(config, (client) => {
      // After some errors, such as a keep-alive that goes unanswered, ssh2 leaves the socket open.
      client.on('error', () => socket.destroy());
      checkCode(client, socket);
      client.on('ready', async () => {
        const isFull = socketsAt('caller', 'visitor').length >= limits.guests;
        reach('caller', limits.timeToOpenShell);
        const visitor = await awaitShell(client, socket, limits);
        if (isFull) return visitor.dismiss([`This game is full: ${limits.guests} people are connected.`], 1);
        reach('visitor');
        welcome(visitor);
      });
    }).injectSocket(socket);

    const traffic = new Allowance(limits.traffic, limits.inputPeriod);
    socket.on('data', ({ length }) => {
      if (!traffic.spend(length) || socket.writableLength > limits.backlog) socket.destroy();
    });
  });

  /** Wrong codes slow an address down but never shut it out, since a whole class may share one. */
  function checkCode(client: Connection, socket: Socket): void {
    let requests = 0;
    client.on('authentication', (request) => {
      if (++requests > limits.requests) return socket.destroy();
      const isRight = isJoinCode(code, request.username);
      // With any other method left, ssh would ask for a password.
      const answer = (): void => (isRight ? request.accept() : request.reject(['publickey']));
      // A client keeps its user name while it offers each of its keys, and that is one try.
      if (requests > 1 || isWithinAllowance(socket.remoteAddress, isRight)) return answer();
      const delay = setTimeout(answer, limits.penalty);
      socket.on('close', () => clearTimeout(delay));
    });
  }

  function isWithinAllowance(address: string | undefined, isRight: boolean): boolean {
    if (wrongCodes.size > MOST_ADDRESSES_REMEMBERED) wrongCodes.clear();
    const allowance = wrongCodes.get(address) ?? new Allowance(limits.wrongCodes, limits.wrongCodePeriod);
    wrongCodes.set(address, allowance);
    return allowance.spend(isRight ? 0 : 1);
  }

  return {
    invitation: { code, port, addresses: addressesFor(endpoint.address), fingerprint },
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

/** Whoever opens connections and never logs in then crowds out only their own. */
function oldestOfTheMost(sockets: readonly Socket[]): Socket | undefined {
  const company = ({ remoteAddress }: Socket): number =>
    sockets.filter((other) => other.remoteAddress === remoteAddress).length;
  return sockets.reduce((chosen, socket) => (company(socket) > company(chosen) ? socket : chosen));
}
