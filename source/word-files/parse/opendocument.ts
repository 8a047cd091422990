import type { Blocks } from '../blocks.ts';
import { hasContent } from '../sample.ts';
import { type CellShape, Document, type Paragraph } from './document.ts';
import { type Attributes, readXml } from './xml.ts';
import type { Archive } from './zip.ts';

type Style = { isBold?: boolean; isHidden?: boolean; parent?: string };

/** Comments, footnotes, deleted text, the table of contents, readings over kanji, and what describes a picture. */
const IGNORED = 'annotation note tracked-changes table-of-content ruby-text title desc content-validations';
/** What floats over a sheet, though it is written inside a cell. */
const SHAPES = ['shapes', 'frame', 'custom-shape', 'rect', 'ellipse', 'caption', 'g'];
const CHARACTERS = new Map(Object.entries({ s: ' ', tab: '\t', 'line-break': '\n' }));

/** LibreOffice's texts and spreadsheets, which write their tables alike. */
export function parseOpenDocument(archive: Archive, isWorkbook: boolean, blocks: Blocks): void {
  blocks.isDocument = !isWorkbook;
  blocks.notes.namesLines = isWorkbook;
  const ignored = [...IGNORED.split(' '), ...(isWorkbook ? SHAPES : [])];
  const document = new Document(blocks);
  const styles = new Map<string | undefined, Style>();
  const paragraphs: Paragraph[] = [];
  /** Each element that is open, with the style that it has or inherits. */
  const elements: (Style & { readonly attributes: Attributes })[] = [];
  let style: Style = {};
  const write = (text: string): void => {
    const [paragraph, { isBold, isHidden } = {}] = [paragraphs.at(-1), elements.at(-1)];
    if (!paragraph || isHidden) return;
    paragraph.text += text;
    paragraph.isBold &&= isBold || !hasContent(text);
  };

  readXml(archive.part('content.xml'), {
    ignored,
    open(name, attributes, parent) {
      if (ignored.includes(name)) return;
      const own = styles.get(attributes['text:style-name'] ?? attributes['table:style-name'] ?? '');
      const outer = elements.at(-1);
      elements.push({
        attributes,
        isBold: own?.isBold ?? outer?.isBold,
        isHidden: own?.isHidden ?? outer?.isHidden,
      });
      if (CHARACTERS.has(name)) write(CHARACTERS.get(name) ?? '');
      else if (name === 'style') {
        style = { parent: attributes['style:parent-style-name'] };
        styles.set(attributes['style:name'], style);
      } else if (name === 'text-properties' || name === 'table-properties') {
        if (attributes['fo:font-weight']) style.isBold = attributes['fo:font-weight'] === 'bold';
        if (attributes['text:display'] === 'none' || attributes['table:display'] === 'false')
          style.isHidden = true;
      } else if (name === 'p' || name === 'h') {
        const isTitle = /^(?:Title|Subtitle)$/.test(own?.parent ?? attributes['text:style-name'] ?? '');
        const level = name === 'h' ? Number(attributes['text:outline-level']) || 1 : isTitle ? 0 : undefined;
        paragraphs.push({ text: '', level, isListed: parent === 'list-item', isBold: true });
      } else if (name === 'table') document.openTable();
      else if (SHAPES.includes(name)) document.openBox();
      else if (name === 'table-row' && /collapse|filter/.test(attributes['table:visibility'] ?? ''))
        document.table?.grid.hide(document.table.line);
    },
    text: (text) => write(text.replace(/\s+/g, ' ')),
    close(name) {
      const { attributes = {}, isHidden = false } = elements.pop() ?? {};
      const paragraph = name === 'p' || name === 'h' ? paragraphs.pop() : undefined;
      if (paragraph) document.addParagraph(paragraph);
      else if (name.endsWith('table-cell')) document.endCell(shapeOf(attributes, name !== 'table-cell'));
      else if (name === 'table-row') document.endRow(Number(attributes['table:number-rows-repeated'] ?? 1));
      else if (name === 'table' || SHAPES.includes(name)) {
        if (isWorkbook && isHidden) blocks.notes.add('hiddenSheet');
        else if (isWorkbook) blocks.addHeading(attributes['table:name'] ?? '', 0);
        document.close(!isHidden);
      }
    },
  });
}

/** A date is taken as it is stored, since "5 May" as it is shown would pass for a word. */
function shapeOf(attributes: Attributes, isCovered: boolean): CellShape {
  const isEmpty = isCovered || attributes['calcext:value-type'] === 'error';
  return {
    isWide: Number(attributes['table:number-columns-spanned']) > 1,
    height: Number(attributes['table:number-rows-spanned'] ?? 1),
    repeats: Number(attributes['table:number-columns-repeated'] ?? 1),
    text: isEmpty ? '' : (attributes['office:date-value']?.slice(0, 10) ?? attributes['office:value']),
  };
}
