import type { Blocks } from '../blocks.ts';
import { hasContent } from '../sample.ts';
import { Document, type Paragraph } from './document.ts';
import { isOn, readXml } from './xml.ts';
import type { Archive } from './zip.ts';

/** Of a paragraph, a run of its text, or a style for either. */
type Look = Omit<Paragraph, 'text'> & { isHidden?: boolean; isContents?: boolean; runsOn?: boolean };

/** Deleted and former text, tab stops, readings over kanji, and the second copy of a text box. */
const IGNORED = ['del', 'moveFrom', 'pPrChange', 'rPrChange', 'tcPrChange', 'tabs', 'rt', 'Fallback'];
const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** The outline level of ordinary text. */
const BODY_LEVEL = 9;

/** Word's documents, as they show with all changes accepted. */
export function parseDocx(archive: Archive, path: string, blocks: Blocks): void {
  blocks.isDocument = true;
  blocks.notes.namesLines = false;
  const styles = stylesOf(archive.related(path, 'styles'));
  const document = new Document(blocks);
  // A text box puts paragraphs inside a paragraph.
  const paragraphs: (Paragraph & Look)[] = [];
  /** How many columns each open cell covers. */
  const widths: number[] = [];
  let run: Look | undefined;
  /** The text of a paragraph whose end was deleted, which the next one begins with. */
  let carried = '';
  const write = (text: string): void => {
    const paragraph = paragraphs.at(-1);
    if (!paragraph || (run?.isHidden ?? paragraph.isHidden)) return;
    paragraph.text += text;
    paragraph.isBold &&= run?.isBold || !hasContent(text);
  };

  readXml(archive.part(path), {
    ignored: IGNORED,
    open(name, { 'w:val': value }, parent) {
      const [paragraph, { table }] = [paragraphs.at(-1), document];
      if (name === 'p') {
        paragraphs.push({ text: carried, isBold: true });
        [run, carried] = [undefined, ''];
      } else if (name === 'r') run = {};
      else if (name === 'tbl') document.openTable();
      else if (name === 'txbxContent') document.openBox();
      else if (name === 'tc') widths.push(1);
      else if (name === 'gridSpan') widths[widths.length - 1] = Number(value);
      else if (name === 'gridBefore') document.endCell({ repeats: Number(value) });
      else if (name === 'vMerge' && value !== 'restart')
        table?.grid.merge(table.line - 1, table.column, 2, false);
      else if (CHARACTERS.has(name)) write(CHARACTERS.get(name) ?? '');
      else if (run) Object.assign(run, name === 'rStyle' ? styles.get(value) : lookOf(name, value));
      else if (paragraph && parent === 'rPr') paragraph.runsOn ||= name === 'del' || name === 'moveFrom';
      else if (paragraph)
        Object.assign(paragraph, name === 'pStyle' ? styles.get(value) : lookOf(name, value), {
          isBold: true,
        });
    },
    close(name, text) {
      if (name === 't') write(text);
      else if (name === 'r') run = undefined;
      else if (name === 'tr') document.endRow();
      else if (name === 'tbl' || name === 'txbxContent') document.close();
      else if (name === 'tc') {
        const width = widths.pop() ?? 1;
        document.endCell({ isWide: width > 1 });
        document.endCell({ repeats: width - 1 });
      }
      const paragraph = name === 'p' ? paragraphs.pop() : undefined;
      if (paragraph?.runsOn) carried = paragraph.text;
      else if (paragraph && !paragraph.isContents) document.addParagraph(paragraph);
    },
  });
}

/** A style's id is in the language of the Word that made it, but its name is always English. */
function stylesOf(xml: Uint8Array | undefined): Map<string | undefined, Look> {
  const styles = new Map<string | undefined, Look>();
  let style: Look = {};
  readXml(xml, {
    open(name, { 'w:val': value, 'w:styleId': id }) {
      if (name === 'style') {
        style = {};
        styles.set(id, style);
      }
      Object.assign(style, lookOf(name, value));
    },
  });
  return styles;
}

function lookOf(property: string, value: string | undefined): Look | undefined {
  if (property === 'b') return { isBold: isOn(value) };
  if (property === 'vanish') return { isHidden: isOn(value) };
  if (property === 'numId') return { isListed: value !== '0' };
  if (property === 'outlineLvl' && Number(value) < BODY_LEVEL) return { level: Number(value) + 1 };
  if (property !== 'name' || !value) return undefined;
  if (/^(?:heading \d|(?:sub)?title)$/i.test(value)) return { level: Number(value.split(' ')[1] ?? 0) };
  return { isContents: /^toc /i.test(value) };
}
