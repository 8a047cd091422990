/** A colour, a darker one for the edge of a tile that is filled with it, and a lighter one for a moment. */
export type Paint = { readonly colour: string; readonly shade: string; readonly glow: string };

const paint = (tone: number, shade: number, glow: number): Paint => ({
  colour: `ansi256(${tone})`,
  shade: `ansi256(${shade})`,
  glow: `ansi256(${glow})`,
});

/** Mid tones, which read on dark, on light and under white. The basic sixteen differ from theme to theme. */
export const PAINT = {
  accent: paint(32, 25, 39),
  good: paint(29, 22, 35),
  bad: paint(167, 131, 203),
  note: paint(136, 94, 172),
  quiet: paint(244, 240, 247),
} as const;

export const COLOUR = {
  accent: PAINT.accent.colour,
  good: PAINT.good.colour,
  bad: PAINT.bad.colour,
  note: PAINT.note.colour,
  quiet: PAINT.quiet.colour,
  /** For text on a fill of any other. */
  onFill: 'ansi256(231)',
} as const;

/** Blue and orange come first, as the pair that colour blindness confuses least. */
const PLAYERS = [
  PAINT.accent,
  paint(166, 130, 208),
  paint(134, 97, 171),
  paint(30, 23, 37),
  paint(162, 125, 205),
  paint(64, 58, 70),
];

/** In a crowd the colours come round again. */
export function playerPaint(player: number): Paint {
  return PLAYERS[player % PLAYERS.length] ?? PAINT.accent;
}

export function playerColour(player: number): string {
  return playerPaint(player).colour;
}
