import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { guestOf } from '../support/hosting.ts';
import { hostOf } from './hosts.ts';

/** Ben on a phone, and then Cara by ssh. */
async function roomOf(words, ...flags) {
  const host = await hostOf(words, ...flags);
  const ben = await (await openPage(host)).join('Ben');
  await ben.shows(/Key \d{4}/);
  const cara = await guestOf(host.ssh, 'Cara');
  await cara.shows('Your key is');
  return { host, ben, cara };
}

const lines = (entries) => `${[...entries].join('\n')}\n`;

browserTest('a duel', async () => {
  const { host, ben, cara } = await roomOf('book\nfig\n', '--seats', '3', '--player', 'Ana');
  await ben.shows('Waiting for Ana');
  await host.shows('Enter a letter');
  host.enter('z');
  await ben.shows('Your turn');
  await ben.tap('O', 'Q');
  await cara.shows(/Ben guesses Q.*Enter a letter: $/s);
  cara.type(lines('bx'));
  await host.shows(/Cara guesses X.*Enter a letter/s);
  host.enter('y');
  await ben.shows('Your turn');
  expect(ben.received.join()).not.toMatch(/BOOK|FIG|"K"|wordguess-test/i);
  await ben.tap('K', 'Next word');
  await ben.shows('Round 2 of 2');
  await ben.tap(...'FIG');
  await ben.shows(/Ben WINS!.*Ben you 6 6 points.*Cara 1 1 point/);
  await cara.shows('Ben WINS!');
});

browserTest('nobody wins a race with no points', async () => {
  const { host, ben } = await roomOf('planet\n', '--game', 'race', '--watch', '--rounds', '1');
  await ben.shows(/You are in!.*Cara/);
  host.enter('/start');
  await ben.shows('10 guesses left');
  host.enter('/end');
  await ben.shows('Nobody scored');
  expect(await ben.page.locator('.podium li').count()).toBe(0);
});

browserTest('a race', async () => {
  const { host, ben, cara } = await roomOf('planet\n', '--game', 'race', '--watch', '--rounds', '1');
  await ben.shows(/You are in!.*Cara/);
  host.enter('/start');
  await cara.shows('Enter a letter');
  // Her letters are not sent while Ben is guessing, so a count of them would go stale.
  await ben.shows(/Cara 0 0 points guessing/);
  cara.type(lines('qplanet'));
  await ben.shows('✓ found');
  expect(ben.received.join()).not.toMatch(/PLANET|"[QPLANET]"/i);
  await ben.tap(...'PLANET');
  await ben.shows(/You found it: 5 points.*The room's letters/);

  host.enter('/next');
  await ben.shows(/Ben WINS.*Your place: 1 of 2, with 5 points/);
  await cara.shows(/1\. Ben: 5\s+2\. Cara: 4/);
});

browserTest("a race on the players' own words", async () => {
  const { host, ben, cara } = await roomOf(undefined, '--game', 'race', '--watch', '--own-words');
  host.enter('/start');
  await ben.page.getByLabel('Your word').fill('cat');
  await ben.tap('Next');
  await ben.shows('Your word is');
  expect(await ben.text()).toMatch(/Your word is cat A clue, if you wish Set the word/);
  expect(await accessibilityFaults(ben.page)).toEqual([]);
  await ben.page.getByLabel('A clue, if you wish').fill('It purrs');
  await ben.tap('Set the word');
  await cara.shows(/It purrs.*Enter a letter/s);
  cara.type(lines('cat'));
  await ben.shows('This is your word: 8 points');
  host.enter('/next');
  await ben.shows('Cara is choosing');
  await cara.shows(/word[^\n]*: $/);
  cara.type(lines(['ox', '']));
  await ben.tap(...'OX');
  await ben.shows('The word was OX');
  host.enter('/next');
  await ben.shows(/(Ben and Cara|Cara and Ben) share first place/);
});

browserTest('practice', async () => {
  const { host, ben, cara } = await roomOf(
    'word,clue\nété,summer\n',
    '--game',
    'practice',
    '--language',
    'fr',
  );
  host.enter('/start');
  await ben.shows('Clue: summer');
  expect(ben.received.join()).not.toMatch(/été/i);
  await ben.spell('éét');
  await ben.hears('You typed éét. It is spelt é, t, é. The t and the é are swapped');
  await cara.shows('Clue: summer');
  cara.type('été\n');
  await cara.shows('Right!');
  await ben.tap('Next word');
  await ben.spell('été');
  await ben.hears('Right!');
  await ben.tap('See your words');
  await ben.shows(/0 of 1 word right at once.*été you typed éét/);
});

browserTest('a test', async () => {
  const { host, ben, cara } = await roomOf(
    'word,clue\nfriend,a pal\nisland,land in the sea\n',
    '--game',
    'test',
  );
  host.enter('/start');
  await cara.shows('Enter the word: ');
  cara.type('frend\n');
  await ben.spell('friend');
  await ben.shows('Done with this word');
  expect(ben.received.join()).not.toMatch(/frend|island/i);
  host.enter('/next');
  await ben.shows('Word 2 of 2');
  await ben.tap('Skip this word');
  await ben.shows('Done with this word');
  host.enter('/next');
  await host.shows('Type /next again');
  host.enter('/next');
  await ben.shows(/Mark: 1 of 2.*✓ friend ✗ island skipped/);
  await cara.shows('Mark: 0 of 2');
  expect(ben.received.join()).not.toMatch(/frend/i);
});

browserTest.each(['practice', 'test'])('a %s gives the length with a built-in clue', async (game) => {
  const { host, ben } = await roomOf(undefined, '--game', game, '--pack', 'animals');
  host.enter('/start');
  await ben.shows('(8 letters)');
});
