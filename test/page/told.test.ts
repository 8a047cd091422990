import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.ts';
import { playAt } from '../support/hosting.ts';
import { END, NEXT, START, screenOf } from '../support/room.ts';
import { relayTo, roomOnTheWeb } from './hosts.ts';

async function benIn(host) {
  const ben = await (await openPage(host)).join('Ben');
  await ben.shows(/Key \d{4}/);
  return ben;
}

browserTest('a guest is told of being renamed and skipped, of a removal and of an early end', async () => {
  const host = await roomOnTheWeb({ game: 'race', watch: true, 'own-words': true });
  const ben = await benIn(host);
  for (const name of ['Cara', 'Dev']) host.join(name);
  host.play(START, { type: 'rename', name: 'Ben', to: 'Benji' });
  await ben.hears('The host has renamed you Benji.');
  await ben.tap('OK');
  expect(await ben.text()).not.toContain('renamed');
  host.play(NEXT, { type: 'remove', name: 'Dev' }, END);
  await ben.shows(/You were skipped.*removed.*The host ended the game/);
});

browserTest('a guest with no seat in a duel is told so, also after a reload', async () => {
  const host = await roomOnTheWeb();
  host.join('Cara');
  const ben = await benIn(host);
  await ben.hears('you are watching');
  await ben.page.reload();
  await ben.shows('You are watching.');
});

browserTest('a guest who comes back is told what went by, and which guess did not count', async () => {
  const host = await roomOnTheWeb({ game: 'race', watch: true, words: ['ox', 'ox'], rounds: '2' });
  const wifi = await relayTo(host);
  const ben = await benIn(wifi);
  const cara = host.join('Cara');
  host.play(START);
  await ben.shows('10 guesses left');
  const comeBack = wifi.goDown();
  await ben.tap('O');
  playAt(cara, ...'ox');
  host.play(NEXT, NEXT);
  comeBack();
  await ben.shows('O came too late, and did not count.');
  await ben.shows('OX');
});

browserTest('five wrong keys advise asking the host only where that can be done', async () => {
  const host = await roomOnTheWeb({ game: 'race', watch: true });
  const owner = host.join('Ben');
  const key = owner.snapshot().room.you.key === '0000' ? '1111' : '0000';
  for (let count = 0; count < 5; count++) host.join('Ben', { key });
  const other = await (await openPage(host)).join('Ben');
  await other.page.getByLabel('Your key').fill(key);
  await other.tap('Join');
  await other.shows('Too many wrong keys');
  expect(await other.text()).not.toMatch(/ask the host/i);
  owner.leave();
  await other.tap('Join');
  await other.shows('Ask the host instead');
  await other.tap('Ask the host');
  await other.shows('Asking the host');
  await other.page.reload();
  await other.shows('Asking the host');
  await expect.poll(() => host.room.host.snapshot().room.knocking).toEqual(['Ben']);
});

browserTest("a word is set on the phone's own keyboard, and outlives going back and a reload", async () => {
  const host = await roomOnTheWeb({ game: 'race', watch: true, 'own-words': true });
  const ben = await benIn(host);
  const cara = host.join('Cara');
  host.play(START);
  const [word, clue] = ['Your word', 'A clue, if you wish'].map((label) => ben.page.getByLabel(label));
  await word.fill('123');
  expect(await word.getAttribute('inputmode')).toBeNull();
  await ben.tap('Next');
  await ben.shows(/Choose a word.*no letters/);
  expect(await ben.text()).not.toContain('too late');
  await word.fill('café au lait');
  await ben.page.reload();
  await ben.tap('Next');
  await clue.focus();
  await ben.page.keyboard.insertText('very '.repeat(30));
  await ben.shows('The clue cannot be any longer');
  await ben.tap('Change the word', 'Next');
  await clue.waitFor();
  await ben.page.reload();
  const kept = await clue.inputValue();
  expect(kept).toHaveLength(120);
  await ben.tap('Set the word');
  await ben.shows('This is your word');
  expect(screenOf(cara).clue).toBe(kept.trim());
  host.play(NEXT);
  await ben.shows('The word was CAFÉ AU LAIT');
});
