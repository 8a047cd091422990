import type { TextProps } from 'ink';

export type Style = Pick<TextProps, 'color' | 'bold' | 'dimColor'>;

// The basic colours differ from theme to theme, so mid tones that suit dark and light are used where possible.
const hasMidTones = Number(process.env.FORCE_COLOR) >= 2;
const colour = (midTone: number, basic: string): Style => ({
  color: hasMidTones ? `ansi256(${midTone})` : basic,
});

export const STRONG: Style = { bold: true };
export const QUIET: Style = hasMidTones ? { color: 'ansi256(244)' } : { dimColor: true };
export const ACCENT: Style = colour(32, 'cyan');
export const GOOD: Style = colour(29, 'green');
export const BAD: Style = colour(167, 'red');
export const NOTE: Style = colour(166, 'magenta');

const SECOND_PLAYER = colour(134, 'magenta');

export function playerStyle(player: number): Style {
  return player === 0 ? ACCENT : SECOND_PLAYER;
}

export function strong(style: Style): Style {
  return { ...style, bold: true };
}
