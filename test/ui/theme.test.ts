import { expect, test } from 'vitest';
import { reduced } from '../../source/terminal/fallbacks.ts';
import { COLOUR, playerColour } from '../../source/ui/theme.ts';

const PLAYERS = [0, 1, 2, 3, 4, 5].map(playerColour);
const indexOf = (colour) => Number(/\((\d+)\)/.exec(colour)[1]);

/** Relative luminance, as WCAG defines it, of an entry in xterm's palette. */
function luminanceOf(index) {
  const steps = [36, 6, 1].map((size) => Math.floor((index - 16) / size) % 6);
  const levels = steps.map((step) => (index >= 232 ? 8 + 10 * (index - 232) : step && 55 + 40 * step) / 255);
  const [red, green, blue] = levels.map((level) => level && ((level + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('every colour has a contrast of at least 3 with both black and white', () => {
  const { onFill: _, ...others } = COLOUR;
  for (const colour of [...PLAYERS, ...Object.values(others)]) {
    const light = luminanceOf(indexOf(colour)) + 0.05;
    expect(Math.min(light / 0.05, 1.05 / light), colour).toBeGreaterThanOrEqual(3);
  }
});

test('the six players differ on a terminal with sixteen colours too', () => {
  const basic = PLAYERS.map((colour) => reduced(`\x1b[38;5;${indexOf(colour)}m`, { colourDepth: 4 }));
  expect(basic.join('')).not.toContain('38;5');
  expect(new Set(basic).size).toBe(6);
});
