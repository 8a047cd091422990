import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { Gate } from '../../source/remote/gate.ts';
import { openWebServer } from '../../source/remote/web/server.ts';
import { ROOT, tempFolder, wordFile } from '../support/files.ts';
import { LOOPBACK, ON_LOOPBACK, openRoom } from '../support/hosting.ts';
import { inTerminal } from '../support/terminal.ts';

async function run(args, home) {
  const terminal = inTerminal(['host', '--plain', ...args], { home, columns: 120 });
  const screen = await terminal.shows(/Or open: http:\S+-\w+-\w+\n/);
  const [, sshPort, code] = /ssh -p (\d+) ([a-z-]+)@/.exec(screen);
  const port = Number(/Or open: http:\/\/127\.0\.0\.1:(\d+)/.exec(screen)[1]);
  return {
    ...terminal,
    port,
    code,
    ssh: { port: Number(sshPort), code },
    enter: (...lines) => terminal.type(lines.map((line) => `${line}\r`).join('')),
    resume: () => run(['--resume'], home),
  };
}

/** The built program, hosting a game on these words in plain mode. */
export function hostOf(words, ...flags) {
  const file = words ? [wordFile(words, words.includes(',') ? 'words.csv' : 'words.txt')] : [];
  return run([...file, ...ON_LOOPBACK, ...flags], tempFolder());
}

/** A real room in this process, behind the real web server. The host acts through `play`. */
export async function roomOnTheWeb(options) {
  const room = await openRoom(options);
  const entrance = (guest) => room.room.enter(guest);
  const server = await openWebServer({
    root: ROOT,
    port: 0,
    address: LOOPBACK,
    gate: new Gate(room.code),
    entrance,
  });
  onTestFinished(server.close);
  return { ...room, port: server.port };
}

/** Stands for the Wi-Fi between a phone and the host. It can lose what goes either way, and then break. */
export async function relayTo({ port, code }) {
  const sockets = new Set();
  let losing = '';
  let hasLost = false;
  let isDown = false;
  const server = createServer((phone) => {
    if (isDown) return phone.destroy();
    const host = connect(port, LOOPBACK);
    for (const [from, to, what] of [
      [phone, host, 'requests'],
      [host, phone, 'answers'],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => to.end());
      from.on('data', (data) => {
        if (what !== losing) to.write(data);
        // Heartbeats are shorter.
        else if (data.length > 30) hasLost = true;
      });
    }
  });
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return {
    port: server.address().port,
    code,
    /** Nothing gets through until the function that it gives is called. */
    goDown() {
      isDown = true;
      cut();
      return () => {
        isDown = false;
      };
    },
    /** The connections so far stay open and carry nothing more, as after a locked screen. */
    stall() {
      for (const socket of sockets) socket.pause();
    },
    /** Loses `requests` or `answers` until `act` has caused one, and then breaks every connection. */
    async lose(what, act) {
      [losing, hasLost] = [what, false];
      await act();
      await expect.poll(() => hasLost).toBe(true);
      cut();
      losing = '';
    },
  };
}
