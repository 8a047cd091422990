import { spawnSync } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { createElement } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Gate } from '../../source/remote/gate.ts';
import { openSshServer } from '../../source/remote/ssh/server.ts';
import { show } from '../../source/ui/mount/show.ts';
import { tempFolder } from '../support/files.ts';
import { guestOf, LOOPBACK, logIn } from '../support/hosting.ts';
import { CTRL_C, ENTER, LEFT, RIGHT, UP } from '../support/keys.ts';
import { testMachine } from '../support/machine.ts';
import { inTerminal } from '../support/terminal.ts';

const code = 'maple-otter-river';
const window = { cols: 80, rows: 24 };

/** A server with no game behind it. It asks each visitor for lines, and keeps them. */
async function serverHere(gateLimits) {
  const [visitors, lines] = [[], []];
  async function welcome(visitor) {
    visitors.push(visitor);
    visitor.gone.addEventListener('abort', () => visitor.dismiss(['Goodbye.']));
    for (;;) lines.push(await visitor.dialogue.ask('Say: '));
  }
  const { folder, messages } = testMachine();
  const server = await openSshServer({
    folder,
    messages,
    port: 0,
    address: LOOPBACK,
    gate: new Gate(code, gateLimits),
    welcome: (visitor) => welcome(visitor).catch(() => visitor.dismiss([])),
  });
  onTestFinished(() => server.close());
  return { port: server.port, code, visitors, lines };
}

test('a class of 100 logs in at once from one address, though some mistype first', async () => {
  const host = await serverHere({ forgiveness: 50 });
  const pupils = Array.from({ length: 100 }, async (_, index) => {
    if (index % 4 === 0)
      await expect(logIn({ ...host, code: 'maple-oter-river' })).rejects.toThrow('authentication');
    await (await guestOf(host)).shows('Say:');
  });
  await Promise.all(pupils);
  expect(host.visitors.filter(({ gone }) => !gone.aborted)).toHaveLength(100);
});

test('a resize between the terminal request and the shell counts', async () => {
  const host = await serverHere();
  const { client, ask } = await logIn(host);
  // The client has no call for this moment, so the request is slipped in ahead of the shell's.
  const protocol = client._protocol;
  const shell = protocol.shell.bind(protocol);
  protocol.shell = (channel, wantsReply) => {
    protocol.windowChange(channel, 35, 120, 0, 0);
    shell(channel, wantsReply);
  };
  await ask('shell', { term: 'xterm', ...window });
  await expect.poll(() => host.visitors[0]?.terminal.size).toEqual({ columns: 120, rows: 35 });
});

test.each([
  ['xterm-256color', {}, 8],
  ['xterm-kitty', {}, 8],
  ['xterm', {}, 4],
  ['xterm', { COLORTERM: 'truecolor' }, 8],
  ['vt220', {}, 1],
  ['xterm-256color', { NO_COLOR: '1' }, 1],
])('on a Windows host too, %s with %j has %i bits of colour', async (term, env, depth) => {
  const host = await serverHere();
  const { ask } = await logIn(host);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  await ask('shell', { term, ...window }, { env });
  await expect.poll(() => host.visitors[0]?.terminal.colourDepth).toBe(depth);
});

test("a guest's screen leaves no listener behind, by which Node would keep it for ever", async () => {
  const host = await serverHere();
  const guest = await guestOf(host, undefined, { window });
  const [{ terminal, gone }] = host.visitors;
  const stop = AbortSignal.any([gone]);
  const shown = show(
    createElement(() => null),
    terminal,
    stop,
  );
  guest.type(CTRL_C);
  await shown;
  expect(getEventListeners(stop, 'abort')).toEqual([]);
});

describe('a guest with a screen reader', () => {
  const reader = (host) => guestOf(host, undefined, { window, env: { WORDGUESS_SCREEN_READER: '1' } });

  test.each([
    ['Ctrl+U', 'wrong\x15right', 'right'],
    ['Ctrl+W', 'ice crem\x17cream', 'ice cream'],
    ['Backspace', 'né😀\x7fe', 'née'],
    ['the arrows', `bok${LEFT}${LEFT}${RIGHT}o${UP}`, 'book'],
    ['Ctrl+Z and Ctrl+Y, which do nothing', 'ab\x15\x19\x1acd', 'cd'],
  ])('edits with %s', async (_, keys, line) => {
    const host = await serverHere();
    const guest = await reader(host);
    await guest.shows('Say:');
    guest.type(keys + ENTER);
    await expect.poll(() => host.lines).toEqual([line]);
    await guest.shows(new RegExp(`^Say: ${line}\nSay:$`));
  });

  test('has a long line cut short, and leaves with Ctrl+C', async () => {
    const host = await serverHere();
    const guest = await reader(host);
    guest.type(`${'x'.repeat(5000)}${ENTER}${CTRL_C}`);
    await guest.shows('Goodbye.');
    expect(host.lines).toEqual(['x'.repeat(1000)]);
  });
});

const lacksDropbear =
  process.env.WORDGUESS_TEST_TOOLS !== 'required' && !!spawnSync('dbclient', ['-V']).error;
if (lacksDropbear) console.warn("Skipped the test of Dropbear's client: dbclient is not installed.");

test.skipIf(lacksDropbear)("Dropbear's client gets in", async () => {
  const host = await serverHere();
  const args = ['-y', '-y', '-p', `${host.port}`, `${code}@${LOOPBACK}`];
  await inTerminal(args, { program: ['dbclient'], env: { HOME: tempFolder() } }).shows('Say:');
});
