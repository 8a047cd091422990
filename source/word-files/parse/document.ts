import type { Blocks } from '../blocks.ts';
import { limit, MOST_COLUMNS } from '../limits.ts';
import { hasContent } from '../sample.ts';
import { Grid } from './grid.ts';

/** `level` is a heading's, from 0 for the title. It is bold if all of its text is. */
export type Paragraph = { text: string; level?: number; isListed?: boolean; isBold?: boolean };

export type CellShape = {
  readonly text?: string;
  /** So many columns each have a copy of this cell. */
  readonly repeats?: number;
  readonly height?: number;
  readonly isWide?: boolean;
};

type OpenTable = { readonly grid: Grid; readonly paragraphs: Paragraph[]; line: number; column: number };

export class Document {
  readonly #blocks: Blocks;
  /** A text box is no part of the cell that it is anchored in, and is an empty place here. */
  readonly #open: (OpenTable | undefined)[] = [];
  #paragraphs = 0;
  #line = 0;

  constructor(blocks: Blocks) {
    this.#blocks = blocks;
  }

  get table(): OpenTable | undefined {
    return this.#open.at(-1);
  }

  addParagraph(paragraph: Paragraph): void {
    const { text, level, isListed, isBold } = paragraph;
    if (this.table?.paragraphs.push(paragraph) === 1) return;
    limit('paragraphs', ++this.#paragraphs);
    if (this.table) return;
    const bold = isBold ? 'whole' : undefined;
    if (level !== undefined && hasContent(text)) this.#blocks.addHeading(text, level);
    else
      for (const line of text.split('\n')) this.#blocks.addItem(line, { line: ++this.#line, isListed, bold });
  }

  openTable(): void {
    this.#open.push({ grid: new Grid(), paragraphs: [], line: 1, column: 0 });
  }

  openBox(): void {
    this.#open.push(undefined);
  }

  close(isShown = true): void {
    const table = this.#open.pop();
    if (isShown) table?.grid.addTo(this.#blocks);
  }

  endCell(shape: CellShape): void {
    const { table } = this;
    if (!table) return;
    const paragraphs = table.paragraphs.splice(0).filter(({ text }) => hasContent(text));
    const isBold = paragraphs.every((paragraph) => paragraph.isBold || paragraph.level !== undefined);
    const text = shape.text ?? paragraphs.map((paragraph) => paragraph.text).join('\n');
    const end = Math.min(table.column + (shape.repeats ?? 1), MOST_COLUMNS);
    for (let { column } = table; text && column < end; column++) {
      table.grid.put(table.line, column, { text, isBold });
      table.grid.merge(table.line, column, shape.height ?? 1, shape.isWide ?? false);
    }
    table.column = end;
  }

  mergeWithAbove(): void {
    this.table?.grid.merge(this.table.line - 1, this.table.column, 2, false);
  }

  endRow(repeats = 1): void {
    const { table } = this;
    if (!table) return;
    table.grid.repeat(table.line, repeats);
    table.line += repeats;
    table.column = 0;
  }
}
