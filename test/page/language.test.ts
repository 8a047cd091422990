import { expect } from 'vitest';
import { browserTest, newPhone, openPage } from '../support/browser.ts';
import { translations } from '../support/pseudo.ts';
import { serveFakes } from '../support/web.ts';
import { hostOf } from './hosts.ts';

const { de, es } = translations;

browserTest(
  "the page loads only its browser's language, and the switch at the door is remembered",
  async () => {
    const host = await serveFakes();
    const phone = await newPhone({ locale: 'de-CH' });
    const scripts = [];
    phone.on('request', (request) => scripts.push(...(/\w+\.js$/.exec(request.url()) ?? [])));
    const { page, shows, tap } = await openPage(host, phone);
    const lang = () => page.locator('html').getAttribute('lang');
    await shows(de.page.door.whoIsPlaying);
    expect([await lang(), scripts]).toEqual(['de', ['page.js', 'de.js']]);

    await page.getByLabel(de.page.door.name).fill('Ben');
    await tap('English');
    await shows('Who is playing?');
    expect([await lang(), await page.getByLabel('Your name').inputValue()]).toEqual(['en', 'Ben']);
    await page.reload();
    await shows('Who is playing?');
    expect([await lang(), scripts.slice(-2)]).toEqual(['en', ['page.js', 'en.js']]);

    await (await openPage(host, await newPhone({ locale: 'ja' }))).shows('Who is playing?');
  },
);

browserTest('a Spanish phone and an English one race in one room', async () => {
  const host = await hostOf('book\n', '--game', 'race', '--watch');
  const ana = await openPage(host, await newPhone({ locale: 'es-MX' }));
  await ana.page.getByLabel(es.page.door.name).fill('Ana');
  await ana.tap(es.offers.join);
  await ana.shows(es.page.lobby.welcome);
  const ben = await (await openPage(host)).join('Ben');
  await ben.shows('You are in!');
  host.enter('/start');
  await ana.tap('O');
  await ben.tap('O');
  await ana.shows(es.board.hit('O', 2));
  await ben.shows('O is in the word twice');
});
