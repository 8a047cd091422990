// This file brings in the library that writes workbooks, so it is only ever imported on demand.
import writeExcelFile, {
  type CellObject,
  type Feature,
  type Image,
  type Sheet,
  type SheetOptions,
} from 'write-excel-file/node';
import {
  appendMarkupInsideElement,
  findElement,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
  replaceElement,
  sanitizeTextContent,
} from 'write-excel-file/utility';
import type { Messages } from '../messages/catalog.ts';
import { type Cell, type Look, type Table, tablesOf } from '../messages/workbook.ts';
import type { Report } from '../progress/report.ts';

type Content = Image['content'];

const WORKSHEET = 'xl/worksheets/sheet{id}.xml';
const LONGEST_NAME = 31;
/** A class of this size is kept to one page. */
const ROWS_ON_ONE_PAGE = 40;

// These widths are in characters.
const NARROWEST_COLUMN = 4;
const WIDEST_COLUMN = 32;
const UPRIGHT_PAGE = 110;
/** A page on its side holds this much when it is shrunk to two thirds, which can still be read. */
const FULLEST_PAGE = 190;
const HEADING_WIDTHS: Partial<Record<Look, number>> = { turned: 0, wrapped: 11 };

// These sizes are in points.
const FONT_SIZE = 11;
const TITLE_SIZE = 16;
const LEADING = 5;
const POINTS_TO_A_CHARACTER = 6.5;

const LOOKS: Record<Look, Partial<CellObject>> = {
  right: { align: 'center', textColor: '#1E6B34' },
  nearly: { align: 'center', backgroundColor: '#FFF2C2', fontStyle: 'italic' },
  wrong: { align: 'center', backgroundColor: '#FAD4D4' },
  average: { align: 'center', format: '0.0', fontWeight: 'bold' },
  share: { align: 'center', format: '0%' },
  strong: { fontWeight: 'bold' },
  /** A heading is wrapped to the width of its column, or turned on end above a narrow one. */
  wrapped: { align: 'center' },
  turned: { align: 'center', textRotation: 90, wrap: false },
};

export function workbookOf(report: Report, messages: Messages): Promise<Buffer> {
  const tables = tablesOf(report, messages);
  const sheets = tables.map(sheetOf);
  const options = { fontFamily: 'Calibri', fontSize: FONT_SIZE, features: [printing(sheets, tables)] };
  return writeExcelFile(sheets, options).toBuffer();
}

function sheetOf(table: Table): Sheet<Content> {
  const { name, title, notes, header, rows } = table;
  const widths = widthsOf(table);
  const width = totalOf(widths);
  const banner = (text: string, fontSize: number): (CellObject | null)[] => {
    const lines = linesIn(text, Math.min(width, UPRIGHT_PAGE) * (FONT_SIZE / fontSize));
    const look = {
      fontSize,
      wrap: true,
      alignVertical: 'top',
      height: lines * (fontSize + LEADING),
    } as const;
    return [{ ...textCell(text), ...look, columnSpan: widths.length }, ...widths.slice(1).map(() => null)];
  };
  const rowOf = (row: readonly Cell[], look?: Partial<CellObject>): (CellObject | null)[] =>
    row.map((cell, column) =>
      cell ? { ...cellOf(cell), height: heightOf(cell, widths[column] ?? 1), ...look } : null,
    );
  return {
    sheet: sheetName(name),
    data: [
      banner(title, TITLE_SIZE),
      ...notes.map((note) => banner(note, FONT_SIZE)),
      rowOf(header, { fontWeight: 'bold', bottomBorderStyle: 'medium', alignVertical: 'bottom' }),
      ...rows.map((row) => rowOf(row)),
    ],
    columns: widths.map((characters) => ({ width: characters })),
    orientation: width > UPRIGHT_PAGE ? 'landscape' : undefined,
    stickyRowsCount: headerRowOf(table),
    stickyColumnsCount: 1,
  };
}

/** Not every spreadsheet makes a row tall enough by itself. The height is in points. */
function heightOf(cell: NonNullable<Cell>, width: number): number {
  if (cell.look === 'turned')
    return Math.min(lengthOf(cell), WIDEST_COLUMN) * POINTS_TO_A_CHARACTER + LEADING;
  return (
    linesIn(`${cell.value}`, typeof cell.value === 'number' ? Number.POSITIVE_INFINITY : width) *
    (FONT_SIZE + LEADING)
  );
}

function linesIn(text: string, width: number): number {
  return totalOf(text.split('\n').map((value) => Math.max(1, Math.ceil(lengthOf({ value }) / width))));
}

function headerRowOf({ notes }: Table): number {
  return notes.length + 2;
}

function cellOf({ value, look }: NonNullable<Cell>): CellObject {
  const plain =
    typeof value === 'number' ? { value, align: 'center' as const } : { ...textCell(value), wrap: true };
  return { ...plain, alignVertical: 'center', ...(look && LOOKS[look]) };
}

/** The format keeps `=1+1` as text even once its cell is edited. */
function textCell(text: string): CellObject {
  // A workbook reads `_x0041_` as A unless it is escaped.
  const escaped = text.replace(/_(?=x[\da-f]{1,4}_)/gi, '_x005F_');
  // The library looks texts up in a plain object, which already has `constructor`. It drops this character as it writes.
  return { value: `${escaped}\x7f`, type: String, format: '@' };
}

function widthsOf({ header, rows }: Table): number[] {
  const widths = header.map((cell) => HEADING_WIDTHS[cell?.look ?? 'strong'] ?? lengthOf(cell));
  for (const row of rows)
    row.forEach((cell, column) => {
      if (cell) widths[column] = Math.max(widths[column] ?? 0, lengthOf(cell));
    });
  return widths.map((width) => Math.min(Math.max(width + 2, NARROWEST_COLUMN), WIDEST_COLUMN));
}

/** Capitals are wider than the digit by which a column is measured, and a Chinese character is twice as wide. */
function lengthOf(cell: Cell): number {
  if (typeof cell?.value !== 'string') return cell?.look ? NARROWEST_COLUMN : 0;
  const count = (pattern: RegExp): number => String(cell.value).match(pattern)?.length ?? 0;
  return Math.ceil(count(/\P{Mn}/gu) + count(/\p{Lu}/gu) / 3 + count(/[\u2e80-\ud7af]/g));
}

function totalOf(widths: readonly (number | undefined)[]): number {
  return widths.reduce<number>((total, width = 0) => total + width, 0);
}

/** Excel refuses a name that is long, has certain signs, or begins or ends with an apostrophe. */
function sheetName(name: string): string {
  const allowed = name.replace(/[[\]/\\:*?'\s]+/g, ' ');
  return allowed
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/u, '')
    .trim();
}

/** Fits each sheet to the width of the paper, rules it, and repeats its header and its names on every page. */
function printing(sheets: readonly Sheet<Content>[], tables: readonly Table[]): Feature<Content> {
  const inserted = (xml: string, element: string): string =>
    insertElementMarkupAccordingToOrderOfSiblings(
      xml,
      element,
      getOrderOfSiblings(WORKSHEET, 'worksheet') ?? [],
      'worksheet',
    );
  const titles = tables.map((table, index) => {
    const sheet = `'${sanitizeTextContent(sheets[index]?.sheet ?? '')}'`;
    const row = headerRowOf(table);
    return `<definedName name="_xlnm.Print_Titles" localSheetId="${index}">${sheet}!$A:$A,${sheet}!$${row}:$${row}</definedName>`;
  });
  const setUpPage = (
    xml: string,
    { columns = [], orientation }: SheetOptions<Content>,
    { sheetIndex }: { sheetIndex: number },
  ): string => {
    const across = Math.ceil(totalOf(columns.map(({ width }) => width)) / FULLEST_PAGE);
    const down = (tables[sheetIndex]?.rows.length ?? 0) > ROWS_ON_ONE_PAGE ? 0 : 1;
    const usual = findElement(xml, 'pageSetup');
    return [
      '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
      '<printOptions gridLines="1"/>',
      `<pageSetup paperSize="9" orientation="${orientation ?? 'portrait'}" fitToWidth="${across}" fitToHeight="${down}"/>`,
    ].reduce(inserted, usual ? replaceElement(xml, usual, '') : xml);
  };
  return {
    files: {
      transform: {
        [WORKSHEET]: { transform: setUpPage },
        'xl/workbook.xml': {
          transform(xml) {
            const names = findElement(xml, 'definedNames');
            return names ? appendMarkupInsideElement(xml, names, titles.join('')) : xml;
          },
        },
      },
    },
  };
}
