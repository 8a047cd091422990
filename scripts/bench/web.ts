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
const nameOf = (size: [number, number]): string => `${GUESTS} pages in a race, at ${size.join('×')}`;
/** A guess a second from each guest. The word is long enough to allow them all, and is never finished. */
const LETTERS = 'abcdeuvwxy';
const samples = new Samples();
const file = join(newFolder(), 'word.txt');
writeFileSync(file, 'abcdefghiz\n');

/** What a page does, without the drawing. */
class Guest {
  readonly socket: WebSocket;
  /** Unread until it is needed, so that a hundred guests leave the cores to the host. */
  #latest = '{}';
  #id = 0;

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

  /** Gives the milliseconds until the answer. */
  ask(intent: Intent): Promise<number> {
    const { snapshot } = this;
    const request = JSON.stringify({
      id: `${++this.#id}`,
      place: snapshot && placeOf(intent, snapshot),
      intent,
    });
    const since = performance.now();
    this.socket.send(request);
    return new Promise((resolve, reject) => {
      AbortSignal.timeout(GIVE_UP_AFTER).onabort = reject;
      const hear = (data: Buffer): void => {
        if (!data.includes('"counted":', -40)) return;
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

async function timeRace(size: [number, number]): Promise<void> {
  const flags = ['--game', 'race', '--watch', '--listen', '127.0.0.1', '--port', '0'];
  const host = game(['host', file, ...flags], newFolder(), size);
  await host.until(/http:\/\/\S+\/\w+-\w+-\w+\s/);
  const [, address = '', code = ''] = /http:\/\/([\d.:]+)\/([a-z-]+)/.exec(host.output) ?? [];
  const guests: Guest[] = [];
  while (guests.length < GUESTS) {
    const guest = new Guest(address, code);
    await guest.until('name');
    await guest.ask({ type: 'join', name: `Guest ${guests.push(guest)}` });
  }
  host.press('\r');
  const times = (await Promise.all(guests.map(race))).flat().sort((one, other) => one - other);
  samples.add(`${nameOf(size)}, 95% of guesses`, times[Math.floor(times.length * 0.95)] ?? Number.NaN);
  samples.add(`${nameOf(size)}, memory`, host.peakMegabytes);
  for (const { socket } of guests) socket.terminate();
  await host.stop();
}

for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  const local = game(['duel', file]);
  await local.until(/Enter a letter:/);
  await timeKeys(samples, 'a local guess', local);
  await local.stop();
  for (const size of SIZES) await timeRace(size);
}

console.log(
  [
    TABLE_HEAD,
    ...SIZES.flatMap((size) => [
      samples.row(`${nameOf(size)}, 95% of guesses`, 'ms', 'a local guess, Enter to frame', 3),
      samples.row(`${nameOf(size)}, memory`, 'MB', 'bare Node, memory', 4),
    ]),
  ].join('\n'),
);
