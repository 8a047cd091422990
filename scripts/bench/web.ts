import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { type Intent, placeOf, type Snapshot } from '../../source/match/snapshot.ts';
import { type HostMessage, SOCKET_PATH } from '../../source/page/protocol.ts';
import { game, newFolder, timeBareNode, timeKeys } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';

const ROUNDS = 3;
const GUESTS = 100;
const GIVE_UP_AFTER = 60_000;
/** The host's terminal. A large one shows every player, and so takes longer to draw. */
const SIZES: [number, number][] = [
  [80, 24],
  [200, 55],
];
const GAMES = {
  race: { flags: ['--watch'], timed: 'guesses', play: race },
  test: { flags: [], timed: 'entered answers', play: sitTest },
};
const CASES = (['race', 'test'] as const).flatMap((kind) =>
  SIZES.map((size) => ({
    kind,
    size,
    ...GAMES[kind],
    name: `${GUESTS} pages in a ${kind}, at ${size.join('×')}`,
  })),
);
/** A guess a second from each guest. The word is long enough to allow them all, and is never finished. */
const LETTERS = 'abcdeuvwxy';
const TYPING_PAUSE = 200;
const ANSWERS = 5;
const samples = new Samples();
const file = join(newFolder(), 'word.txt');
writeFileSync(file, 'abcdefghiz\n');

/** What a page does, without the drawing. */
class Guest {
  readonly socket: WebSocket;
  /** Unread until it is needed, so that a hundred guests leave the cores to the host. */
  #latest = '{}';

  constructor(host: string, code: string) {
    this.socket = new WebSocket(`ws://${host}${SOCKET_PATH}`, { origin: `http://${host}` });
    this.socket.on('open', () => this.socket.send(JSON.stringify({ code })));
    this.socket.on('message', (data: Buffer) => {
      if (data.includes('"snapshot"')) this.#latest = String(data);
    });
  }

  get snapshot(): Snapshot | undefined {
    const { snapshot }: HostMessage = JSON.parse(this.#latest);
    return snapshot;
  }

  async until(screen: Snapshot['screen']['type']): Promise<void> {
    const signal = AbortSignal.timeout(GIVE_UP_AFTER);
    while (this.snapshot?.screen.type !== screen) await once(this.socket, 'message', { signal });
  }

  /** Gives the delivery's ID. */
  send(intent: Intent, place: string): string {
    const id = randomBytes(8).toString('hex');
    this.socket.send(JSON.stringify({ id, place, intent }));
    return id;
  }

  /** Gives the milliseconds until the answer. */
  ask(intent: Intent): Promise<number> {
    const { snapshot } = this;
    const since = performance.now();
    const answer = `"${this.send(intent, snapshot ? placeOf(intent, snapshot) : '')}":`;
    return new Promise((resolve, reject) => {
      AbortSignal.timeout(GIVE_UP_AFTER).onabort = reject;
      const hear = (data: Buffer): void => {
        if (!data.includes(answer, -100)) return;
        this.socket.off('message', hear);
        resolve(performance.now() - since);
      };
      this.socket.on('message', hear);
    });
  }
}

async function race(guest: Guest, place: number): Promise<number[]> {
  await guest.until('race');
  await delay(1000 + (1000 * place) / GUESTS);
  const times: number[] = [];
  for (const text of LETTERS)
    times.push((await Promise.all([guest.ask({ type: 'guess', text }), delay(1000)]))[0]);
  const screen = guest.snapshot?.screen;
  if (screen?.type !== 'race' || screen.own?.guessesUsed !== LETTERS.length)
    throw new Error('A guess was lost');
  return times;
}

/** Each letter sends the box. The guests begin at different times, so that every Enter comes amid the others' typing. */
async function sitTest(guest: Guest, place: number): Promise<number[]> {
  await guest.until('spelling');
  const position = guest.snapshot?.position ?? '';
  await delay(1000 + (TYPING_PAUSE * (LETTERS.length + 1) * place) / GUESTS);
  const times: number[] = [];
  while (times.length < ANSWERS) {
    for (let length = 1; length <= LETTERS.length; length++) {
      guest.send({ type: 'write', word: 1, text: LETTERS.slice(0, length), isEntered: false }, position);
      await delay(TYPING_PAUSE);
    }
    const entered = guest.ask({ type: 'write', word: 1, text: LETTERS, isEntered: true });
    times.push((await Promise.all([entered, delay(TYPING_PAUSE)]))[0]);
  }
  const screen = guest.snapshot?.screen;
  if (screen?.type !== 'spelling' || !screen.sheet?.answers[0]?.isEntered)
    throw new Error('An answer was lost');
  return times;
}

async function time({ kind, size, flags, timed, play, name }: (typeof CASES)[number]): Promise<void> {
  const where = ['--listen', '127.0.0.1', '--port', '0'];
  const host = game(['host', file, '--game', kind, ...flags, ...where], newFolder(), size);
  await host.until(/http:\/\/\S+\/\w+-\w+-\w+\s/);
  const [, address = '', code = ''] = /http:\/\/([\d.:]+)\/([a-z-]+)/.exec(host.output) ?? [];
  const guests: Guest[] = [];
  while (guests.length < GUESTS) {
    const guest = new Guest(address, code);
    await guest.until('name');
    await guest.ask({ type: 'join', name: `Guest ${guests.push(guest)}` });
  }
  host.press('\r');
  const times = (await Promise.all(guests.map(play))).flat().sort((one, other) => one - other);
  samples.add(`${name}, 95% of ${timed}`, times[Math.floor(times.length * 0.95)] ?? Number.NaN);
  samples.add(`${name}, memory`, host.peakMegabytes);
  for (const { socket } of guests) socket.terminate();
  await host.stop();
}

for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  const local = game(['duel', file]);
  await local.until(/Enter a letter:/);
  await timeKeys(samples, 'a local guess', local);
  await local.stop();
  for (const one of CASES) await time(one);
}

console.log(
  [
    TABLE_HEAD,
    ...CASES.flatMap(({ name, timed }) => [
      samples.row(`${name}, 95% of ${timed}`, 'ms', 'a local guess, Enter to frame', 3),
      samples.row(`${name}, memory`, 'MB', 'bare Node, memory', 4),
    ]),
  ].join('\n'),
);
