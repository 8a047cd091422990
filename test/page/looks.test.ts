import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, newPhone, openPage } from '../support/browser.ts';
import { strayWords } from '../support/pseudo.ts';
import { LOCALES, serveFakes } from '../support/web.ts';
import { DATA, STATES } from './states.ts';

const SMALL_PHONE = { width: 320, height: 568 };

/** Runs in the page. */
function layoutFaults() {
  const { clientWidth, clientHeight } = document.documentElement;
  const checked = '#page :is(button, input, p, h2, label, small, .tile), .cap';
  return [...document.querySelectorAll(checked)].flatMap((element) => {
    const { left, right, bottom, width, height } = element.getBoundingClientRect();
    const isHidden = element.closest('dialog:not([open]), #spoken');
    const faults = {
      'off the side': left < 0 || right > clientWidth,
      'cut off': element.matches(':not(input, .tile)') && element.scrollWidth > element.clientWidth + 1,
      'wider than its dialog':
        width > (element.closest('dialog')?.querySelector('h2').clientWidth ?? width) + 1,
      'too small to hit': element.matches('button') && Math.min(width, height) < 43.5,
      'below the screen': element.matches('.key') && bottom > clientHeight,
    };
    return Object.keys(faults).flatMap((fault) =>
      faults[fault] && !isHidden ? `${element.textContent}: ${fault}` : [],
    );
  });
}

/** Runs in the page. Finds the catalog's words that are broken over two lines. */
function brokenWords() {
  const nodes = [...document.querySelectorAll('#page :not(bdi, .unseen)')].flatMap(({ childNodes }) => [
    ...childNodes,
  ]);
  return nodes.flatMap((node) =>
    [...(node.data ?? '').matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? `${word}: broken` : [];
    }),
  );
}

/** Runs in the page. Gives all that can be read or heard. */
function allText() {
  const labels = [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
  const texts = [...document.querySelectorAll('#page *, #spoken *')].flatMap(({ childNodes }) =>
    [...childNodes].map(({ data = '' }) => data),
  );
  return [...labels, ...texts].join(' ');
}

/** Shows every state, and every screen that a button leads to, and collects what `check` finds in each. */
async function faultsInEveryState(phone, check) {
  const host = await serveFakes();
  const found = [];
  const { page } = await openPage({ ...host, code: '' }, phone);
  const look = async (name) => found.push(...(await check(page)).map((fault) => `${name}: ${fault}`));
  const enter = async (text) => {
    await page.locator('input').fill(text);
    await page.keyboard.press('Enter');
  };
  await enter('two words');
  await look('code');
  await enter(host.code);
  await page.locator('input[name=name]').waitFor();
  const onward = {
    lobby: () => page.locator('header > button').click(),
    'duel-solving': () => page.locator('.actions button').click(),
    'race-set': () => enter('planet').then(() => page.locator('input[maxlength="120"]').waitFor()),
    practice: () => page.locator('.actions button').last().click(),
    race: () => page.locator('.actions button').click(),
  };
  for (const [number, [name, snapshot]] of Object.entries(STATES).entries()) {
    const title = { ...snapshot.title, sections: [`${number}`] };
    host.links.at(-1).show({ problem: undefined, waiting: undefined, news: undefined, ...snapshot, title });
    await page.locator('h1', { hasText: new RegExp(`· ${number}$`) }).waitFor();
    await look(name);
    if (snapshot.screen.type === 'gone') {
      await page.reload();
      await page.locator('input[name=name]').waitFor();
    }
    if (!onward[name]) continue;
    await onward[name]();
    await look(`after ${name}`);
    await page.keyboard.press('Escape');
  }
  return found;
}

browserTest.each([
  { ...SMALL_PHONE, colorScheme: 'dark', isAudited: true },
  { width: 360, height: 640, colorScheme: 'dark', isAudited: false },
  { width: 740, height: 340, colorScheme: 'dark', isAudited: false },
  { width: 667, height: 375, colorScheme: 'dark', isAudited: false },
  { width: 1366, height: 680, colorScheme: 'light', isAudited: true },
])(
  'every state fits $width × $height with keys for small fingers (accessibility check: $isAudited, $colorScheme)',
  async ({ colorScheme, isAudited, ...viewport }) => {
    const check = async (page) => [
      ...(await page.evaluate(layoutFaults)),
      ...(isAudited ? await accessibilityFaults(page) : []),
    ];
    expect(await faultsInEveryState(await newPhone({ viewport, colorScheme }), check)).toEqual([]);
  },
);

browserTest.each(LOCALES.filter((locale) => locale !== 'en'))(
  'every state fits 320 px in %s',
  async (locale) => {
    const phone = await newPhone({ viewport: SMALL_PHONE, locale });
    const check = async (page) => [
      ...(await page.evaluate(layoutFaults)),
      ...(await page.evaluate(brokenWords)),
    ];
    expect(await faultsInEveryState(phone, check)).toEqual([]);
  },
);

browserTest('in a made-up language, every state has only its words, and fits 320 px', async () => {
  const resolveDir = fileURLToPath(new URL('../support', import.meta.url));
  const stdin = { contents: "export { pseudo as default } from './pseudo.ts'", resolveDir };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  const phone = await newPhone({ viewport: SMALL_PHONE });
  await phone.route('**/en.js', (route) =>
    route.fulfill({ body: outputFiles[0].text, contentType: 'text/javascript' }),
  );
  const names = async (page) => page.locator('.languages button').allTextContents();
  const check = async (page) => [
    ...(await page.evaluate(layoutFaults)),
    ...strayWords(await page.evaluate(allText), [...DATA, ...(await names(page))]),
  ];
  expect(await faultsInEveryState(phone, check)).toEqual([]);
});
