// Playwright cannot open a page in Debian's Firefox, so this speaks WebDriver BiDi to it directly.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { addressOf } from './browser.ts';
import { tempFolder } from './files.ts';

const isSkipped =
  !!spawnSync('firefox-esr', ['--version']).error && process.env.WORDGUESS_TEST_TOOLS !== 'required';
if (isSkipped) process.stderr.write('The tests in Firefox are skipped: firefox-esr is not on the PATH.\n');
export const firefoxTest = test.skipIf(isSkipped);

/** Firefox looks up no name but the game's, and finds that one on loopback. */
const PREFERENCES = {
  'network.dns.localDomains': 'game.test',
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

async function start() {
  const profile = tempFolder();
  const lines = Object.entries(PREFERENCES).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const firefox = spawn('firefox-esr', ['--headless', '--profile', profile, '--remote-debugging-port=0'], {
    env: { PATH: process.env.PATH, HOME: profile },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(firefox, 'exit');
  let log = '';
  firefox.stderr.on('data', (data) => {
    log += data;
  });
  onTestFinished(async () => {
    firefox.kill();
    await exited;
  });
  await expect.poll(() => log, { timeout: 60_000 }).toMatch(/ws:\/\/127\.0\.0\.1:\d+\s/);
  const socket = new WebSocket(`${/ws:\S+/.exec(log)[0]}/session`).on('error', () => {});
  await once(socket, 'open');
  socket.on('message', (data) => {
    const answer = JSON.parse(data);
    socket.emit(`answer ${answer.id}`, answer);
  });
  let count = 0;
  return async (method, params) => {
    socket.send(JSON.stringify({ id: ++count, method, params }));
    const [{ error, message, result }] = await once(socket, `answer ${count}`);
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  };
}

/** Opens the page in a new Firefox, with a real mouse and keyboard. */
export async function openInFirefox(host) {
  const call = await start();
  await call('session.new', { capabilities: {} });
  const [{ context }] = (await call('browsingContext.getTree', {})).contexts;
  const load = () => call('browsingContext.navigate', { context, url: addressOf(host), wait: 'complete' });
  const evaluate = async (expression) =>
    (await call('script.evaluate', { expression, target: { context }, awaitPromise: true })).result;
  const perform = (type, actions) =>
    call('input.performActions', { context, actions: [{ type, id: type, actions }] });
  await load();
  return {
    reload: load,
    shows: (pattern) =>
      expect
        .poll(async () => (await evaluate('document.body.innerText'))?.value.replace(/\s+/g, ' '))
        .toMatch(pattern),
    type: (text) =>
      perform(
        'key',
        [...text.replaceAll('\n', '\uE007')].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    async click(label) {
      // New keys take no click until they have settled.
      await evaluate('Promise.allSettled(document.getAnimations().map(({ finished }) => finished))');
      const { sharedId } = await evaluate(
        `[...document.querySelectorAll('button')].findLast(({ innerText }) => innerText.trim() === ${JSON.stringify(label)})`,
      );
      await perform('pointer', [
        { type: 'pointerMove', x: 0, y: 0, origin: { type: 'element', element: { sharedId } } },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]);
    },
  };
}
