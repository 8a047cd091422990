import type { Contents } from '../contents.ts';
import type { Parts } from './archive.ts';
import { Document, type Paragraph } from './document.ts';
import type { Sheet } from './sheet.ts';
import { type Attributes, readXml } from './xml.ts';

type Style = { isBold?: boolean; isHidden?: boolean; parent?: string };

/** Comments, footnotes, deleted text, the table of contents, readings over kanji, and what describes a picture. */
const IGNORED = [
  'annotation',
  'note',
  'tracked-changes',
  'table-of-content',
  'ruby-text',
  'title',
  'desc',
  'shapes',
  'content-validations',
];
const CHARACTERS = new Map(Object.entries({ s: ' ', tab: '\t', 'line-break': '\n' }));

/** LibreOffice's texts and spreadsheets, which write their tables alike. */
export async function readOpenDocument(parts: Parts, contents: Contents): Promise<void> {
  const document = new Document(contents);
  const styles = new Map<string | undefined, Style>();
  const paragraphs: Paragraph[] = [];
  /** Whether each cell, paragraph and span that is open is bold. */
  const weights: boolean[] = [];
  const sheets: { readonly attributes: Attributes; readonly sheet: Sheet }[] = [];
  const cells: Attributes[] = [];
  let style: Style = {};
  let [isWorkbook, row, rowRepeats] = [false, 0, 1];

  readXml(parts.get('content.xml'), contents, {
    ignored: IGNORED,
    open(name, attributes, parent) {
      const own = styles.get(attributes['text:style-name'] ?? attributes['table:style-name'] ?? '');
      const paragraph = paragraphs.at(-1);
      weights.push(own?.isBold ?? weights.at(-1) ?? false);
      if (paragraph) paragraph.text += CHARACTERS.get(name) ?? '';
      if (name === 'style') {
        style = { parent: attributes['style:parent-style-name'] };
        styles.set(attributes['style:name'], style);
      }
      if (name === 'text-properties' && attributes['fo:font-weight'])
        style.isBold = attributes['fo:font-weight'] === 'bold';
      if (name === 'table-properties') style.isHidden = attributes['table:display'] === 'false';
      if (name === 'spreadsheet') isWorkbook = true;
      if (name === 'p' || name === 'h') {
        const isTitle = /^(?:Title|Subtitle)$/.test(own?.parent ?? attributes['text:style-name'] ?? '');
        const level =
          name === 'h' ? Math.max(Number(attributes['text:outline-level']) || 1, 1) : isTitle ? 0 : undefined;
        paragraphs.push({ text: '', level, isItem: parent === 'list-item', isBold: true });
      }
      if (name === 'table') [row] = [0, sheets.push({ attributes, sheet: document.startTable() })];
      if (name === 'table-row') rowRepeats = Number(attributes['table:number-rows-repeated'] ?? 1);
      if (name.endsWith('table-cell')) cells.push(attributes);
    },
    text(text) {
      const paragraph = paragraphs.at(-1);
      if (!paragraph) return;
      paragraph.text += text.replace(/\s+/g, ' ');
      paragraph.isBold &&= weights.at(-1) || text.trim() === '';
    },
    close(name) {
      weights.pop();
      const paragraph = name === 'p' || name === 'h' ? paragraphs.pop() : undefined;
      if (paragraph) document.addParagraph(paragraph);
      if (name.endsWith('table-cell')) document.endCell(cellOf(cells.pop() ?? {}));
      if (name === 'table') document.endTable();
      if (name !== 'table-row') return;
      document.endRow(rowRepeats, isWorkbook ? row : undefined);
      row += rowRepeats;
    },
  });

  if (!isWorkbook) return document.finish();
  for (const { attributes, sheet } of sheets) {
    if (styles.get(attributes['table:style-name'] ?? '')?.isHidden) {
      contents.notes.add('Skipped a hidden sheet');
    } else {
      contents.startSection(attributes['table:name'] ?? '', 0);
      sheet.finish();
    }
  }
}

/** A date is taken as it is stored, since "5 May" as it is shown would pass for a word. */
function cellOf(attributes: Attributes): { isMerged: boolean; repeats: number; text?: string } {
  const isError = attributes['calcext:value-type'] === 'error';
  return {
    isMerged: Number(attributes['table:number-columns-spanned']) > 1,
    repeats: Number(attributes['table:number-columns-repeated'] ?? 1),
    text: isError
      ? ''
      : (attributes['office:date-value']?.slice(0, 10) ??
        attributes['office:value'] ??
        attributes['office:boolean-value']),
  };
}
