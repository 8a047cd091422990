import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/build/page.mjs';
import { SimpleSegmenter } from '../../source/page/polyfills.ts';
import { pageFiles } from '../../source/storage/page.ts';
import { addressOf, browserTest, newPhone, openPage } from '../support/browser.ts';
import { ROOT } from '../support/files.ts';
import { after, duel } from '../support/games.ts';
import { LOCALES, serveFakes } from '../support/web.ts';
import { lackedInScript, lackedInStyles } from './features.ts';
import { boardOf, spellingOf } from './states.ts';

const built = (name) => String(pageFiles(ROOT).get(name));

test('the manual names the browsers that the page is built for', () => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  const manual = readFileSync(new URL('docs/phones.md', ROOT), 'utf8').replace(/\s+/g, ' ');
  expect(manual).toContain(`Safari ${safari}, Chrome ${chrome} and Firefox ${firefox} or later`);
});

test('the check finds what an old browser lacks', () => {
  expect(
    lackedInScript('[].toSorted(); Object.groupBy(a); /(?<=a)b/; [].at(0); class A { static {} }'),
  ).toEqual(['.toSorted()', 'Object.groupBy', 'lookbehind_assertion', 'static']);
  expect(lackedInStyles('a:has(b){height:1dvh;width:1vw}')).toEqual([':has', 'dvh']);
});

test('the script and the styles use nothing that the oldest browsers cannot do without', () => {
  const polyfilled = ['.segment()', 'Intl.Segmenter'];
  // The first two are React's own functions, and only a <ViewTransition> would reach the others.
  const inReact = ['.use()', '.createContext()', '.skipTransition()', '.startViewTransition()'];
  expect(lackedInScript(built('page.js'))).toEqual([...polyfilled, ...inReact].sort());
  expect(LOCALES.flatMap((locale) => lackedInScript(built(`${locale}.js`)))).toEqual([]);
  // A browser passes over these, and only looks a little plainer.
  const polish = /^(cursor|text-wrap|text-size-adjust|-webkit-tap-highlight-color|@media forced-colors)/;
  expect(lackedInStyles(built('page.css')).filter((name) => !polish.test(name))).toEqual([]);
});

test.each(['l’école', 'e\u0301a', '👩🏽‍🚀 go', '🇫🇷🇩🇪', 'a…“b”'])(
  '%s splits alike without Intl.Segmenter',
  (text) => {
    const split = (segmenter) => Array.from(segmenter.segment(text), ({ segment }) => segment);
    expect(split(new SimpleSegmenter())).toEqual(split(new Intl.Segmenter()));
  },
);

browserTest('a curly apostrophe is drawn without Intl.Segmenter, as in Firefox before 125', async () => {
  const phone = await newPhone();
  await phone.addInitScript('delete Intl.Segmenter');
  const host = await serveFakes({ first: () => spellingOf({ study: 'l’école', language: 'fr' }) });
  const guest = await openPage(host, phone);
  await guest.hears('l, apostrophe, é, c, o, l, e');
  host.links[0].show(boardOf(after(duel(['l’été']), ...'lét')));
  await guest.hears('L, apostrophe, É, T, É');
});

browserTest("the page connects where 'self' does not cover a socket, as in Safari 15", async () => {
  const host = await serveFakes();
  const phone = await newPhone();
  const headers = (await (await phone.newPage()).goto(addressOf(host))).headers();
  await phone.addInitScript((policy) => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        if (!policy.includes(` ${new URL(url).origin};`)) throw new DOMException('Insecure', 'SecurityError');
        super(url);
      }
    };
  }, headers['content-security-policy']);
  await (await openPage(host, phone)).shows('Your name');
});

browserTest.each([
  ['never opens', 'return { close() {} }'],
  ['is forbidden', "throw new DOMException('Insecure', 'SecurityError')"],
])('when the socket %s, the page says what to try, and goes on if it can', async (_, behaviour) => {
  const phone = await newPhone();
  await phone.clock.install();
  await phone.addInitScript(`window.Real = WebSocket; window.WebSocket = function () { ${behaviour} }`);
  const guest = await openPage(await serveFakes(), phone);
  await guest.shows('Connecting');
  await phone.clock.runFor(7000);
  await guest.shows(/cannot connect.*Private Relay.*another browser/);
  await guest.page.evaluate('void (window.WebSocket = Real)');
  await phone.clock.runFor(7000);
  await guest.shows('Your name');
});

const serving = (file, body) => (page) =>
  page.route(`**/${file}`, (route) => route.fulfill({ body, contentType: 'text/javascript' }));

browserTest.each([
  ['its script is too new', serving('page.js', 'new syntax @')],
  ['its sentences do not load', (page) => page.route('**/en.js', (route) => route.abort())],
  ['a screen fails', (page) => page.addInitScript('delete window.ResizeObserver')],
])('when %s, the page says so and offers to reload', async (_, spoil) => {
  const host = await serveFakes({ first: () => spellingOf({ study: 'cat' }) });
  const page = await (await newPhone({ mayThrow: true })).newPage();
  await spoil(page);
  await page.goto(addressOf(host));
  await page.getByText('This browser may be too old, or something has failed.').waitFor();
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Reload the page' }).tap()]);
  expect(new URL(page.url()).pathname).toBe(`/${host.code}`);
});
