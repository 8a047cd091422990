import { afterEach, expect, test, vi } from 'vitest';
import { KEYS } from '../../../source/terminal/key-decoder.ts';
import { ENTER, TAB } from '../../support/keys.ts';
import { openScreens, START } from './screens.tsx';

afterEach(() => vi.restoreAllMocks());

/** `enter` presses Enter so many milliseconds after the key before, on a clock that stands still between keys. */
async function openPractice(words, window) {
  const { guest, play } = await openScreens({ game: 'practice', words });
  const ana = guest('Ana', window);
  play(START);
  await ana.shows(/1 of \d/);
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  function enter(after = 1000) {
    now += after;
    ana.type(ENTER);
  }
  /** Ctrl+L redraws the screen once every key before it has been handled. */
  async function settled() {
    const { length } = ana.output;
    ana.type(KEYS.redraw);
    await expect.poll(() => ana.output.slice(length)).toContain('Ana');
    return ana.link.snapshot().screen;
  }
  return { ana, enter, settled };
}

test.each([60, 120])(
  'a double Enter, %i ms apart, passes neither a marking nor a word on show',
  async (gap) => {
    const { ana, enter, settled } = await openPractice([['because', 'For the reason that'], 'island']);
    ana.type('becuase');
    enter();
    enter(gap);
    expect((await settled()).marked.typed).toBe('becuase');
    enter();
    enter(gap);
    expect((await settled()).study).toBe('island');
    enter();
    await ana.shows('Type the word that you saw');
  },
);

test('"I was right" belongs to the marked word, and does nothing on the next', async () => {
  const { ana, enter, settled } = await openPractice([
    ['sofa', 'A seat'],
    ['lamp', 'It gives light'],
  ]);
  ana.type(`couch${ENTER}`);
  await ana.shows('I was right');
  enter();
  expect(await ana.shows('It gives light')).not.toContain('I was right');
  ana.type(KEYS.eraseToEnd);
  expect((await settled()).marks).toEqual(['wrong']);
});

test("the last word's marking shows, after More practice too", async () => {
  const { ana, enter } = await openPractice([['sofa', 'A seat']]);
  for (const _ of ['first sitting', 'second sitting']) {
    await ana.shows('Type the word');
    ana.type(`sofa${ENTER}`);
    await ana.shows('Right!');
    enter();
    await ana.shows('More practice');
    enter();
  }
});

test('what was typed outlasts a second look at the word, and the letters', async () => {
  const { ana, enter } = await openPractice(['island']);
  enter();
  ana.type(`isl${KEYS.reveal}`);
  await ana.shows('press Enter to hide it');
  enter();
  ana.type(TAB);
  await ana.shows(/Q +W.*› isl /s);
});

test('a misspelt reading shows the word as it is written, in the smallest window', async () => {
  const { ana } = await openPractice([['学校 (がっこう)', 'school']], { size: [40, 12] });
  ana.type(`がこう${ENTER}`);
  expect(await ana.shows('Not quite')).toContain('学校');
});
