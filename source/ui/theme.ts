import chalk, { type ChalkInstance } from 'chalk';

export type Style = ChalkInstance;

// The basic colours differ from theme to theme, so mid tones that suit dark and light are used where possible.
const hasMidTones = chalk.level >= 2;
const GREY = 244;
const colour = (midTone: number, basic: Style): Style => (hasMidTones ? chalk.ansi256(midTone) : basic);

export const STRONG: Style = chalk.bold;
export const QUIET: Style = colour(GREY, chalk.dim);
export const ACCENT: Style = colour(32, chalk.cyan);
export const GOOD: Style = colour(29, chalk.green);
export const BAD: Style = colour(167, chalk.red);
export const NOTE: Style = colour(166, chalk.magenta);

/** `QUIET`, as a box's border takes it. */
export const BORDER = hasMidTones ? { borderColor: `ansi256(${GREY})` } : { borderDimColor: true };

const SECOND_PLAYER = colour(134, chalk.magenta);

export function playerStyle(player: number): Style {
  return player === 0 ? ACCENT : SECOND_PLAYER;
}
