import { describe, test } from 'vitest';
import { playAt } from '../../support/hosting.ts';
import { END, NEXT, openScreens, PLANET, START } from './screens.tsx';

/** The keys are on the last row, so nothing above them has overflowed. */
async function expectWhole(terminal, ...parts) {
  for (const part of [...parts, /\n [^\n]*\b(enter|esc) [^\n]*$/]) await terminal.shows(part);
}

describe.each([
  [[40, 12], 30],
  [[80, 24], 2],
  [[80, 24], 100],
])('at %j with %i people, a screen keeps its keys and whom it waits for in sight', (size, count) => {
  async function open(options) {
    const stage = await openScreens({ size, words: [PLANET], ...options });
    const zed = stage.guest('Zed', { size });
    const others = stage.crowd(count - 1);
    const expectBoth = async (forHost, forGuest) => {
      await expectWhole(stage.host, forHost);
      await expectWhole(zed, forGuest, /^ (Zed .*Your key is \d{4}|The host ended the game)/);
    };
    await expectBoth('Waiting for you to start', 'Waiting for the host to start');
    stage.play(START);
    return { ...stage, zed, others, expectBoth };
  }

  test('in a race of own words', async () => {
    const { play, zed, expectBoth } = await open({
      game: 'race',
      watch: true,
      'own-words': true,
      words: undefined,
    });
    await expectBoth('Waiting for Zed to set a word', 'Your word:');
    playAt(zed.link, { type: 'set-word', word: 'ice cream', clue: 'It is cold' });
    await expectBoth('Waiting for Ben', 'Waiting for Ben');
    play(NEXT);
    await expectBoth('Next word', 'Waiting for the host');
    play(END);
    await expectBoth('Rematch', 'Waiting for the host');
  });

  test('in a race', async () => {
    const { zed, expectBoth } = await open({ game: 'race', watch: true, clues: true });
    playAt(zed.link, ...'qzxjv');
    await expectBoth('Waiting for Zed', /Too few guesses.*Enter a letter/s);
    playAt(zed.link, { type: 'give-up' });
    await expectBoth('Waiting for Ben', 'Waiting for Ben');
  });

  test('in practice', async () => {
    const { expectBoth } = await open({ game: 'practice' });
    await expectBoth('Waiting for Zed', 'It goes round a star');
  });

  test('in a test', async () => {
    const { play, zed, expectBoth } = await open({ game: 'test' });
    playAt(zed.link, 'planet');
    await expectBoth('Waiting for Ben', 'Your answer is in');
    play(NEXT);
    await expectBoth('Show the marks', 'Waiting for the host');
    play({ type: 'marks' });
    await expectBoth(/Zed .* 1/, 'Mark: 1 of 1');
  });
});
