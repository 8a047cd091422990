import { Problem } from '../engine/problem.ts';
import { cleanText, linesOf, singleSpaced } from './clean.ts';
import { Notes } from './notes.ts';
import { Section } from './sections.ts';

/** These keep reading within 600 MB. This is a full spreadsheet; one more word would double a deck's map. */
export const MOST_ROWS = 1_048_576;
export const DEEPEST_NESTING = 100;
const MOST_UNPACKED_MEGABYTES = 64;
const MOST_TABLES = 10_000;
const MOST_CHARACTERS = 40_000_000;

/** What a format knows about its rows before any column is judged. */
export type Shape = {
  /**
   * `list`: a word to a row. `words`: a word to a cell. `pairs`: typed as "word - clue".
   * `cards`: a word and its fields, with no header among the rows.
   * `items`: the items of an array. `grid`: cells parted by a delimiter. `sheet`: the cells of a workbook or a document.
   */
  readonly kind: 'list' | 'words' | 'pairs' | 'cards' | 'items' | 'grid' | 'sheet';
  /** The columns' names, where the format keeps them apart from its rows. */
  readonly header?: readonly string[];
  /** Each column's language, where the format states it. */
  readonly languages?: readonly (string | undefined)[];
  /** Puts a clue together again where it was typed with the delimiter in it and no quotes. */
  readonly joiner?: string;
  /** The format says that the cells hold no HTML. */
  readonly isLiteral?: boolean;
  /** Unlikely to hold the words, and so read only if its section is chosen. */
  readonly isSpare?: boolean;
  /** The line that the file sets off as a header, by bold type or a rule. */
  readonly headerLine?: number;
};

/**
 * Rows that share their columns. A row is one string with tabs between its cells, and its line and
 * section lie at the same index: an object and an array for each row would treble the memory.
 */
export type Table = Shape & {
  readonly rows: string[];
  readonly lines: (number | undefined)[];
  readonly sections: Section[];
};

/** What a format makes of a file. It says nothing of which cells are the words. */
export class Contents {
  readonly name: string;
  readonly extension: string;
  readonly notes = new Notes();
  readonly tables: Table[] = [];
  readonly root = new Section();
  encoding: string | undefined;
  /** Where the next row goes. */
  section = this.root;
  #headings: { readonly level: number; readonly section: Section }[] = [];
  #rows = 0;
  #characters = 0;

  constructor(name: string) {
    this.name = name;
    this.extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  }

  /** Named as a spreadsheet's export, so that even one column may have a header. */
  get isExport(): boolean {
    return this.extension === 'csv' || this.extension === 'tsv';
  }

  linesOf(text: string): string[] {
    const lines = linesOf(text.trimEnd(), MOST_ROWS + 1);
    return lines.length > MOST_ROWS ? this.refuseOver(MOST_ROWS, 'lines') : lines;
  }

  startTable(shape: Shape): void {
    if (this.tables.length === MOST_TABLES) this.refuseOver(MOST_TABLES, 'tables');
    this.tables.push({ ...shape, rows: [], lines: [], sections: [] });
  }

  /** A heading ends the sections of its own level and of deeper ones, which have higher numbers. */
  startSection(title: string, level: number): void {
    this.#headings = this.#headings.filter((heading) => heading.level < level);
    this.section = (this.#headings.at(-1)?.section ?? this.root).part(title);
    this.#headings.push({ level, section: this.section });
  }

  /** Takes text that has been through `cleanText` or `rowOf`. */
  addRow(row: string, line?: number): void {
    if (++this.#rows > MOST_ROWS) this.refuseOver(MOST_ROWS, 'rows');
    const table = this.tables.at(-1);
    table?.rows.push(row);
    table?.lines.push(line);
    table?.sections.push(this.section);
  }

  /** Adds text to the last cell of the last row, and says whether that was a clue to add to. */
  extendRow(text: string): boolean {
    const rows = this.tables.at(-1)?.rows ?? [];
    const last = rows.at(-1) ?? '';
    const hasClue = last.length < 1000 && /\t.*\S/.test(last);
    if (hasClue) rows[rows.length - 1] = `${last} ${text}`;
    return hasClue;
  }

  rowOf(cells: readonly (string | undefined)[]): string {
    // A workbook stores a text once however many cells show it, so a small file can be a vast table.
    for (const cell of cells) this.#characters += (cell?.length ?? 0) + 1;
    if (this.#characters > MOST_CHARACTERS) this.refuseOver(MOST_CHARACTERS, 'characters');
    return cells.map((cell) => (cell ? singleSpaced(cleanText(cell)) : '')).join('\t');
  }

  /** `reason` follows the file's name, and gives the cause and the cure. */
  refuse(reason: string): never {
    throw new Problem(`${this.name} ${reason}`);
  }

  refuseOver(limit: number, things: string): never {
    this.refuse(`has more than ${limit.toLocaleString('en')} ${things}. Use a shorter list.`);
  }

  limitUnpacked(bytes: number): void {
    if (bytes <= MOST_UNPACKED_MEGABYTES * 1024 * 1024) return;
    this.refuse(`unpacks to more than ${MOST_UNPACKED_MEGABYTES} MB. Use a shorter list.`);
  }

  refuseNesting(): never {
    this.refuse(`is nested more than ${DEEPEST_NESTING} levels deep. Put its words in a plain list.`);
  }
}
