import { cleanText } from './clean.ts';
import { limit } from './limits.ts';
import { Notes } from './notes.ts';
import { hasContent } from './sample.ts';

/** A heading ends the sections of its own level and of deeper ones, which have higher numbers. */
export type Heading = { readonly kind: 'heading'; readonly title: string; readonly level: number };

type Placed = {
  /** Lines count from 1, and are 0 where the format has none. A number that is left out is a gap in the list. */
  readonly line: number;
  bold?: 'whole' | 'part';
  readonly isListed?: boolean;
  /** It is one cell across its table, as a heading is. */
  readonly spans?: boolean;
};

export type Item = Placed & { readonly kind: 'item'; text: string };

export type Row = Placed & {
  cells: string[];
  /** Some formats give each row the titles of its deck, lesson or keys. */
  readonly path?: readonly string[];
};

export type Shape = {
  /** `typed` lines are like "word - clue". `cards` are a word and its fields, with no header among the rows. */
  readonly source: 'typed' | 'delimited' | 'sheet' | 'array' | 'cards';
  /** Some formats keep the columns' names apart from the rows. */
  readonly header?: readonly string[];
  readonly languages?: readonly (string | undefined)[];
  /** A clue may have been typed with this in it, and no quotes. */
  readonly delimiter?: string;
  /** The format says that the cells hold no HTML. */
  readonly isLiteral?: boolean;
  /** It is unlikely to hold the words, and so is read only if its section is chosen. */
  readonly isSpare?: boolean;
};

export type Table = Shape & { readonly kind: 'table'; readonly rows: Row[] };
export type AddRow = (row: Row) => void;
export type Block = Heading | Item | Table;

/** A wide table repeats its short cells, and millions of copies would fill the memory. */
const LONGEST_SHARED = 3;
const MOST_SHARED = 100_000;

/** Blocks pass from `parse/` to `infer/`. Here every format's text is cleaned, and held to the limits. */
export class Blocks {
  readonly list: Block[] = [];
  readonly notes = new Notes();
  /** In a document, unlike a list, sentences are to be expected. */
  isDocument = false;
  encoding: string | undefined;
  /** A long list with one word on each line stays as text, since its items would take too much memory. */
  bareWords: string | undefined;
  /** The format has cleaned all of its text at once, and has no escapes. */
  isClean = false;
  readonly #shortTexts = new Map<string, string>();
  #tables = 0;
  #rows = 0;
  #characters = 0;

  addHeading(title: string, level: number): void {
    this.list.push({ kind: 'heading', title, level });
  }

  addItem(text: string, { line, bold, isListed }: Placed): void {
    if (!hasContent(text)) return;
    limit('rows', ++this.#rows);
    limit('characters', this.#characters);
    this.list.push({ kind: 'item', text: this.#cleaned(text), line, bold, isListed });
  }

  /** Its first word stands for it among the blocks. */
  addBareWords(text: string): void {
    this.bareWords = text;
    this.addItem(/\S+/.exec(text)?.[0] ?? '', { line: 1 });
  }

  addTable(shape: Shape): AddRow {
    limit('tables', ++this.#tables);
    const rows: Row[] = [];
    this.list.push({ kind: 'table', ...shape, rows });
    return (row) => {
      const { cells } = row;
      for (let column = 0; column < cells.length; column++)
        cells[column] = this.#cleaned(cells[column] ?? '');
      limit('characters', this.#characters);
      if (!cells.some(hasContent)) return;
      limit('rows', ++this.#rows);
      rows.push(row);
    };
  }

  #cleaned(text: string): string {
    // A workbook stores a text once however many cells show it, so a small file can be a vast table.
    this.#characters += text.length + 1;
    if (text.length > LONGEST_SHARED) return this.isClean ? text : cleanText(text);
    const shared = this.#shortTexts.get(text) ?? cleanText(text);
    if (this.#shortTexts.size < MOST_SHARED) this.#shortTexts.set(text, shared);
    return shared;
  }
}
