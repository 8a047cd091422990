import { firefoxTest, openInFirefox } from '../support/firefox.ts';
import { hostOf } from './hosts.ts';

async function benIn(host) {
  const ben = await openInFirefox(host);
  await ben.shows('Your name');
  await ben.type('Ben\n');
  await ben.shows('You are in!');
  host.enter('/start');
  return ben;
}

firefoxTest('a whole race in Firefox', async () => {
  const host = await hostOf('planet\n', '--game', 'race', '--watch', '--rounds', '1');
  const ben = await benIn(host);
  await ben.shows('10 guesses left');
  await ben.click('Z');
  await ben.shows('9 guesses left');
  await ben.reload();
  await ben.shows('9 guesses left');
  for (const letter of 'PLANET') await ben.click(letter);
  await ben.shows('You found it');
  host.enter('/next');
  await ben.shows(/Ben WINS.*Your place: 1 of 1/);
});

firefoxTest('a whole test in Firefox', async () => {
  const host = await hostOf('word,clue\ncat,it purrs\nowl,it hoots\n', '--game', 'test');
  const ben = await benIn(host);
  await ben.shows('Word 1 of 2');
  for (const key of [...'cat', 'Enter']) await ben.click(key);
  await ben.shows('Done with this word');
  host.enter('/next');
  await ben.shows('Word 2 of 2');
  await ben.type('oul\n');
  await ben.shows('Done with this word');
  host.enter('/next');
  await ben.shows(/Mark: 1 of 2.*✓ cat ✗ owl you typed oul/);
});
