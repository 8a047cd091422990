import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect as connectSocket } from 'node:net';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import ssh2 from 'ssh2';
import { expect, onTestFinished } from 'vitest';
import { welcome } from '../../source/cli/serve.ts';
import { Gate } from '../../source/remote/gate.ts';
import { LIMITS } from '../../source/remote/ssh/limits.ts';
import { openSshServer } from '../../source/remote/ssh/server.ts';
import { host } from '../../source/setup/hosting.ts';
import { flagsOf, requestFrom } from '../../source/setup/request.ts';
import { ROOT, tempFolder, wordFile } from './files.ts';
import { actionOf } from './games.ts';
import { testMachine } from './machine.ts';
import { inTerminal } from './terminal.ts';

export const LOOPBACK = '127.0.0.1';
export const ON_LOOPBACK = ['--listen', LOOPBACK, '--port', '0'];
const CODE = 'maple-otter-river';

/** Sends what a step says. A string is a typed entry, and anything else an intent. */
export function playAt(link, ...steps) {
  for (const step of steps) link.send(actionOf(step));
  return link.snapshot();
}

/** Options are flags, as in `{ game: 'race', clues: true }`. A word is a string, or `[word, clue]`. */
export function hostRequest({ words, ...flags }) {
  const rows = words?.map((item) => [item].flat()).map(([word, clue = '']) => `"${word}","${clue}"`);
  const argument = rows && wordFile(['word,clue', ...rows].join('\n'), 'words.csv');
  return requestFrom('host', flagsOf({ argument, ...flags }), ROOT);
}

/**
 * What `host` opens with these options, reached by links alone unless a way to `serve` it is given.
 * Ana is at the host's keyboard, where the game has a seat for her.
 */
export async function openRoom({ machine, frontEnd = 'plain', serve = serveNowhere, ...options } = {}) {
  const isSeated = !options.watch && !options.resume && !['practice', 'test'].includes(options.game);
  const request = hostRequest({
    words: options.resume || options['own-words'] || options.pack ? undefined : ['book'],
    player: isSeated ? ['Ana'] : undefined,
    ...options,
  });
  const own = { ...(machine ?? testMachine()), frontEnd, serve };
  const visit = await host(own, request);
  if (visit.type !== 'room') throw new Error(visit.lines.join(' '));
  onTestFinished(visit.close);
  const { room } = visit;
  /** A guest's link, at the door if no name is given. */
  function join(name, { key, hasFullScreen = false } = {}) {
    const link = room.enter({ hasFullScreen });
    if (name !== undefined) link.send({ type: 'join', name, key });
    return link;
  }
  const play = (...steps) => playAt(room.host, ...steps);
  const guess = (letters) => play(...letters);
  return { ...visit.invitation, machine: own, visit, room, join, play, guess, close: visit.close };
}

async function serveNowhere({ code = CODE, port, webPort = port + 1, address = LOOPBACK }, _, onClose) {
  let isClosed = false;
  async function close() {
    if (!isClosed) onClose();
    isClosed = true;
  }
  return { invitation: { code, port, webPort, fingerprint: 'SHA256:none', addresses: [address] }, close };
}

/** The same, behind a real ssh server in this process. Its `limits` can be changed while it runs. */
export async function hostHere({ limits, machine = testMachine(), ...options } = {}) {
  const ownLimits = { ...LIMITS, ...limits };
  async function serve(listening, entrance, onClose) {
    const { invitation, close } = await serveNowhere(listening, entrance, onClose);
    const door = { gate: new Gate(invitation.code), welcome: (visitor) => welcome(entrance, visitor) };
    const ssh = await openSshServer(
      { port: 0, address: LOOPBACK, folder: machine.folder, messages: machine.messages, ...door },
      ownLimits,
    );
    return {
      invitation: { ...invitation, port: ssh.port, fingerprint: ssh.fingerprint },
      close: () => Promise.all([close(), ssh.close()]),
    };
  }
  return { ...(await openRoom({ machine, serve, ...options })), limits: ownLimits };
}

/** The names of those who are connected, as the host was last told. */
export function presentIn({ room }) {
  return room.host.snapshot().room.people.flatMap(({ name, isAway }) => (isAway ? [] : name));
}

export function invitationIn(screen) {
  const [, port, code] = /ssh -p (\d+) ([a-z-]+)@127\.0\.0\.1/.exec(screen);
  return { port: Number(port), code };
}

/** A bare connection, whose `ended` resolves however it closes. */
export async function socketTo({ port }) {
  const socket = connectSocket(port, LOOPBACK).on('error', () => {});
  onTestFinished(() => socket.destroy());
  socket.ended = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'connect');
  return socket;
}

/** An ssh2 client that has logged in. */
export async function logIn(host) {
  const socket = await socketTo(host);
  const client = new ssh2.Client().on('error', () => {});
  await once(client.connect({ sock: socket, username: host.code }), 'ready');
  const ask = (request, ...args) =>
    new Promise((resolve, reject) =>
      client[request](...args, (error, answer) => (error ? reject(error) : resolve(answer))),
    );
  return { client, socket, ask };
}

/** A guest with a shell: plain, or on an emulated terminal if `window` is given. */
export async function guestOf(host, name, { window, env = {} } = {}) {
  const connection = await logIn(host);
  const channel = await connection.ask('shell', window ? { term: 'xterm-256color', ...window } : false, {
    env,
  });
  const emulator = window && new xterm.Terminal({ cols: 400, rows: 120, allowProposedApi: true });
  let output = '';
  channel.setEncoding('utf8').on('data', (text) => {
    output += text;
    emulator?.write(text);
  });
  const rowAt = (_, y) => emulator.buffer.active.getLine(y).translateToString(true).trimEnd();
  const screen = () => (emulator ? Array.from({ length: 120 }, rowAt).join('\n').trimEnd() : output);
  const guest = {
    ...connection,
    channel,
    screen,
    output: () => output,
    exited: new Promise((resolve) => channel.on('close', resolve)),
    type: (text) => channel.write(text),
    async shows(pattern) {
      await expect.poll(() => !emulator?.modes.synchronizedOutputMode && screen()).toMatch(pattern);
      return screen();
    },
  };
  if (name === undefined) return guest;
  await guest.shows('Your name:');
  guest.type(`${name}\r`);
  if (host.room) await expect.poll(() => presentIn(host)).toContain(name);
  return guest;
}

export const lacksOpenSsh =
  process.env.WORDGUESS_TEST_TOOLS !== 'required' && !!spawnSync('ssh', ['-V']).error;

/** The real client, which is kept from the settings, keys and known hosts of whoever runs the tests. */
export function openSsh(
  { port, code },
  { flags = [], command = [], folder = tempFolder(), ...terminal } = {},
) {
  const options = [
    `UserKnownHostsFile=${join(folder, 'known-hosts')}`,
    `GlobalKnownHostsFile=${join(folder, 'none')}`,
    `IdentityFile=${join(folder, 'none')}`,
    'IdentityAgent=none',
    'StrictHostKeyChecking=accept-new',
  ].flatMap((option) => ['-o', option]);
  const args = ['-F', 'none', ...flags, ...options, '-p', `${port}`, `${code}@${LOOPBACK}`, ...command];
  return inTerminal(args, { ...terminal, program: ['ssh'] });
}
