import { expect } from 'vitest';
import { browserTest, newPhone, openPage } from '../support/browser.ts';
import { after, duel } from '../support/games.ts';
import { serveFakes } from '../support/web.ts';
import { boardOf, STATES, snapshotOf, spellingOf } from './states.ts';

/** A page that shows this snapshot. `typed` gives the text of each guess that reached the room. */
async function showing(snapshot, answer, phone) {
  const host = await serveFakes({ first: () => snapshot, answer });
  const guest = await openPage(host, phone);
  await guest.shows('Key 4821');
  const [link] = host.links;
  return { ...guest, link, typed: () => link.sent.map(({ text, type }) => text ?? type) };
}

/** Ben's turn in a duel that the engine plays. */
function playing(word, options) {
  let game = after(duel([word], options), 'q');
  return showing(boardOf(game), (intent, link) => {
    game = after(game, intent);
    link.show(boardOf(game));
  });
}

browserTest('quick taps count in order, a double tap once, and none after the turn has passed', async () => {
  const guest = await playing('planet');
  // In one go, so that all are made before the first is answered.
  await guest.page.evaluate(() => {
    const keys = [...document.querySelectorAll('button')];
    for (const letter of 'PPLZA') keys.find((key) => key.textContent === letter).click();
  });
  await guest.shows(/A came too late.*Ana's turn/);
  guest.link.show(boardOf(after(duel(['planet']), ...'qplzx')));
  await guest.tap('T');
  await expect.poll(guest.typed).toEqual(['P', 'L', 'Z', 'T']);
});

browserTest('a real keyboard guesses letters, and a screen reader hears each result', async () => {
  const guest = await playing('planet', { solve: true });
  await guest.page.keyboard.press('Control+e');
  await guest.page.keyboard.press('1');
  await guest.page.dispatchEvent('body', 'keydown', { key: 'ж' });
  await guest.shows('another alphabet');
  await guest.page.keyboard.press('a');
  await guest.hears('A is in the word: +1 for Ben');
  await guest.hears('blank, blank, A, blank, blank, blank');
  await guest.button('A, in the word').waitFor();
  await guest.button('Q, not in the word').waitFor();

  await guest.tap('Whole word', ...'PLANET', 'Guess');
  await guest.hears('Ben WINS!');
  expect(guest.typed()).toEqual(['A', 'PLANET']);
});

browserTest('a word is typed on the page, with no help from the phone', async () => {
  const guest = await showing(spellingOf({ clue: 'summer', language: 'fr' }, ['guess']));
  expect(await guest.page.getByLabel('Your answer').getAttribute('inputmode')).toBe('none');
  await guest.tap('x', 'y', 'Backspace', 'Backspace');
  await guest.spell("L'Été là");
  await expect.poll(guest.typed).toEqual(["L'Été là"]);

  guest.link.show({ ...spellingOf({ clue: 'the dog' }, ['guess']), position: 'later' });
  await guest.shows('the dog');
  await guest.page.keyboard.type('der Hund\n');
  await expect.poll(guest.typed).toEqual(["L'Été là", 'der Hund']);
});

browserTest('a script that needs an input method has a text field', async () => {
  const guest = await showing(STATES['duel-no-keys']);
  const field = guest.page.getByLabel('Your letter');
  expect(await field.getAttribute('inputmode')).toBe('text');
  await field.fill('馆');
  await field.press('Enter');
  await expect.poll(guest.typed).toEqual(['馆']);
});

browserTest('a right-to-left word begins on the right', async () => {
  const { page } = await showing(STATES['duel-hebrew']);
  const [first, second] = await Promise.all(
    [0, 1].map((place) => page.locator('.tile').nth(place).boundingBox()),
  );
  expect(first.x).toBeGreaterThan(second.x);
});

browserTest('names and clues stay text, and nothing is loaded from elsewhere', async () => {
  const markup = '<img src=/mark><b>bold</b>';
  const phone = await newPhone();
  const paths = [];
  phone.on('request', (request) => paths.push(request.url().replace(/^http:\/\/game\.test:\d+/, '')));
  const guest = await showing(spellingOf({ clue: markup }, ['guess']), undefined, phone);
  await guest.shows(`Clue: ${markup}`);
  const lobby = snapshotOf('Race', { type: 'lobby', about: 'A race' });
  guest.link.show({ ...lobby, room: { ...lobby.room, people: [{ name: markup }] } });
  await guest.shows(`In the room 1 ${markup}`);
  expect(await guest.page.evaluate('isSecureContext')).toBe(false);
  expect(paths.filter((path) => path !== '/icon.svg').sort()).toEqual([
    '/en.js',
    '/maple-otter-river',
    '/page.css',
    '/page.js',
  ]);
});
