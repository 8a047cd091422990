import { type Contents, MOST_ROWS } from '../contents.ts';
import type { Parts } from './archive.ts';
import { type Cell, MOST_COLUMNS, Sheet } from './sheet.ts';
import { type Attributes, readXml } from './xml.ts';

type Style = { readonly isBold: boolean; readonly isDate: boolean };
type Shared = {
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
  readonly epoch: number;
};

const DAY = 86_400_000;
/** The numbers of the built-in formats that show a date. */
const DATE_FORMAT = /^(?:1[4-7]|22)$/;

/** Excel's workbooks. Each sheet that shows is a section. */
export function readXlsx(parts: Parts, contents: Contents): void {
  const targets = new Map<string | undefined, string>();
  readXml(parts.get('xl/_rels/workbook.xml.rels'), contents, {
    open: (_, { Id, Target = '' }) => targets.set(Id, Target.replace(/^(?:\/xl\/)?/, 'xl/').toLowerCase()),
  });
  const sheets: Attributes[] = [];
  let epoch = Date.UTC(1899, 11, 30);
  readXml(parts.get('xl/workbook.xml'), contents, {
    open(name, attributes) {
      if (name === 'sheet') sheets.push(attributes);
      if (isOn(attributes.date1904 ?? '0')) epoch = Date.UTC(1904, 0, 1);
    },
  });
  const shared = { strings: stringsOf(parts, contents), styles: stylesOf(parts, contents), epoch };
  for (const sheet of sheets) {
    if (sheet.state && sheet.state !== 'visible') {
      contents.notes.add('Skipped a hidden sheet');
      continue;
    }
    const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
    contents.startSection(sheet.name ?? '', 0);
    readSheet(parts.get(targets.get(id) ?? ''), shared, contents);
    targets.delete(id);
  }
}

function readSheet(xml: Uint8Array | undefined, shared: Shared, contents: Contents): void {
  const sheet = new Sheet(contents);
  let cells: Cell[] = [];
  let [row, column, value] = [0, 0, ''];
  let cell: Attributes = {};
  readXml(xml, contents, {
    ignored: ['rPh', 'extLst'],
    open(name, attributes) {
      if (name === 'row') [row, column, cells] = [Number(attributes.r ?? row + 1), 0, []];
      if (name === 'c') [cell, column, value] = [attributes, columnOf(attributes.r) ?? column + 1, ''];
      if (name === 'mergeCell') {
        const [, top, bottom] = /(\d+):\D+(\d+)/.exec(attributes.ref ?? '') ?? [];
        if (top === bottom) sheet.merge(Number(top) - 1);
      }
    },
    close(name, text) {
      if (name === 'v' || name === 't') value += text;
      if (name === 'c' && value !== '' && column <= MOST_COLUMNS)
        cells[column - 1] = cellOf(value, cell, shared);
      if (name === 'row') sheet.addRow(cells, row - 1);
    },
  });
  sheet.finish();
}

function cellOf(value: string, { t: type = 'n', s }: Attributes, { strings, styles, epoch }: Shared): Cell {
  const { isBold = false, isDate = false } = styles[Number(s ?? 0)] ?? {};
  if (type === 's') return { text: strings[Number(value)] ?? '', isBold };
  // Excel makes a truth value of the words "true" and "false".
  if (type === 'b') return { text: isOn(value) ? 'true' : 'false', isBold };
  if (type === 'n' && isDate)
    return { text: new Date(epoch + Number(value) * DAY).toJSON()?.slice(0, 10) ?? '', isBold };
  return { text: type === 'e' ? '' : unescaped(value), isBold };
}

function stringsOf(parts: Parts, contents: Contents): string[] {
  const strings: string[] = [];
  let runs = '';
  readXml(parts.get('xl/sharedstrings.xml'), contents, {
    ignored: ['rPh'],
    close(name, text) {
      if (name === 't') runs += text;
      if (name !== 'si') return;
      if (strings.push(unescaped(runs)) > MOST_ROWS) contents.refuseOver(MOST_ROWS, 'cells');
      runs = '';
    },
  });
  return strings;
}

function stylesOf(parts: Parts, contents: Contents): Style[] {
  const styles: Style[] = [];
  const boldFonts: boolean[] = [];
  const dateFormats = new Set<string>();
  readXml(parts.get('xl/styles.xml'), contents, {
    ignored: ['dxfs', 'cellStyleXfs', 'extLst'],
    open(name, { val = '1', fontId, numFmtId = '', formatCode = '' }) {
      if (name === 'numFmt' && /[dy]/i.test(formatCode.slice(0, 200).replace(/"[^"]*"|\[[^\]]*\]/g, '')))
        dateFormats.add(numFmtId);
      if (name === 'font') boldFonts.push(false);
      if (name === 'b') boldFonts[boldFonts.length - 1] = isOn(val);
      if (name !== 'xf' || styles.length > 65_536) return;
      styles.push({
        isBold: boldFonts[Number(fontId)] ?? false,
        isDate: DATE_FORMAT.test(numFmtId) || dateFormats.has(numFmtId),
      });
    },
  });
  return styles;
}

/** From 1, for a reference such as `AB12`. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters
    ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)
    : undefined;
}

/** Excel writes a character that XML cannot hold as in `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function isOn(value: string): boolean {
  return value === '1' || value === 'true';
}
