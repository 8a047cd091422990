import { expect } from 'vitest';
import { browserTest, newPhone, openPage } from '../support/browser.ts';
import { START } from '../support/room.ts';
import { roomOnTheWeb } from './hosts.ts';

async function practising(words, phone) {
  const host = await roomOnTheWeb({ game: 'practice', words });
  const ben = await (await openPage(host, phone)).join('Ben');
  await ben.shows('You are in!');
  host.play(START);
  await ben.shows('Word 1 of');
  return ben;
}

browserTest('a double Enter passes nothing unseen, and "I was right" stays with its word', async () => {
  const phone = await newPhone();
  await phone.clock.install();
  const ben = await practising(['cat', 'owl'], phone);
  await phone.clock.pauseAt(Date.now() + 60_000);
  async function enterTwice(next) {
    await phone.clock.runFor(1000);
    await ben.page.keyboard.press('Enter');
    await expect.poll(() => phone.clock.runFor(10).then(ben.text)).toMatch(next);
    await ben.page.keyboard.press('Enter');
  }
  await enterTwice('Your answer');
  await ben.page.keyboard.type('zzz');
  await enterTwice(/Not quite.*I was right/);
  await enterTwice(/Word 2 of.*Hide it/);
  await phone.clock.resume();
  expect(await ben.text()).not.toContain('I was right');
  await ben.tap('Hide it');
  await ben.shows(/Word 2 of.*Your answer/);
});

browserTest(
  'help keeps what was typed, shows letters as written, and each sitting ends on its marking',
  async () => {
    const ben = await practising([['cat', 'it purrs']]);
    await ben.tap('c', 'a', 'Show the letters', 'Give me a letter');
    await ben.hears('c, blank, blank');
    await ben.spell('t');
    await ben.shows('Right!');
    await ben.tap('See your words', 'More practice');
    await ben.spell('cat');
    await ben.shows(/Right!.*See your words/);
  },
);

browserTest('a misspelt reading shows the word itself', async () => {
  const ben = await practising([['学校 / がっこう', 'school']]);
  await ben.page.getByLabel('Your answer').fill('がっこ');
  await ben.tap('Enter');
  await ben.shows(/Not quite.*学校/);
});
