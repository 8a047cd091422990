import { expect } from 'vitest';
import { accessibilityFaults, browserTest, newPhone, openPage } from '../support/browser.ts';
import { hostOf, relayTo } from './hosts.ts';

const raceHost = () => hostOf('planet\n', '--game', 'race', '--watch', '--rounds', '1');

async function racing(host, way = host, phone = undefined) {
  const ben = await (await openPage(way, phone)).join('Ben');
  await ben.shows('You are in!');
  host.enter('/start');
  await ben.shows('10 guesses left');
  return ben;
}

browserTest('no guess is lost or counted twice, through lost Wi-Fi and a reload', async () => {
  const host = await raceHost();
  const wifi = await relayTo(host);
  const ben = await racing(host, wifi);
  await wifi.lose('requests', () => ben.tap('P'));
  await ben.shows(/P is in the word.* 9 guesses left/);
  await wifi.lose('answers', () => ben.tap('L', 'A'));
  await ben.shows(/A is in the word.* 7 guesses left/);
  await ben.page.reload();
  await ben.tap(...'NET');
  await ben.shows('You found it: 5 points');
});

browserTest('a newcomer whose welcome is lost comes to the same seat', async () => {
  const wifi = await relayTo(await raceHost());
  const ben = await openPage(wifi);
  await ben.shows('Your name');
  await wifi.lose('answers', () => ben.join('Ben'));
  await ben.shows(/You are in!.*In the room 1 Ben you/);
});

browserTest('a phone that was locked for a minute takes its seat back as it wakes', async () => {
  const host = await raceHost();
  const wifi = await relayTo(host);
  const phone = await newPhone();
  await phone.clock.install();
  const ben = await racing(host, wifi, phone);
  await ben.tap('P');
  await ben.shows('9 guesses left');
  // Its timers stand still, so only the waking can bring it back.
  await phone.clock.pauseAt(Date.now() + 1000);
  wifi.stall();
  await ben.tap('L');
  await phone.clock.setSystemTime(Date.now() + 60_000);
  await ben.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await ben.shows(/L is in the word.* 8 guesses left/);
});

browserTest('a page says when the host is killed or has left, and comes back when it resumes', async () => {
  const host = await raceHost();
  const ben = await racing(host);
  await ben.tap('P');
  await ben.shows('9 guesses left');
  host.signal('SIGKILL');
  await ben.hears('Cut off from the host');
  await ben.tap('L');
  const resumed = await host.resume();
  await ben.shows(/L is in the word.* 8 guesses left/);
  expect(await ben.text()).not.toContain('Cut off');
  resumed.signal('SIGINT');
  await ben.shows('The host has left');
  await resumed.exited;
  await host.resume();
  await ben.shows('8 guesses left');
});

browserTest('a seat moves to a second tab, and by its key or the host to another phone', async () => {
  const host = await raceHost();
  const phone = await newPhone();
  const first = await racing(host, host, phone);
  const second = await openPage(host, phone);
  await first.shows('Your seat is on another screen');
  await second.shows('10 guesses left');
  const [, key] = /Key (\d{4})/.exec(await second.text());

  const other = await (await openPage(host)).join('Ben');
  await other.page.getByLabel('Your key').fill(key === '0000' ? '1111' : '0000');
  await other.tap('Join');
  await other.shows('That is not the key');
  await other.page.getByLabel('Your key').fill(key);
  await other.tap('Join');
  await second.shows('Your seat is on another screen');

  await other.tap('Leave');
  expect(await accessibilityFaults(other.page)).toEqual([]);
  await other.tap('Leave');
  await other.shows(`Your key is ${key}`);
  await other.tap('Join again', 'Join', 'Ask the host');
  await other.shows('Asking the host');
  await host.shows('/admit Ben');
  host.enter('/admit Ben');
  await other.shows('10 guesses left');
  host.enter('/remove Ben');
  await other.shows(/You are out of the room.*removed/);
});
