import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect as connectSocket } from 'node:net';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import ssh2 from 'ssh2';
import { expect, onTestFinished } from 'vitest';
import { welcome } from '../../source/cli/serve.ts';
import { Lobby } from '../../source/match/lobby.ts';
import { Gate } from '../../source/remote/gate.ts';
import { LIMITS } from '../../source/remote/ssh/limits.ts';
import { openSshServer } from '../../source/remote/ssh/server.ts';
import { tempFolder } from './files.ts';
import { planOf, testMachine } from './machine.ts';
import { inTerminal } from './terminal.ts';

export const LOOPBACK = '127.0.0.1';
export const ON_LOOPBACK = ['--listen', LOOPBACK, '--port', '0'];

/** A lobby and its server, in this process. Ana is at the host's keyboard. */
export async function hostHere({
  words = ['book'],
  seats = 2,
  own = ['Ana'],
  limits,
  machine,
  ...rules
} = {}) {
  const host = machine ?? { ...testMachine(), frontEnd: 'plain' };
  const lobby = new Lobby(host, planOf(host, 'duel', words, rules), seats, own);
  const endpoint = { port: 0, address: LOOPBACK };
  const ownLimits = { ...LIMITS, ...limits };
  const code = 'maple-otter-river';
  const server = await openSshServer(
    { ...endpoint, folder: host.folder, gate: new Gate(code), welcome: (visitor) => welcome(lobby, visitor) },
    ownLimits,
  );
  const invitation = { code, port: server.port, fingerprint: server.fingerprint, addresses: [LOOPBACK] };
  const close = () => {
    lobby.close();
    return server.close();
  };
  onTestFinished(close);
  const guess = (letters) => {
    for (const text of letters) lobby.match.actFor(lobby.viewerOf(), { type: 'guess', text });
  };
  return { ...invitation, machine: host, lobby, limits: ownLimits, guess, close };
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
  await expect
    .poll(
      () =>
        host.lobby?.places.some((place) => place.name === name && !place.isAway) ||
        host.lobby?.watchers.includes(name),
    )
    .not.toBe(false);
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
