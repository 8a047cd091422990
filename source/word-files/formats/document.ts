import { cleanText } from '../clean.ts';
import type { Contents } from '../contents.ts';
import { hasText, isBlank, isComment, sampleOf, shareOf, wordCount } from '../sample.ts';
import { isHeading, isProse, levelOf, titleOf } from '../text/headings.ts';
import { withoutAnyMarker } from '../text/markers.ts';
import { separatorOf } from '../text/separators.ts';
import { type Cell, MOST_COLUMNS, Sheet } from './sheet.ts';
import { readText } from './text.ts';

/** `level` is a heading's, from 0 for the title. It is bold if all of its text is. */
export type Paragraph = { text: string; level?: number; isItem?: boolean; isBold?: boolean };

type OpenTable = { readonly sheet: Sheet; cells: Cell[]; paragraphs: Paragraph[] };
type Block = Sheet | Paragraph[];

const MOST_PARAGRAPHS = 500_000;

/** What Word's and OpenDocument's texts have in common: paragraphs, with tables between them. */
export class Document {
  readonly #contents: Contents;
  readonly #blocks: Block[] = [];
  readonly #tables: OpenTable[] = [];
  #count = 0;

  constructor(contents: Contents) {
    this.#contents = contents;
  }

  addParagraph(paragraph: Paragraph): void {
    const last = this.#blocks.at(-1);
    const table = this.#tables.at(-1);
    if (table) table.paragraphs.push(paragraph);
    else if (Array.isArray(last)) last.push(paragraph);
    else this.#blocks.push([paragraph]);
    if (!table || table.paragraphs.length > 1) this.#spend();
  }

  startTable(): Sheet {
    const sheet = new Sheet(this.#contents);
    this.#spend(50);
    this.#blocks.push(sheet);
    this.#tables.push({ sheet, cells: [], paragraphs: [] });
    return sheet;
  }

  /** `text` stands in for the cell's paragraphs. */
  endCell({
    isMerged = false,
    repeats = 1,
    text,
  }: {
    isMerged?: boolean;
    repeats?: number;
    text?: string;
  }): void {
    const table = this.#tables.at(-1);
    if (!table) return;
    const paragraphs = table.paragraphs.splice(0).filter((paragraph) => paragraph.text.trim());
    const isBold = paragraphs.every((paragraph) => paragraph.isBold || paragraph.level !== undefined);
    const cell = { text: text ?? paragraphs.map((paragraph) => paragraph.text).join('\n'), isBold, isMerged };
    for (let count = 0; count < repeats && table.cells.length < MOST_COLUMNS; count++) table.cells.push(cell);
  }

  /** `index` is the row's place from 0, where the format counts its rows. */
  endRow(repeats = 1, index?: number): void {
    const table = this.#tables.at(-1);
    const cells = table?.cells.splice(0) ?? [];
    cells.length = cells.findLastIndex(({ text }) => text !== '') + 1;
    for (let count = 0; count < repeats && cells.length > 0; count++) table?.sheet.addRow(cells, index);
  }

  endTable(): void {
    this.#tables.pop();
  }

  async finish(): Promise<void> {
    this.#contents.notes.namesLines = false;
    for (const [place, block] of this.#blocks.entries()) {
      if (block instanceof Sheet) block.finish();
      else await this.#readParagraphs(this.#linesOf(block), this.#blocks[place + 1] !== undefined);
    }
  }

  /** Beside a table, paragraphs are its heading and instructions, unless they are plainly a list. */
  async #readParagraphs(lines: string[], isAboveTable: boolean): Promise<void> {
    const texts = sampleOf(lines)
      .map(({ text }) => text)
      .filter((text) => !isHeading(text));
    const isListed = (text: string): boolean =>
      (withoutAnyMarker(text) !== text && !isProse(withoutAnyMarker(text))) ||
      /^\S+ [-–—] |^\S+(?:, \S+){2}/.test(text);
    const isList =
      texts.some(isListed) ||
      (texts.length > 2 &&
        shareOf(texts, (text) => wordCount(text) === 1 || separatorOf(text) === '\t') >= 0.5);
    if (this.#blocks.length === 1 || isList) return readText(lines, this.#contents, true);
    const last = lines.findLast(hasText);
    for (const line of lines.filter(hasText)) {
      const isCaption = isAboveTable && line === last && wordCount(line) <= 4 && !line.endsWith('.');
      if (isComment(line) || isHeading(line) || isCaption)
        this.#contents.startSection(titleOf(line), levelOf(line));
      else this.#contents.notes.add('Skipped a paragraph beside a table');
    }
  }

  /** Writes the paragraphs as Markdown would, which the reader of text knows. */
  #linesOf(paragraphs: readonly Paragraph[]): string[] {
    const isBoldRare =
      shareOf(
        paragraphs.filter(({ text }) => hasText(text)),
        ({ isBold }) => isBold,
      ) <= 0.5;
    const texts = paragraphs.map(({ text, level, isItem, isBold }, place) => {
      if (isBlank(text)) return '';
      if (level !== undefined) return `${'#'.repeat(Math.min(level + 2, 9))} ${text.replaceAll('\n', ' ')}`;
      if (isItem) return `• ${text.trim()}`;
      // Many people make a heading by bold type alone.
      const opensPart = isBlank(paragraphs[place - 1]?.text) || paragraphs[place + 1]?.isItem;
      return isBold && isBoldRare && opensPart && !/[\n\t]/.test(text) && !isHeading(text.trim())
        ? `**${text.trim()}**`
        : text;
    });
    return this.#contents.linesOf(cleanText(texts.join('\n')));
  }

  #spend(paragraphs = 1): void {
    this.#count += paragraphs;
    if (this.#count > MOST_PARAGRAPHS) this.#contents.refuseOver(MOST_PARAGRAPHS, 'paragraphs');
  }
}
