import type { Blocks, Row } from '../blocks.ts';
import { limit, MOST_COLUMNS } from '../limits.ts';
import { hasContent } from '../sample.ts';

export type Cell = { readonly text: string; readonly isBold?: boolean };

/** A sheet or a table is filled a cell at a time. Its rows count from 1, and columns from 0. */
export class Grid {
  readonly #rows = new Map<number, { -readonly [Key in keyof Row]: Row[Key] }>();
  readonly #hidden = new Set<number>();
  readonly #merges: { line: number; column: number; height: number }[] = [];
  /** Characters are counted here too, since a few bytes can repeat a cell, or place it far to the right. */
  #characters = 0;

  put(line: number, column: number, { text, isBold }: Cell): void {
    if (!hasContent(text) || column >= MOST_COLUMNS) return;
    const row = this.#rows.get(line) ?? { cells: [], line, bold: isBold ? 'whole' : undefined };
    if (row.bold !== (isBold ? 'whole' : undefined)) row.bold = 'part';
    this.#characters += text.length + Math.max(column + 1 - row.cells.length, 1);
    limit('characters', this.#characters);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    limit('rows', this.#rows.set(line, row).size);
  }

  repeat(line: number, times: number): void {
    const cells = this.#rows.get(line)?.cells ?? [];
    for (let copy = line + 1; cells.length > 0 && copy < line + times; copy++)
      for (const [column, text] of cells.entries()) this.put(copy, column, { text });
  }

  hide(line: number): void {
    this.#hidden.add(line);
  }

  /** A cell that is merged downwards holds for each of its rows. One that is merged across may be a heading. */
  merge(line: number, column: number, height: number, isWide: boolean): void {
    const row = this.#rows.get(line);
    if (row && isWide) row.spans = true;
    else if (row && height > 1) this.#merges.push({ line, column, height });
  }

  addTo(blocks: Blocks): void {
    for (const { line, column, height } of this.#merges) {
      const text = this.#rows.get(line)?.cells[column] ?? '';
      for (let below = line + 1; below < line + height && this.#rows.has(below); below++)
        this.put(below, column, { text });
    }
    const addRow = blocks.addTable({ source: 'sheet' });
    for (const row of this.#rows.values()) {
      if (this.#hidden.has(row.line)) blocks.notes.doubt('hiddenRow', row.line);
      addRow(row);
    }
  }
}
