import jsQR from 'jsqr';

/** What a camera would read from an emulated terminal whose background is this shade, from 0 to 255. */
export const scan = (emulator, paper) => photograph(emulator, paper).code?.data;

function photograph({ cols, rows, buffer }, paper) {
  const shadeOf = (colour, usual) => ({ 0: 0, 16: 0, 15: 255, 231: 255, '-1': usual })[colour] ?? 128;
  const [width, height] = [cols * 4, rows * 8];
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = buffer.active.getLine(y >> 3).getCell(x >> 2);
      const isInk = cell.getChars() === '▄' ? y % 8 >= 4 : cell.getChars().trim() !== '';
      const shade = isInk ? shadeOf(cell.getFgColor(), 255 - paper) : shadeOf(cell.getBgColor(), paper);
      pixels.fill(shade, 4 * (y * width + x), 4 * (y * width + x + 1));
    }
  }
  const isLight = (x, y) => x >= 0 && x < width && pixels[4 * (y * width + x)] === 255;
  return { code: jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' }), isLight };
}

/** Counts the light modules on the narrowest side of the code, on a dark terminal. */
export function marginOf(emulator) {
  const { code, isLight } = photograph(emulator, 0);
  const { topLeftCorner: from, bottomRightCorner: to } = code.location;
  const module = (to.x - from.x) / (17 + 4 * code.version);
  const isLightRing = (ring) => {
    const out = (ring + 0.5) * module;
    const corners = [
      [from.x - out, from.y - out],
      [to.x + out, to.y + out],
    ];
    return corners.every(([x, y]) => isLight(Math.round(x), Math.round(y)));
  };
  let margin = 0;
  while (isLightRing(margin)) margin++;
  return margin;
}
