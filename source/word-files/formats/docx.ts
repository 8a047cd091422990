import type { Contents } from '../contents.ts';
import type { Parts } from './archive.ts';
import { Document, type Paragraph } from './document.ts';
import { readXml } from './xml.ts';

type Style = { level?: number; isItem?: boolean; isContents?: boolean };

/** Deleted and former text, tab stops, readings over kanji, and the second copy of a text box. */
const IGNORED = ['del', 'moveFrom', 'pPrChange', 'rPrChange', 'tabs', 'rt', 'Fallback'];
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** The outline level of ordinary text. */
const BODY_LEVEL = 9;

/** Word's documents, as they read with all changes accepted. */
export function readDocx(parts: Parts, contents: Contents): Promise<void> {
  const styles = stylesOf(parts, contents);
  const document = new Document(contents);
  // A text box puts paragraphs inside a paragraph.
  const paragraphs: (Paragraph & Style)[] = [];
  let [isBoldRun, span] = [false, 1];
  readXml([...parts].find(([name]) => name.startsWith('word/document'))?.[1], contents, {
    ignored: IGNORED,
    open(name, { 'w:val': value }) {
      if (name === 'p') paragraphs.push({ text: '', isBold: true });
      if (name === 'tbl') document.startTable();
      if (name === 'gridSpan') span = Number(value);
      if (name === 'r' || name === 'b') isBoldRun = name === 'b' && value !== '0' && value !== 'false';
      const paragraph = paragraphs.at(-1);
      if (!paragraph) return;
      if (name === 'pStyle') Object.assign(paragraph, styles.get(value));
      applyProperty(paragraph, name, value);
      paragraph.text += CHARACTERS.get(name) ?? '';
    },
    close(name, text) {
      const paragraph = name === 'p' ? paragraphs.pop() : paragraphs.at(-1);
      if (paragraph && name === 't') {
        paragraph.text += text;
        paragraph.isBold &&= isBoldRun || text.trim() === '';
      }
      if (paragraph && name === 'p' && !paragraph.isContents) document.addParagraph(paragraph);
      if (name === 'tc') {
        document.endCell({ isMerged: span > 1 });
        document.endCell({ repeats: span - 1 });
        span = 1;
      }
      if (name === 'tr') document.endRow();
      if (name === 'tbl') document.endTable();
    },
  });
  return document.finish();
}

/** A style's id is in the language of the Word that made it, but its name is always English. */
function stylesOf(parts: Parts, contents: Contents): Map<string | undefined, Style> {
  const styles = new Map<string | undefined, Style>();
  let style: Style = {};
  readXml(parts.get('word/styles.xml'), contents, {
    open(name, { 'w:val': value = '', 'w:styleId': id }) {
      if (name === 'style') {
        style = {};
        styles.set(id, style);
      }
      if (name === 'name' && /^(?:heading \d|(?:sub)?title)$/i.test(value))
        style.level = Number(value.split(' ')[1] ?? 0);
      if (name === 'name' && /^toc /i.test(value)) style.isContents = true;
      applyProperty(style, name, value);
    },
  });
  return styles;
}

function applyProperty(style: Style, name: string, value: string | undefined): void {
  if (name === 'numId') style.isItem = value !== '0';
  if (name === 'outlineLvl' && Number(value) >= 0 && Number(value) < BODY_LEVEL)
    style.level = Number(value) + 1;
}
