import type { Blocks } from '../blocks.ts';
import { hasContent } from '../sample.ts';
import { type CellShape, Document, type Paragraph } from './document.ts';
import { type Attributes, readXml } from './xml.ts';
import type { Archive } from './zip.ts';

type Style = { isBold?: boolean; isHidden?: boolean; parent?: string };

/** These hold comments, footnotes, deleted text, the contents, readings over kanji and pictures' captions. */
const IGNORED = 'annotation note tracked-changes table-of-content ruby-text title desc content-validations';
/** These float over a sheet, though they are written inside a cell. */
const SHAPES = 'shapes frame custom-shape rect ellipse caption g';

export function parseOpenDocument(archive: Archive, isWorkbook: boolean, blocks: Blocks): void {
  blocks.isDocument = !isWorkbook;
  blocks.notes.namesLines = isWorkbook;
  const document = new Document(blocks);
  const styles = new Map<string | undefined, Style>();
  const paragraphs: (Paragraph & { isHidden?: boolean })[] = [];
  /** Each open paragraph, span, section and part of a table is here, with the style that it has or inherits. */
  const elements: (Style & { readonly attributes: Attributes })[] = [];
  let style: Style = {};
  const write = (text: string): void => {
    const [paragraph, { isBold, isHidden } = {}] = [paragraphs.at(-1), elements.at(-1)];
    if (!paragraph || isHidden) return;
    paragraph.text += text;
    paragraph.isBold &&= isBold || !hasContent(text);
  };
  const enter = (attributes: Attributes): Style | undefined => {
    const own = styles.get(attributes['text:style-name'] ?? attributes['table:style-name'] ?? '');
    const outer = elements.at(-1);
    const saysHidden = attributes['text:display'] === 'none' || attributes['text:is-hidden'] === 'true';
    const isHidden = outer?.isHidden || own?.isHidden || saysHidden;
    elements.push({ attributes, isBold: own?.isBold ?? outer?.isBold, isHidden });
    return own;
  };
  const leave = (): Attributes => elements.pop()?.attributes ?? {};

  readXml(archive.part('content.xml'), {
    ignored: `${IGNORED} ${isWorkbook ? SHAPES : ''}`.split(' '),
    open: {
      s: () => write(' '),
      tab: () => write('\t'),
      'line-break': () => write('\n'),
      style({ 'style:name': name, 'style:parent-style-name': parent }) {
        style = { parent };
        styles.set(name, style);
      },
      'text-properties'({ 'fo:font-weight': weight, 'text:display': display }) {
        if (weight) style.isBold = weight === 'bold';
        style.isHidden = display === 'none';
      },
      'table-properties': ({ 'table:display': display }) => (style.isHidden = display === 'false'),
      'span a section hidden-text table-cell covered-table-cell': enter,
      'hidden-paragraph': ({ 'text:is-hidden': says }) =>
        Object.assign(paragraphs.at(-1) ?? {}, { isHidden: says === 'true' }),
      'p h'(attributes, parent, name) {
        const styleName = enter(attributes)?.parent ?? attributes['text:style-name'];
        const titleLevel = styleName === 'Title' || styleName === 'Subtitle' ? 0 : undefined;
        const level = name === 'h' ? Number(attributes['text:outline-level']) || 1 : titleLevel;
        paragraphs.push({ text: '', level, isListed: parent === 'list-item', isBold: true });
      },
      table(attributes) {
        enter(attributes);
        document.openTable();
      },
      'table-row'(attributes) {
        enter(attributes);
        if (/collapse|filter/.test(attributes['table:visibility'] ?? ''))
          document.table?.grid.hide(document.table.line);
      },
      [SHAPES]: () => isWorkbook || document.openBox(),
    },
    text: (text) => write(text.replace(/\s+/g, ' ')),
    close: {
      'span a section hidden-text': leave,
      'p h'() {
        leave();
        const paragraph = paragraphs.pop();
        if (paragraph && !paragraph.isHidden) document.addParagraph(paragraph);
      },
      'table-cell covered-table-cell': (_, __, name) =>
        document.endCell(shapeOf(leave(), name !== 'table-cell')),
      'table-row': () => document.endRow(Number(leave()['table:number-rows-repeated'] ?? 1)),
      table() {
        const { attributes = {}, isHidden = false } = elements.pop() ?? {};
        if (isWorkbook && isHidden) blocks.notes.add('hiddenSheet');
        else if (isWorkbook) blocks.addHeading(attributes['table:name'] ?? '', 0);
        document.close(!isHidden);
      },
      [SHAPES]: () => document.close(),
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
