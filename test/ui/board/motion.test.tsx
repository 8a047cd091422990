import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { WordPanel } from '../../../source/ui/board/word-panel.tsx';
import { PreferencesContext } from '../../../source/ui/preferences.ts';
import { PAINT } from '../../../source/ui/theme.ts';
import { Banner } from '../../../source/ui/tiles/banner.tsx';
import { openScreen } from '../../support/app.tsx';
import { viewAfter } from '../../support/board.tsx';

const SIZE = { columns: 80, rows: 12 };

afterEach(() => vi.useRealTimers());

function open(element, hasMotion) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  return openScreen(<PreferencesContext value={{ hasMotion }}>{element}</PreferencesContext>, SIZE);
}

/** Every frame until no timer is left. */
async function framesOf(screen) {
  const frames = [screen.frame()];
  while (vi.getTimerCount() > 0 && frames.length < 100)
    frames.push(await screen.after(() => vi.advanceTimersToNextTimer()));
  return frames;
}

async function framesAfter(before, letter, hasMotion) {
  let guess = null;
  function Panel() {
    const [letters, setLetters] = useState(before);
    guess = () => setLetters(before + letter);
    return <WordPanel view={viewAfter('solo', ['book'], letters)} size={SIZE} />;
  }
  const screen = await open(<Panel />, hasMotion);
  expect(vi.getTimerCount()).toBe(0);
  await screen.after(guess);
  return framesOf(screen);
}

test.each([
  ['a found letter', 'b', 'o', 2],
  ['a finished word', 'bo', 'k', 6],
  ['a miss', 'b', 'z', 1],
])(
  '%s moves briefly or not at all, and ends as it would with no motion',
  async (_, before, letter, different) => {
    const frames = await framesAfter(before, letter, true);
    expect(new Set(frames).size).toBe(different);
    expect(await framesAfter(before, letter, false)).toEqual([frames.at(-1)]);
  },
);

test('the banner of a win moves once, however long it is', async () => {
  const banner = <Banner text="BARTHOLOMEW!" fill={PAINT.good} space={SIZE} cheers />;
  const frames = await framesOf(await open(banner, true));
  expect(frames).toHaveLength(11);
  expect(frames[0]).not.toBe(frames.at(-1));
});
