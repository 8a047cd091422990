const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [9, 18, 14];
const [INK, PAPER] = ['#dddddd', '#1b1d23'];

/** Borders are drawn as lines, since a viewer's font may leave gaps between its box characters. */
const BORDERS = {
  '─': 'm0 9h9',
  '│': 'm4.5 0v18',
  '╭': 'm4.5 18v-5q0-4 4.5-4',
  '╮': 'm4.5 18v-5q0-4-4.5-4',
  '╰': 'm4.5 0v5q0 4 4.5 4',
  '╯': 'm4.5 0v5q0 4-4.5 4',
};

/** The game uses only the colour cube and the greys of the 256-colour palette. */
function colourOf(cell) {
  if (!cell.isFgPalette()) return INK;
  const index = cell.getFgColor();
  const level = (step) => (step === 0 ? 0 : 55 + step * 40);
  const parts =
    index >= 232
      ? Array(3).fill(8 + (index - 232) * 10)
      : [36, 6, 1].map((size) => level(Math.floor((index - 16) / size) % 6));
  return `rgb(${parts})`;
}

/** Each row of the terminal's screen, as SVG. */
export function rowsOf(terminal) {
  return Array.from({ length: terminal.rows }, (_, y) => {
    const line = terminal.buffer.active.getLine(y);
    const cells = Array.from({ length: terminal.cols }, (_, x) => ({
      x: x * CELL_WIDTH,
      cell: line.getCell(x),
    }));
    const groups = new Map();
    for (const { x, cell } of cells.filter(({ cell }) => cell.getChars().trim())) {
      const character = cell.getChars();
      const style = BORDERS[character]
        ? `stroke="${colourOf(cell)}"`
        : `fill="${colourOf(cell)}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
      groups.set(style, [...(groups.get(style) ?? []), { x, character }]);
    }
    return [...groups].map(([style, group]) => drawGroup(style, group, y * CELL_HEIGHT)).join('');
  });
}

function drawGroup(style, group, top) {
  if (style.startsWith('stroke')) {
    return `<path ${style} d="${group.map(({ x, character }) => `M${x} ${top}${BORDERS[character]}`).join('')}"/>`;
  }
  const text = group.map(({ character }) => character.replace('&', '&amp;').replace('<', '&lt;')).join('');
  return `<text ${style} x="${group.map(({ x }) => x).join(' ')}" y="${top + 14}">${text}</text>`;
}

/** Each different row is drawn once, and shown for as long as it was on the screen. */
export function animation(frames, endTime, { cols, rows }) {
  const start = frames[0].time;
  const drawn = [...new Set(frames.flatMap((frame) => frame.rows))].filter(Boolean).map((row) => {
    const states = frames.map((frame) => ({
      time: frame.time,
      state: frame.rows.includes(row) ? 'visible' : 'hidden',
    }));
    const changes = states.filter(({ state }, index) => state !== states[index - 1]?.state);
    const times = changes.map(({ time }) => ((time - start) / (endTime - start)).toFixed(4));
    const timing = `keyTimes="${times.join(';')}" dur="${Math.round(endTime - start)}ms" repeatCount="indefinite"`;
    const values = changes.map(({ state }) => state);
    return `<g visibility="${values[0]}"><animate attributeName="visibility" calcMode="discrete" values="${values.join(';')}" ${timing}/>${row}</g>`;
  });
  const [width, height] = [cols * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" fill="none" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">`,
    ...drawn,
    '</g></svg>\n',
  ].join('\n');
}
