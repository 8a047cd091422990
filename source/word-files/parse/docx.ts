import type { Blocks } from '../blocks.ts';
import { hasContent } from '../sample.ts';
import { Document, type Paragraph } from './document.ts';
import { isOn, readXml } from './xml.ts';
import type { Archive } from './zip.ts';

type Look = Omit<Paragraph, 'text'> & { isHidden?: boolean; isContents?: boolean; runsOn?: boolean };

/** These hold deleted and former text, tab stops, readings over kanji, and the second copy of a text box. */
const IGNORED = ['del', 'moveFrom', 'pPrChange', 'rPrChange', 'tcPrChange', 'tabs', 'rt', 'Fallback'];
const BODY_TEXT_LEVEL = 9;

export function parseDocx(archive: Archive, path: string, blocks: Blocks): void {
  blocks.isDocument = true;
  blocks.notes.namesLines = false;
  const styles = stylesOf(archive.related(path, 'styles'));
  const document = new Document(blocks);
  // A text box puts paragraphs inside a paragraph.
  const paragraphs: (Paragraph & Look)[] = [];
  const widths: number[] = [];
  let run: Look | undefined;
  /** When a paragraph's end was deleted, the next one begins with its text. */
  let carried = '';
  const write = (text: string): void => {
    const paragraph = paragraphs.at(-1);
    if (!paragraph || (run?.isHidden ?? paragraph.isHidden)) return;
    paragraph.text += text;
    paragraph.isBold &&= run?.isBold || !hasContent(text);
  };

  readXml(archive.part(path), {
    ignored: IGNORED,
    open: {
      p() {
        paragraphs.push({ text: carried, isBold: true });
        [run, carried] = [undefined, ''];
      },
      r: () => (run = {}),
      tbl: () => document.openTable(),
      txbxContent: () => document.openBox(),
      tc: () => widths.push(1),
      gridSpan: ({ 'w:val': width }) => widths.splice(-1, 1, Number(width)),
      gridBefore: ({ 'w:val': cells }) => document.endCell({ repeats: Number(cells) }),
      vMerge: ({ 'w:val': value }) => value !== 'restart' && document.mergeWithAbove(),
      'tab ptab': () => write('\t'),
      'br cr': () => write('\n'),
      noBreakHyphen: () => write('-'),
      '*'({ 'w:val': value }, parent, name) {
        const paragraph = paragraphs.at(-1);
        const look = name === 'rStyle' || name === 'pStyle' ? styles.get(value) : lookOf(name, value);
        if (run) Object.assign(run, look);
        else if (paragraph && parent === 'rPr') paragraph.runsOn ||= name === 'del' || name === 'moveFrom';
        else if (paragraph) Object.assign(paragraph, look, { isBold: true });
      },
    },
    close: {
      t: write,
      r: () => (run = undefined),
      tr: () => document.endRow(),
      'tbl txbxContent': () => document.close(),
      tc() {
        const width = widths.pop() ?? 1;
        document.endCell({ isWide: width > 1 });
        document.endCell({ repeats: width - 1 });
      },
      p() {
        const paragraph = paragraphs.pop();
        if (paragraph?.runsOn) carried = paragraph.text;
        else if (paragraph && !paragraph.isContents) document.addParagraph(paragraph);
      },
    },
  });
}

/** A style's id is in the language of the Word that made it, but its name is always English. */
function stylesOf(xml: Uint8Array | undefined): Map<string | undefined, Look> {
  const styles = new Map<string | undefined, Look>();
  let style: Look = {};
  readXml(xml, {
    open: {
      style({ 'w:styleId': id }) {
        style = {};
        styles.set(id, style);
      },
      '*': ({ 'w:val': value }, _, name) => Object.assign(style, lookOf(name, value)),
    },
  });
  return styles;
}

function lookOf(property: string, value: string | undefined): Look | undefined {
  if (property === 'b') return { isBold: isOn(value) };
  if (property === 'vanish') return { isHidden: isOn(value) };
  if (property === 'numId') return { isListed: value !== '0' };
  if (property === 'outlineLvl' && Number(value) < BODY_TEXT_LEVEL) return { level: Number(value) + 1 };
  if (property !== 'name' || !value) return undefined;
  if (/^(?:heading \d|(?:sub)?title)$/i.test(value)) return { level: Number(value.split(' ')[1] ?? 0) };
  return { isContents: /^toc /i.test(value) };
}
