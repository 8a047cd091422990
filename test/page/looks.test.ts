import { expect } from 'vitest';
import { accessibilityFaults, browserTest, newPhone, openPage } from '../support/browser.ts';
import { serveFakes } from '../support/web.ts';
import { STATES } from './states.ts';

/** Runs in the page. */
function layoutFaults() {
  const { clientWidth, clientHeight } = document.documentElement;
  return [...document.querySelectorAll('#page :is(button, input, p, .tile)')].flatMap((element) => {
    const { left, right, bottom, width, height } = element.getBoundingClientRect();
    const faults = {
      'off the side': left < 0 || right > clientWidth,
      'too small to hit': element.matches('button') && Math.min(width, height) < 43.5,
      'below the screen': element.matches('.key') && bottom > clientHeight,
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${element.textContent}: ${fault}` : []));
  });
}

browserTest.each([
  { width: 320, height: 568, colorScheme: 'dark', isAudited: true },
  { width: 667, height: 375, colorScheme: 'dark', isAudited: false },
  { width: 1366, height: 680, colorScheme: 'light', isAudited: true },
])(
  'every state fits $width × $height with keys for small fingers (accessibility check: $isAudited, $colorScheme)',
  async ({ colorScheme, isAudited, ...viewport }) => {
    const host = await serveFakes();
    const { page, shows, tap } = await openPage(host, await newPhone({ viewport, colorScheme }));
    await shows('Your name');
    const found = [];
    for (const [title, snapshot] of Object.entries(STATES)) {
      host.links[0].show({
        problem: undefined,
        waiting: undefined,
        ...snapshot,
        title: { ...snapshot.title, sections: [title] },
      });
      await expect
        .poll(() => page.evaluate("document.querySelector('h1').textContent.split(' · ')[1]"))
        .toBe(title);
      if (title === 'duel-solving') await tap('Whole word');
      const faults = [await page.evaluate(layoutFaults), isAudited ? await accessibilityFaults(page) : []];
      found.push(...faults.flat().map((fault) => `${title}: ${fault}`));
    }
    expect(found).toEqual([]);
  },
);
