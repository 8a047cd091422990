import { type Contents, MOST_ROWS } from '../contents.ts';
import { isBlank, sampleOf, shareOf, wordCount } from '../sample.ts';
import { withNumbersApart } from '../text/markers.ts';
import { readOutline } from '../text/outline.ts';

export type Cell = { readonly text: string; readonly isBold?: boolean; readonly isMerged?: boolean };

/** Cells further to the right are left out. */
export const MOST_COLUMNS = 1000;

/** A workbook's sheet or a document's table, in which bold type and merged cells mark headers and headings. */
export class Sheet {
  readonly #contents: Contents;
  readonly #lines: string[] = [];
  /** The indexes of the rows that are wholly bold, and of those that are one merged cell. */
  readonly #bold = new Set<number>();
  readonly #merged = new Set<number>();
  #filledRows = 0;
  #partlyBoldRows = 0;

  constructor(contents: Contents) {
    this.#contents = contents;
  }

  /** `index` counts from 0, and may leave a gap. A cell that lists words on several lines makes several rows. */
  addRow(cells: readonly (Cell | undefined)[], index = this.#lines.length): void {
    const filled = cells.filter((cell) => cell?.text.trim());
    if (filled.length === 0) return;
    if (index > MOST_ROWS) this.#contents.refuseOver(MOST_ROWS, 'rows');
    while (this.#lines.length < index) this.#lines.push('');
    this.#filledRows++;
    if (filled.every((cell) => cell?.isBold)) this.#bold.add(this.#lines.length);
    else if (filled.some((cell) => cell?.isBold)) this.#partlyBoldRows++;
    if (filled.some((cell) => cell?.isMerged)) this.merge(this.#lines.length);

    const texts = Array.from(cells, (cell) => cell?.text ?? '');
    const lists = texts.some(isListOfWords)
      ? texts.map((text) => (text.includes('\n') ? text.trim().split(/\n+/) : [text]))
      : undefined;
    const height = lists ? Math.max(...lists.map((list) => list.length)) : 1;
    for (let place = 0; place < height; place++) {
      this.#lines.push(this.#contents.rowOf(lists?.map((list) => list[place]) ?? texts).trimEnd());
    }
  }

  merge(index: number): void {
    this.#merged.add(index);
  }

  /** Adds the rows to the contents, as one table. */
  finish(): void {
    const lines = this.#lines;
    const isRow = (text = ''): boolean => text.trim().includes('\t');
    const sample = sampleOf(lines).map(({ text }) => text);
    const isWide = shareOf(sample, isRow) >= 0.5;
    // Where much is bold, bold type says nothing.
    const bold = this.#bold.size <= Math.max(this.#filledRows / 2, 1) ? [...this.#bold] : [];
    const isHeading = (index: number): boolean =>
      isWide ? this.#partlyBoldRows < this.#filledRows / 3 || index === 0 : isBlank(lines[index - 1]);
    for (const index of [...this.#merged, ...bold.filter(isHeading)]) {
      const text = lines[index]?.trim();
      if (text && !isRow(text) && !text.startsWith('## ') && this.#filledRows > 1)
        lines[index] = `## ${text}`;
    }
    const header = [...this.#bold].find((index) => isRow(lines[index]) && this.#bold.size < this.#filledRows);
    const isAtTop =
      header !== undefined &&
      lines.slice(0, header).filter(isRow).length <= 1 &&
      lines[header - 1]?.includes('\t') !== true;
    this.#contents.startTable({ kind: 'sheet', headerLine: isAtTop ? header + 1 : undefined });
    readOutline(withNumbersApart(lines, sample), this.#contents, { isRow, isDocument: true });
  }
}

function isListOfWords(text: string): boolean {
  if (!text.includes('\n')) return false;
  const lines = text.trim().split(/\n+/, 1000);
  return (
    lines.length > 2 && shareOf(lines, (line) => wordCount(line.replace(/^(?:•|\d+[.)]) /, '')) === 1) > 0.7
  );
}
