import type { Blocks } from '../blocks.ts';
import { limit } from '../limits.ts';
import { type Cell, Grid } from './grid.ts';
import { type Attributes, isOn, readXml } from './xml.ts';
import type { Archive } from './zip.ts';

type Style = { readonly isBold: boolean; readonly isDate: boolean };
type Shared = { readonly strings: readonly string[]; readonly styles: readonly Style[]; epoch: number };

const showsDate = (code: string): boolean => /[dy]/i.test(code.slice(0, 200).replace(/"[^"]*"|\[.*?\]/g, ''));
const DAY = 86_400_000;
/** The built-in formats with these numbers show a date. */
const DATE_FORMAT = /^(?:1[4-7]|22)$/;

export function parseXlsx(archive: Archive, path: string, blocks: Blocks): void {
  const paths = new Map(archive.relationsOf(path).map((relation) => [relation.id, relation.path]));
  const strings = stringsOf(archive.related(path, 'sharedStrings'));
  const styles = stylesOf(archive.related(path, 'styles'));
  const shared = { strings, styles, epoch: Date.UTC(1899, 11, 30) };
  readXml(archive.part(path), {
    open: {
      workbookPr({ date1904 = '0' }) {
        if (isOn(date1904)) shared.epoch = Date.UTC(1904, 0, 1);
      },
      sheet({ name = '', state = 'visible', ...attributes }) {
        if (state !== 'visible') return blocks.notes.add('hiddenSheet');
        const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
        blocks.addHeading(name, 0);
        gridOf(archive.part(paths.get(id)), shared).addTo(blocks);
        paths.delete(id);
      },
    },
  });
}

function gridOf(xml: Uint8Array | undefined, shared: Shared): Grid {
  const grid = new Grid();
  let [row, column, value] = [0, 0, ''];
  let cell: Attributes = {};
  readXml(xml, {
    ignored: ['rPh', 'extLst'],
    open: {
      row({ r, hidden = '0' }) {
        [row, column] = [Number(r ?? row + 1), -1];
        if (isOn(hidden)) grid.hide(row);
      },
      c: (attributes) => ([cell, column, value] = [attributes, columnOf(attributes.r) ?? column + 1, '']),
      mergeCell({ ref = '' }) {
        const [, left, top, right, bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(ref) ?? [];
        grid.merge(Number(top), columnOf(left) ?? 0, Number(bottom) - Number(top) + 1, left !== right);
      },
    },
    close: {
      'v t': (text) => (value += text),
      c: () => value !== '' && grid.put(row, column, cellOf(value, cell, shared)),
    },
  });
  return grid;
}

function cellOf(value: string, { t: type = 'n', s }: Attributes, { strings, styles, epoch }: Shared): Cell {
  const { isBold = false, isDate = false } = styles[Number(s ?? 0)] ?? {};
  if (type === 's') return { text: strings[Number(value)] ?? '', isBold };
  // Excel makes a truth value of the words "true" and "false".
  if (type === 'b') return { text: isOn(value) ? 'TRUE' : 'FALSE', isBold };
  if (type === 'd') return { text: value.slice(0, 10), isBold };
  if (type === 'n' && isDate)
    return { text: new Date(epoch + Number(value) * DAY).toJSON()?.slice(0, 10) ?? '', isBold };
  return { text: type === 'e' ? '' : unescaped(value), isBold };
}

function stringsOf(xml: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  const runs: string[] = [];
  readXml(xml, {
    ignored: ['rPh'],
    close: {
      t: (text) => runs.push(text),
      si: () => limit('values', strings.push(unescaped(runs.splice(0).join('')))),
    },
  });
  return strings;
}

function stylesOf(xml: Uint8Array | undefined): Style[] {
  const styles: Style[] = [];
  const boldFonts: boolean[] = [];
  const dateFormats = new Set<string>();
  readXml(xml, {
    ignored: ['dxfs', 'cellStyleXfs', 'extLst'],
    open: {
      numFmt: ({ numFmtId = '', formatCode = '' }) => showsDate(formatCode) && dateFormats.add(numFmtId),
      font: () => boldFonts.push(false),
      b: ({ val }) => boldFonts.splice(-1, 1, isOn(val)),
      xf({ fontId, numFmtId = '' }) {
        const isDate = DATE_FORMAT.test(numFmtId) || dateFormats.has(numFmtId);
        limit('values', styles.push({ isBold: boldFonts[Number(fontId)] ?? false, isDate }));
      },
    },
  });
  return styles;
}

function columnOf(reference = ''): number | undefined {
  const letters = [...(/^[A-Z]{1,3}/.exec(reference)?.[0] ?? '')];
  const number = letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);
  return number > 0 ? number - 1 : undefined;
}

/** Excel writes a character that XML cannot hold as in `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
