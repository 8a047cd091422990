import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.ts';
import { END, NEXT, START, screenOf } from '../support/room.ts';
import { relayTo, roomOnTheWeb } from './hosts.ts';

const WORDS = [
  ['because', 'for this reason'],
  ['island', 'land in the sea'],
  ['friend', 'a pal'],
];

/** Ben is on the first word of a class's test. */
async function sitting(words = WORDS) {
  const host = await roomOnTheWeb({ game: 'test', words });
  const wifi = await relayTo(host);
  const ben = await (await openPage(wifi)).join('Ben');
  await ben.shows('You are in!');
  host.play(START);
  await ben.shows('Word 1 of');
  const box = ben.page.getByLabel('Your answer', { exact: true });
  return {
    host,
    wifi,
    ben: {
      ...ben,
      type: (text) => ben.page.keyboard.type(text),
      holds: (text) => expect.poll(() => box.inputValue()).toBe(text),
      open: (word) => ben.page.getByRole('button', { name: new RegExp(`^${word} .*Change$`) }).tap(),
      /** Waits until the host has this text in a box of his. */
      hasSent: (text) => expect.poll(() => ben.received.join()).toContain(`"text":"${text}"`),
    },
  };
}

browserTest('what is in the box counts without Enter, and outlives a reload', async () => {
  const { host, ben } = await sitting();
  await ben.tap(...'beca');
  await ben.page.reload();
  await ben.holds('beca');
  await ben.type('use');
  await ben.hasSent('because');
  expect(ben.received.at(-1)).not.toContain('isAway');
  host.play(NEXT, END);
  await ben.shows(/Mark: 1 of.*✓ because/);
});

browserTest('a pupil in mid-word stays on it, and a double Enter does not skip the next', async () => {
  const { host, ben } = await sitting();
  host.play(NEXT);
  await ben.shows('Word 2 of 3');
  await ben.type('isla');
  host.play(NEXT);
  await ben.hears('Word 3 is ready');
  await ben.shows(/Word 2 of 3 Clue: land in the sea/);
  await ben.type('nd\n\nfr');
  await ben.shows('Word 3 of 3 Clue: a pal');
  await ben.holds('fr');
  await ben.type('iend\n');
  await ben.shows('Done with this word');
  host.play(NEXT);
  await ben.shows(/Mark: 2 of 3.*✗ because skipped ✓ island ✓ friend/);
});

browserTest(
  'the next word, typed on the end of one that was never entered, goes to its own place',
  async () => {
    const { host, ben } = await sitting();
    await ben.type('because');
    host.play(NEXT);
    await ben.shows('Word 2 is ready');
    await ben.type('island\n');
    await ben.shows(/Done with this word.*2 island.*1 because/);
  },
);

browserTest('any answer can be changed, and letters never run on into one that is entered', async () => {
  const { host, ben } = await sitting();
  await ben.type('becuase\nisl');
  await ben.shows(/Done with this word.*1 becuase for this reason/);
  await ben.open(1);
  host.play(NEXT);
  await ben.shows('Word 2 is ready');
  await ben.holds('becuase');
  await ben.tap(...Array(4).fill('Backspace'));
  await ben.spell('ause');
  await ben.shows('Word 2 of 3');
  host.play(NEXT);
  await ben.shows('Word 3 of 3');
  await ben.tap('f', 'Your answers');
  await ben.open(2);
  await ben.spell('island');
  await ben.holds('f');
  await ben.spell('riend');
  await ben.shows('Done with this word');
  host.play(NEXT);
  await ben.shows('Mark: 3 of 3');
});

browserTest('a synonym leaves an empty box', async () => {
  const { ben } = await sitting([
    ['big', 'not small'],
    ['large', 'not small'],
  ]);
  await ben.spell('large');
  await ben.shows('Try again');
  await ben.holds('');
  await ben.spell('big');
  await ben.shows(/Done with this word.*1 big/);
});

browserTest(
  'an answer made while cut off counts, or stays on screen if the papers were collected',
  async () => {
    const { host, wifi, ben } = await sitting();
    let comeBack = wifi.goDown();
    await ben.spell('because');
    await ben.shows(/Sending your answer.*because not sent yet/);
    host.play(NEXT);
    comeBack();
    await ben.shows('Word 2 of 3');
    comeBack = wifi.goDown();
    await ben.type('island');
    host.play(END);
    comeBack();
    const paper = /Mark: 1 of.*Not delivered.*island Word 2.*✓ because/;
    await ben.shows(paper);
    await ben.page.reload();
    await ben.shows(paper);
  },
);

browserTest('a paper that is still open shows a corrected mark', async () => {
  const { host, ben } = await sitting([['colour', 'red is one']]);
  await ben.spell('color');
  await expect.poll(() => screenOf(host.room.host).pupils[0].hasAnswered).toBe(true);
  host.play(NEXT);
  await ben.shows('Mark: 0 of 1');
  host.play({ type: 'correct', change: { type: 'accept', word: 0, text: 'color' } });
  await ben.shows(/Mark: 1 of 1.*✓ colour you typed color corrected by the teacher/);
});
