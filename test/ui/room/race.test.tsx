import { describe, expect, test } from 'vitest';
import { playAt } from '../../support/hosting.ts';
import { ENTER, ESC, guesses, REVEAL, RIGHT, TAB } from '../../support/keys.ts';
import { clickOn } from '../../support/mouse.ts';
import { NEXT, openScreens, PLANET, START } from './screens.tsx';

const openRace = (options) => openScreens({ game: 'race', watch: true, words: [PLANET], ...options });

/** Each finds the word after so many misses. */
function finish(links, missesOf) {
  for (const [place, link] of links.entries()) playAt(link, ...'qzxj'.slice(0, missesOf(place)), ...'planet');
}

test('a race goes from the lobby to the podium and a rematch, with letters shown only after the word', async () => {
  const { host, guest } = await openRace({ clues: true });
  const [ben, cara] = [guest('Ben'), guest('Cara')];
  await host.shows('2 here');
  host.type(ENTER);
  await ben.shows('Clue: It goes round a star');
  ben.type(guesses('zplanet'));
  expect(await ben.shows('You found it: 4 points!')).toContain('Waiting for Cara');
  expect(await host.shows(/Ben .*✓\+4/)).not.toMatch(/\b[ZPLANET]\b/);

  cara.type(guesses('planet'));
  expect(await host.shows('The word was PLANET')).toMatch(/✓ P .*2.*✗ Z .*1/s);
  host.type(ENTER);
  for (const terminal of [host, ben]) await terminal.shows(/Podium.*5 points.*4 points/s);
  host.type(ENTER);
  await cara.shows('Guess 1 of 10');
});

test("one guess does not redraw the others' boards", async () => {
  const { host, guest, play } = await openRace();
  const [ben, cara] = [guest('Ben'), guest('Cara', { size: [140, 24] })];
  play(START);
  await cara.shows('Guess 1 of 10');
  const before = cara.output;
  ben.type(guesses('p'));
  await host.shows('9 left');
  expect(cara.output).toBe(before);
  // So a count of the others' guesses would go stale.
  expect(cara.screen()).not.toMatch(/Ben .*\d+ left/);
});

test('a racer who cannot win is not promised the word, and can give up', async () => {
  const { guest, crowd, play } = await openRace();
  crowd(1);
  const cara = guest('Cara');
  play(START);
  await cara.shows('Guess 1 of 10');
  cara.type(TAB + guesses('qzxjv'));
  await cara.shows('Too few guesses are left to win. Tab gives up.');
  cara.type(TAB);
  expect(await cara.shows('Not this time')).not.toMatch(/Too few|PLANET/);
});

test('a click on a key guesses it', async () => {
  const { guest, play } = await openRace();
  const ben = guest('Ben');
  play(START);
  ben.type(clickOn(await ben.shows('Guess 1 of 10'), 'N   M'));
  await ben.shows('N is in the word');
});

describe('a host who races', () => {
  test('is told that their letters will show, and they go once the word is found', async () => {
    const { host, crowd } = await openRace({ watch: false });
    crowd(1);
    await host.shows('2 here');
    host.type(ENTER);
    await host.shows('will see your letters');
    host.type(ENTER + guesses('plane'));
    await host.shows('P L A N E _');
    host.type(guesses('t'));
    expect(await host.shows('Waiting for Ben')).not.toMatch(/\b[PLANET]\b/);
  });

  test('can give up their seat instead, and share the screen', async () => {
    const { host, crowd } = await openRace({ watch: false });
    crowd(1);
    await host.shows('2 here');
    host.type(ENTER + RIGHT + ENTER);
    expect(await host.shows('Waiting for Ben')).not.toContain('Ana');
  });
});

test('showing the word asks first, even if those who have not finished are away', async () => {
  const { host, crowd, play } = await openRace();
  const links = crowd(2);
  play(START);
  for (const link of links) link.leave();
  await host.shows('away');
  host.type(ENTER);
  await host.shows('2 players have not finished.');
  host.type(ENTER + ESC);
  await host.shows('Go on');
  host.type(ESC);
  expect(await host.shows('Scoreboard')).not.toContain('PLANET');
  host.type(ENTER + RIGHT + ENTER);
  await host.shows('The word was PLANET');
});

test('nobody wins with no points', async () => {
  const { host, crowd, play } = await openRace();
  crowd(1);
  play(START, NEXT, NEXT);
  expect(await host.shows('Podium')).not.toContain('0 points');
});

describe('in a crowd', () => {
  test.each([
    [30, [80, 24]],
    [100, [160, 45]],
  ])('the scoreboard holds %i at %j', async (count, size) => {
    const { host, crowd, play } = await openRace({ size });
    crowd(count);
    play(START);
    expect((await host.shows('Scoreboard')).match(/ 1\. [A-Z][a-z]+/g)).toHaveLength(count);
  });

  test('a latecomer far down the field sees their own place', async () => {
    const { guest, crowd, play } = await openRace();
    const links = crowd(30);
    play(START);
    finish(links.slice(1), () => 0);
    await guest('Zed').shows(/30\. Zed .* 0 │/);
  });

  test('the podium names everyone who shares a step', async () => {
    const { host, crowd, play } = await openRace();
    const links = crowd(30);
    play(START);
    finish(links, (place) => Number(place >= 5));
    play(NEXT);
    const podium = (await host.shows('5 share first place')).replace(/││.*/g, '');
    expect(podium).toMatch(/Ben.*Cara.*Dev.*Eli.*Fay.*5 points/s);
  });
});

describe('own words', () => {
  test('the shared screen says when the setter has dropped out', async () => {
    const { host, crowd, play } = await openRace({
      'own-words': true,
      words: undefined,
      abilities: { isAscii: true },
    });
    const [ben] = crowd(3);
    play(START);
    await host.shows('Ben is choosing');
    ben.leave();
    await host.shows('Ben is away');
  });

  async function openSetting() {
    const stage = await openRace({ 'own-words': true, words: undefined });
    const [ben, cara] = [stage.guest('Ben'), stage.guest('Cara')];
    stage.play(START);
    await ben.shows('Your word:');
    return { ...stage, ben, cara };
  }

  test('are set unseen unless the setter peeks, and then the next player sets', async () => {
    const { host, ben, cara } = await openSetting();
    await cara.shows('Waiting for Ben to set a word');
    ben.type(`otter${ENTER}swims`);
    await ben.shows('Your clue: •••••');
    expect(ben.output).not.toMatch(/otter|swims/i);
    ben.type(REVEAL);
    await ben.shows('Your clue: swims');
    ben.type(ENTER);
    await cara.shows(/Ben's word.*Clue: swims/s);
    cara.type(guesses('oter'));
    await host.shows(/The word was OTTER.*Ben .*\+7/s);
    host.type(ENTER);
    await cara.shows('Your word:');
  });

  test('one that is refused is there to be put right', async () => {
    const { ben, cara } = await openSetting();
    ben.type(`123${ENTER}${ENTER}`);
    await ben.shows(/✗ .*Your word: •••/s);
    ben.type(`\x15cat${ENTER}${ENTER}`);
    await cara.shows('3 letters');
  });
});
