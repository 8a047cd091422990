import { writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import ssh2 from 'ssh2';
import { game, newFolder, PROMPT, timeBareNode } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';
import { type Run, Screen } from './terminal.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const [RACERS, PLAYERS, WATCHERS] = [30, 6, 10];
const RACE = `${RACERS} racers`;
const [DUEL, STALLED] = ['A duel on 16 screens', 'A duel on 16 screens, one stalled'];
const [LOCAL, REDRAWN] = ['a local guess', 'screens redrawn'];
/** Every guess in the duel is a hit, so the first player keeps the turn. */
const LETTERS = 'abcdefghijkl';
const RACE_WORDS = ['planet', 'garden', 'silver', 'rocket'];
const MISSES = 'qzxj';
/** Milliseconds between a racer's guesses, and between a letter and its Enter. */
const [GUESS_GAP, KEY_GAP] = [1000, 200];

const samples = new Samples();
const duelFile = fileOf([`${LETTERS}z`]);
const raceFile = fileOf(RACE_WORDS.map((word, place) => `${word}: number ${place}`));

type Guest = { readonly screen: Screen; readonly socket: Socket };

function fileOf(words: readonly string[]): string {
  const file = join(newFolder(), 'words.txt');
  writeFileSync(file, `${words.join('\n')}\n`);
  return file;
}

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
  await screen.press(`${name}\r`).until(/Your key is/);
  return { screen, socket };
}

/** Opens a room with so many guests for as long as `play` takes, and notes the host's memory. */
async function inRoom(
  name: string,
  args: string[],
  guestCount: number,
  play: (host: Run, guests: Guest[]) => Promise<void>,
): Promise<void> {
  const host = game(['host', ...args, '--listen', '127.0.0.1', '--port', '0']);
  await host.until(/@127/);
  const [, port, code = ''] = /ssh -p (\d+) ([a-z-]+)@/.exec(host.output) ?? [];
  const guests: Guest[] = [];
  for (let count = 1; count <= guestCount; count++)
    guests.push(await guestOf(Number(port), code, `Guest ${count}`));
  await play(host, guests);
  samples.add(`${name}, memory`, host.peakMegabytes);
  for (const { socket } of guests) socket.destroy();
  await host.stop();
}

/** From Enter on the first screen until the last one shows the move. */
async function timeDuel(name: string, player: Screen, others: readonly Screen[] = []): Promise<void> {
  await player.until(PROMPT);
  for (const letter of LETTERS) {
    await player.press(letter).until(new RegExp(`letter: ${letter}`));
    await delay(KEY_GAP);
    const screens = [...others.map((screen) => screen.press('')), player.press('\r')];
    const move = new RegExp(`${letter.toUpperCase()} is in the word`);
    samples.add(name, Math.max(...(await Promise.all(screens.map((screen) => screen.until(move))))));
  }
}

/** Racers miss up to four times, so that some are done and watching while others still guess. */
async function runFor(word: string, screen: Screen, place: number): Promise<number[]> {
  const start = performance.now() + Math.random() * GUESS_GAP;
  const times: number[] = [];
  for (const [turn, letter] of [...MISSES.slice(place % (MISSES.length + 1)), ...word].entries()) {
    await delay(Math.max(0, start + turn * GUESS_GAP - performance.now()));
    screen.press(letter);
    await delay(KEY_GAP);
    const verdict = new RegExp(`${letter.toUpperCase()} (is )?in the word|You found it|The word was`);
    times.push(await screen.press('\r').until(verdict));
  }
  return times;
}

/** The host moves on, and every racer gets the word. Its clue says which it is. */
async function startWord(host: Run, screens: readonly Screen[]): Promise<string> {
  const prompts = screens.map((screen) => screen.press('').until(PROMPT));
  host.press('\r');
  await Promise.all(prompts);
  return RACE_WORDS[Number(/Clue: number (\d)/.exec(screens[0]?.output ?? '')?.[1])] ?? '';
}

async function timeRace(host: Run, guests: readonly Guest[]): Promise<void> {
  const screens = guests.map(({ screen }) => screen);
  const times: number[] = [];
  for (let count = 1; count < RACE_WORDS.length; count++) {
    const word = await startWord(host, screens);
    times.push(...(await Promise.all(screens.map((screen, place) => runFor(word, screen, place)))).flat());
    await host.until(/The word was/);
  }
  times.sort((one, other) => one - other);
  samples.add(`${RACE}, half of guesses`, times[Math.floor(times.length / 2)] ?? Number.NaN);
  samples.add(`${RACE}, 95% of guesses`, times[Math.floor(times.length * 0.95)] ?? Number.NaN);

  // At the last word only one racer guesses.
  await startWord(host, screens);
  await delay(GUESS_GAP);
  for (const screen of screens) screen.press('');
  await screens[0]?.press('e\r').until(/E is in the word/);
  await delay(2 * GUESS_GAP);
  samples.add(REDRAWN, screens.filter(({ output }) => output !== '').length);
}

for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  const local = game(['duel', duelFile, ...[...'ABCDEF'].flatMap((name) => ['--player', name])]);
  await timeDuel(LOCAL, local);
  await local.stop();
  await inRoom(RACE, [raceFile, '--game', 'race', '--watch', '--clues'], RACERS, timeRace);
  for (const name of [DUEL, STALLED]) {
    await inRoom(name, [duelFile, '--seats', `${PLAYERS}`], PLAYERS + WATCHERS - 1, (host, guests) => {
      if (name === STALLED) guests[0]?.socket.pause();
      const reading = guests.filter(({ socket }) => !socket.isPaused()).map(({ screen }) => screen);
      return timeDuel(name, host, reading);
    });
  }
}

console.log(
  [
    TABLE_HEAD,
    samples.row(`${RACE}, half of guesses`, 'ms', LOCAL),
    samples.row(`${RACE}, 95% of guesses`, 'ms', LOCAL, 8),
    samples.row(`${RACE}, memory`, 'MB', 'bare Node, memory', 5),
    samples.row(DUEL, 'ms', LOCAL, 16),
    samples.row(STALLED, 'ms', DUEL, 1.1),
    samples.row(`${DUEL}, memory`, 'MB', 'bare Node, memory', 4),
    `\nOne guess redraws ${samples.median(REDRAWN)} of the ${RACE}' screens.`,
  ].join('\n'),
);
