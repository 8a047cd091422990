import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';

/** Under a name a page is not a secure context, as on a real network. At 127.0.0.1 it would be one. */
const HOST = 'game.test';
export const PHONE = { width: 390, height: 664 };

const executablePath = ['chromium', 'chromium-browser']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
const lacksChromium = !executablePath && process.env.WORDGUESS_TEST_TOOLS !== 'required';
if (lacksChromium) process.stderr.write("The web page's tests are skipped: chromium is not on the PATH.\n");

export const browserTest = test.skipIf(lacksChromium);

let launched = null;
afterAll(async () => (await launched)?.close());

function browser() {
  if (!executablePath) throw new Error('chromium is not on the PATH');
  launched ??= chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      '--disable-background-networking',
      '--no-proxy-server',
    ],
  });
  return launched;
}

export const addressOf = ({ port, code }) => `http://${HOST}:${port}/${code}`;

/** A phone with storage of its own. The test fails if one of its pages throws or breaks its policy. */
export async function newPhone({ mayThrow = false, ...options } = {}) {
  const usual = { viewport: PHONE, isMobile: true, hasTouch: true, reducedMotion: 'reduce' };
  const phone = await (await browser()).newContext({ ...usual, ...options });
  phone.setDefaultTimeout(60_000);
  const faults = [];
  phone.on('weberror', (error) => mayThrow || faults.push(error.error().message));
  phone.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async () => {
    await phone.close();
    expect(faults).toEqual([]);
  });
  return phone;
}

/** The page at the host's address, with what a guest does there. `received` is every message that came. */
export async function openPage(host, phone) {
  const page = await (phone ?? (await newPhone())).newPage();
  const received = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  await page.goto(addressOf(host));
  const button = (name) => page.getByRole('button', { name, exact: true });
  const text = async (selector) => (await page.locator(selector).innerText()).replace(/\s+/g, ' ');
  const guest = {
    page,
    received,
    button,
    text: () => text('#page'),
    shows: (pattern) => expect.poll(guest.text).toMatch(pattern),
    /** What a screen reader has been told of the present screen. */
    hears: (pattern) => expect.poll(() => text('[role=log]')).toMatch(pattern),
    async tap(...names) {
      for (const name of names) await button(name).last().tap();
    },
    async join(name) {
      await page.getByLabel('Your name').fill(name);
      await guest.tap('Join');
      return guest;
    },
    /** On the page's own keys. */
    async spell(word, submit = 'Enter') {
      for (const letter of word) {
        if (letter !== letter.toLowerCase()) await guest.tap('Shift');
        await guest.tap({ ' ': 'Space', '-': 'hyphen', "'": 'apostrophe' }[letter] ?? letter);
      }
      await guest.tap(submit);
    },
  };
  return guest;
}

/** What axe finds against WCAG 2.2 AA and its own good practice. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    "axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })",
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
