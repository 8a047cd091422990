// Plays a real race in the built program, and draws the host's screen beside one guest's phone as docs/race.png.
// It needs chromium on the PATH.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { chromium } from 'playwright-core';
import { animation, rowsOf } from './svg.mjs';

const WORDS = 'word,clue\notter,It swims on its back\nplanet,It orbits a star\nviolin,It has four strings\n';
/** Each player's taps for the first word, and so far for the second. The last player's phone is shown. */
const PLAYERS = {
  Ana: ['EOTR', 'EATNLP'],
  Kit: ['AISEOTR', 'OE'],
  Cara: ['EAOTR', 'EAOTNLP'],
  Dev: ['EASOTR', 'EIA'],
  Grandma: ['EOTR', 'EASTNR'],
  Mo: ['AEIOSLTR', 'EAOIUTNLP'],
  Nia: ['SAIEOTR', 'AETLN'],
  Ben: ['EAOTR', 'EOAST'],
};
const PHONE = { width: 360, height: 660 };

const home = mkdtempSync(join(tmpdir(), 'wordguess-record-'));
const file = join(home, 'words.csv');
writeFileSync(file, WORDS);
const terminal = new xterm.Terminal({ cols: 96, rows: 32, allowProposedApi: true });
const flags = ['--game', 'race', '--watch', '--clues', '--listen', '127.0.0.1', '--port', '0'];
const host = spawn(process.execPath, ['dist/cli.js', 'host', file, ...flags], {
  cols: terminal.cols,
  rows: terminal.rows,
  env: { TERM: 'xterm-256color', WORDGUESS_HOME: home },
});
host.onData((text) => terminal.write(text));
host.onExit(() => rmSync(home, { recursive: true, force: true }));
const browser = await chromium.launch({
  executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-background-networking', '--no-proxy-server'],
});

async function hostShows(pattern) {
  const rowAt = (_, y) => terminal.buffer.active.getLine(y).translateToString();
  const screen = () => Array.from({ length: terminal.rows }, rowAt).join('\n');
  for (let tries = 0; !pattern.test(screen()); tries++) {
    if (tries > 600) throw new Error(`The host never showed ${pattern}:\n${screen()}`);
    await delay(50);
  }
  return pattern.exec(screen())[0];
}

async function race() {
  const address = await hostShows(/http:\S+-\w+-\w+/);
  const phones = new Map();
  for (const name of Object.keys(PLAYERS)) {
    const phone = await browser.newPage({ viewport: PHONE, colorScheme: 'light', deviceScaleFactor: 2 });
    await phone.goto(address);
    await phone.getByLabel('Your name').fill(name);
    await phone.keyboard.press('Enter');
    await hostShows(new RegExp(name));
    phones.set(name, phone);
  }
  for (const word of [0, 1]) {
    await hostShows(word === 0 ? /Start/ : /Next word/);
    await delay(1000);
    host.write('\r');
    for (const [name, phone] of phones) {
      await phone.getByRole('region', { name: `Word ${word + 1}` }).waitFor();
      await phone.keyboard.type(PLAYERS[name][word], { delay: 30 });
    }
  }
  await delay(1500);
  return [...phones.values()].at(-1).screenshot();
}

async function compose(phone) {
  const page = await browser.newPage({ viewport: { width: 1320, height: 720 } });
  await page.setContent(`
    <!doctype html>
    <style>
      body { display: flex; gap: 28px; align-items: center; width: max-content; margin: 0; padding: 4px; }
      svg { border: 2px solid #53535d; border-radius: 12px; background: #1b1d23; }
      img { width: 310px; padding: 14px 3px 10px; border: 10px solid #1b1d23; border-radius: 38px;
        outline: 2px solid #53535d; background: #faf9f6; }
    </style>
    ${animation([{ time: 0, rows: rowsOf(terminal) }], 1, terminal)}
    <img src="data:image/png;base64,${phone.toString('base64')}">`);
  await page.locator('body').screenshot({ path: 'docs/race.png', omitBackground: true });
}

try {
  await compose(await race());
} finally {
  await browser.close();
  host.kill();
}
