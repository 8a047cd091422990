const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [9, 18, 14];
const [INK, PAPER] = ['#dddddd', '#1b1d23'];
const CRISP = 'shape-rendering="crispEdges"';

/** Borders are drawn as lines, since a viewer's font may leave gaps between its box characters. */
const BORDERS = {
  '─': 'm0 9h9',
  '│': 'm4.5 0v18',
  '╭': 'm4.5 18v-5q0-4 4.5-4',
  '╮': 'm4.5 18v-5q0-4-4.5-4',
  '╰': 'm4.5 0v5q0 4 4.5 4',
  '╯': 'm4.5 0v5q0 4-4.5 4',
};

/** Blocks are drawn as shapes for the same reason: the top and the height of each, and how solid it is. */
const BLOCKS = { '█': [0, 18], '▀': [0, 9], '▄': [9, 9], '▇': [2, 16], '▁': [16, 2], '░': [0, 18, 0.25] };

/** The game uses only the colour cube and the greys of the 256-colour palette. */
function colourOf(index) {
  const level = (step) => (step === 0 ? 0 : 55 + step * 40);
  const parts =
    index >= 232
      ? Array(3).fill(8 + (index - 232) * 10)
      : [36, 6, 1].map((size) => level(Math.floor((index - 16) / size) % 6));
  return `rgb(${parts})`;
}

/** Each row of the terminal's screen, as SVG: its fills first, and then what is drawn on them. */
export function rowsOf(terminal) {
  return Array.from({ length: terminal.rows }, (_, y) => rowOf(terminal, y));
}

function rowOf(terminal, y) {
  const top = y * CELL_HEIGHT;
  const [fills, paths, texts] = [new Map(), new Map(), new Map()];
  const add = (groups, style, item) => groups.set(style, [...(groups.get(style) ?? []), item]);
  for (let column = 0; column < terminal.cols; column++) {
    const cell = terminal.buffer.active.getLine(y).getCell(column);
    const [x, character] = [column * CELL_WIDTH, cell.getChars()];
    const colour = cell.isFgPalette() ? colourOf(cell.getFgColor()) : INK;
    const weight = cell.isBold() ? ' font-weight="bold"' : '';
    const box = ([down, height]) => `M${x} ${top + down}h${CELL_WIDTH}v${height}h-${CELL_WIDTH}z`;
    const block = BLOCKS[character];
    if (cell.isBgPalette()) add(fills, `fill="${colourOf(cell.getBgColor())}" ${CRISP}`, box(BLOCKS['█']));
    if (block) add(paths, `fill="${colour}" opacity="${block[2] ?? 1}" ${CRISP}`, box(block));
    else if (BORDERS[character]) add(paths, `stroke="${colour}"`, `M${x} ${top}${BORDERS[character]}`);
    else if (character.trim()) add(texts, `fill="${colour}"${weight}`, { x, character });
  }
  return [
    ...[...fills, ...paths].map(([style, parts]) => `<path ${style} d="${joined(parts.join(''))}"/>`),
    ...[...texts].map(([style, group]) => textOf(style, group, top)),
  ].join('');
}

/** Makes one shape of neighbours that are alike, which keeps the file small. */
function joined(path) {
  const shapes = [];
  for (const [, x, rest] of path.matchAll(/M(\d+)( [^M]*)/g)) {
    const last = shapes.at(-1);
    if (last?.rest === rest && last.x + last.width === Number(x) && rest.includes('h9'))
      last.width += CELL_WIDTH;
    else shapes.push({ x: Number(x), rest, width: CELL_WIDTH });
  }
  return shapes.map(({ x, rest, width }) => `M${x}${rest.replace(/(?<=h-?)9/g, width)}`).join('');
}

/** Each word is placed by itself, since some viewers heed only the first of a list of places. */
function textOf(style, group, top) {
  const spans = group.map(({ x, character }, index) => {
    const start = group[index - 1]?.x === x - CELL_WIDTH ? '' : `</tspan><tspan x="${x}">`;
    return start + character.replace('&', '&amp;').replace('<', '&lt;');
  });
  return `<text ${style} y="${top + 14}">${spans.join('').replace('</tspan>', '')}</tspan></text>`;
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
