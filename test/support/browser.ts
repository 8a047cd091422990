import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium, firefox } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';

/** Under a name a page is not a secure context, as on a real network. At 127.0.0.1 it would be one. */
const HOST = 'game.test';
export const PHONE = { width: 390, height: 664 };

const launches = [];
afterAll(() => Promise.all(launches.map(async (launched) => (await launched).close())));

/** One of the system's browsers, which starts on first use. Its tests are skipped if it is not installed. */
function installed(names, type, options) {
  const executablePath = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const isSkipped = !executablePath && process.env.WORDGUESS_TEST_TOOLS !== 'required';
  if (isSkipped) process.stderr.write(`The tests in ${names[0]} are skipped: it is not on the PATH.\n`);
  let launched = null;
  function start() {
    if (!executablePath) throw new Error(`${names[0]} is not on the PATH`);
    if (!launched) {
      launched = type.launch({ executablePath, ...options });
      launches.push(launched);
    }
    return launched;
  }
  return { test: test.skipIf(isSkipped), start };
}

const CHROMIUM = installed(['chromium', 'chromium-browser'], chromium, {
  args: [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    '--disable-background-networking',
    '--no-proxy-server',
  ],
});

/** This channel drives an ordinary Firefox by WebDriver BiDi. It looks up no name but the game's. */
export const installedFirefox = () =>
  installed(['firefox-esr'], firefox, {
    channel: 'moz-firefox',
    firefoxUserPrefs: {
      'network.dns.localDomains': HOST,
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'ui.prefersReducedMotion': 1,
    },
  });

export const browserTest = CHROMIUM.test;

export const addressOf = ({ port, code }) => `http://${HOST}:${port}/${code}`;

/** A phone with storage of its own. The test fails if one of its pages throws or breaks its policy. */
export async function newPhone({ mayThrow = false, ...options } = {}, browser = CHROMIUM) {
  const usual = { viewport: PHONE, isMobile: true, hasTouch: true, reducedMotion: 'reduce' };
  const phone = await (await browser.start()).newContext({ ...usual, ...options });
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
      // Playwright cannot touch a page in Firefox.
      const press = page.context().browser().browserType() === firefox ? 'click' : 'tap';
      for (const name of names) await button(name).last()[press]();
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
