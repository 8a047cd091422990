import { writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import ssh2 from 'ssh2';
import { game, newFolder, PROMPT, timeBareNode } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';
import { Screen } from './terminal.ts';

const ROUNDS = 5;
const [PLAYERS, WATCHERS] = [6, 10];
const [FULL, STALLED] = ['16 screens', '16 screens, one stalled'];
/** Every guess is a hit, so the first player keeps the turn. */
const LETTERS = 'abcdefghijkl';
const samples = new Samples();
const file = join(newFolder(), 'word.txt');
writeFileSync(file, `${LETTERS}z\n`);

type Guest = { readonly screen: Screen; readonly socket: Socket };

async function guestOf(port: number, code: string, name: string): Promise<Guest> {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).on('error', () => {});
  const client = new ssh2.Client().on('error', () => {});
  await new Promise<void>((resolve) => client.on('ready', resolve).connect({ sock: socket, username: code }));
  const channel = await new Promise<ssh2.ClientChannel>((resolve) =>
    client.shell({ term: 'xterm-256color', cols: 80, rows: 24 }, (_, opened) => resolve(opened)),
  );
  const screen = new Screen((keys) => channel.write(keys));
  channel.setEncoding('utf8').on('data', (text: string) => screen.take(text));
  await screen.until(/Your name:/);
  await screen.press(`${name}\r`).until(/you|turn/);
  return { screen, socket };
}

/** From Enter on the first screen until the last one shows the move. */
async function timeGuesses(name: string, [player, ...others]: readonly Screen[]): Promise<void> {
  if (!player) return;
  for (const letter of LETTERS) {
    await player.press(letter).until(new RegExp(`letter: ${letter}`));
    await delay(200);
    const screens = [...others.map((screen) => screen.press('')), player.press('\r')];
    const move = new RegExp(`${letter.toUpperCase()} is in the word`);
    samples.add(name, Math.max(...(await Promise.all(screens.map((screen) => screen.until(move))))));
  }
}

async function timeHosting(name: string): Promise<void> {
  const host = game(['host', file, '--seats', `${PLAYERS}`, '--listen', '127.0.0.1', '--port', '0']);
  await host.until(/@127/);
  const [, port, code = ''] = /ssh -p (\d+) ([a-z-]+)@/.exec(host.output) ?? [];
  const guests: Guest[] = [];
  for (let count = 1; count < PLAYERS + WATCHERS; count++)
    guests.push(await guestOf(Number(port), code, `Guest ${count}`));
  await host.until(PROMPT);
  const reading = name === STALLED ? guests.slice(1) : guests;
  if (name === STALLED) guests[0]?.socket.pause();
  await timeGuesses(name, [host, ...reading.map(({ screen }) => screen)]);
  samples.add(`${name}, memory`, host.peakMegabytes);
  for (const { socket } of guests) socket.destroy();
  await host.stop();
}

for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  const local = game(['duel', file, ...[...'ABCDEF'].flatMap((name) => ['--player', name])]);
  await local.until(PROMPT);
  await timeGuesses('a local guess', [local]);
  await local.stop();
  await timeHosting(FULL);
  await timeHosting(STALLED);
}

console.log(
  [
    TABLE_HEAD,
    samples.row(FULL, 'ms', 'a local guess', 16),
    samples.row(STALLED, 'ms', FULL, 1.1),
    samples.row(`${FULL}, memory`, 'MB', 'bare Node, memory', 4),
  ].join('\n'),
);
