import { expect } from 'vitest';
import { installedFirefox, newPhone, openPage } from '../support/browser.ts';
import { hostOf } from './hosts.ts';

const firefox = installedFirefox();

async function benIn(host) {
  const phone = await newPhone({ isMobile: false, hasTouch: false, reducedMotion: undefined }, firefox);
  const ben = await (await openPage(host, phone)).join('Ben');
  await ben.shows('You are in!');
  expect(await ben.page.evaluate('navigator.userAgent')).toContain('Firefox');
  host.enter('/start');
  return ben;
}

firefox.test('a whole race in Firefox', async () => {
  const host = await hostOf('planet\n', '--game', 'race', '--watch', '--rounds', '1');
  const ben = await benIn(host);
  await ben.tap('Z');
  await ben.shows('9 guesses left');
  await ben.page.reload();
  await ben.tap(...'PLANET');
  await ben.shows('You found it');
  host.enter('/next');
  await ben.shows(/Ben wins.*Your place: 1 of 1/);
});

firefox.test('a whole test in Firefox', async () => {
  const host = await hostOf('word,clue\ncat,it purrs\nowl,it hoots\n', '--game', 'test');
  const ben = await benIn(host);
  await ben.spell('cat');
  await ben.shows('Done with this word');
  host.enter('/next');
  await ben.shows('Word 2 of 2');
  await ben.page.keyboard.type('oul\n');
  await ben.shows('Done with this word');
  host.enter('/next');
  await ben.shows(/Mark: 1 of 2.*✓ cat ✗ owl you typed oul/);
});
