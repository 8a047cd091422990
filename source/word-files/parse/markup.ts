import type { Blocks, Item, Row } from '../blocks.ts';
import { cleanText } from '../clean.ts';
import { filled } from '../sample.ts';

export const mayBeMarkup = (text: string): boolean => /[<&*`[_]/.test(text);
/** Tags are known by name, so that a clue such as "a < b > c" or "<noun>" is left alone. */
const BLOCK_TAGS =
  'br|div|p|li|ul|ol|hr|img|h[1-6]|table|tbody|tr|td|th|dl|dt|dd|blockquote|pre|center|audio|video';
const INLINE_TAGS = 'a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|del|ins|strike|ruby|rb';
const UNSEEN_TAGS = 'rt|rp|style|script';
const HTML = new RegExp(
  String.raw`</?(?:${BLOCK_TAGS}|${INLINE_TAGS}|${UNSEEN_TAGS})(?:\s[^<>]*)?/?>|<!--|&\w+;|&#x?[\da-f]`,
  'i',
);
const BLOCK_TAG = new RegExp(`^(?:${BLOCK_TAGS})$`);
const UNSEEN_TAG = new RegExp(`^(?:${UNSEEN_TAGS})$`);
const ANKI_SOUND = /\[sound:[^[\]]*\]|\[\/?anki:[^[\]]*\]/g;
const IMAGE = /!\[[^[\]]*\]\([^()]*\)/g;
/** A link looks like `[maple](trees.md#maple "Maple")`, `[maple][trees]` or `[[trees|maple]]`. */
const LINK =
  /\[([^[\]]+)\](?:\((?=[^()]*[/.#])(?:[^()\s]|\([^()]*\))*(?: "[^"]*")?\)|\[[\w -]*\])|\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]/g;
const BOLD = /^\*\*[^*]+\*\*:?$/;
const EMPHASIS =
  /(?<![^\s(|,;/])(\*{1,3}|_{1,2}|`)(?=[^\s*_`])([^*_`]+)(?<=\S)\1(?![^\s.,:;!?()|/[†‡¹²³⁰-⁹])/g;
/** This is far more than any flashcard holds, and bounds the patterns' backtracking. */
const LONGEST_MARKED_UP = 10_000;

export async function removeMarkup({ list, notes }: Blocks): Promise<void> {
  let textOf: ((html: string) => string) | undefined;
  const plain = async (placed: Item | Row, cells: string[], isLiteral = false): Promise<string[]> => {
    const isHtml = (cell: string): boolean => !isLiteral && HTML.test(cell);
    if (cells.some((cell) => cell.length > LONGEST_MARKED_UP)) return cells;
    if (cells.some(isHtml)) textOf ??= await htmlReader();
    const texts = cells.map((cell) =>
      (textOf && isHtml(cell) ? textOf(cell) : cell)
        .replace(ANKI_SOUND, '')
        .replace(IMAGE, '')
        .replace(LINK, '$1$2')
        .replace(EMPHASIS, '$2'),
    );
    const bold = filled(cells).map((cell) => BOLD.test(cell));
    if (bold.includes(true)) placed.bold = bold.includes(false) ? 'part' : 'whole';
    if (texts.some((text, column) => text !== cells[column])) notes.add('formatting', placed.line);
    return texts;
  };
  for (const block of list) {
    if (block.kind === 'item' && mayBeMarkup(block.text))
      block.text = (await plain(block, block.text.split('\t'))).join('\t');
    if (block.kind !== 'table') continue;
    for (const row of block.rows)
      if (row.cells.some(mayBeMarkup)) row.cells = await plain(row, row.cells, block.isLiteral);
  }
}

async function htmlReader(): Promise<(html: string) => string> {
  const { Parser } = await import('htmlparser2');
  let parts: string[] = [];
  let unseen = 0;
  const meet = (tag: string, step: number): void => {
    if (UNSEEN_TAG.test(tag)) unseen += step;
    else if (BLOCK_TAG.test(tag)) parts.push(' ');
  };
  const parser = new Parser({
    onopentagname: (tag) => meet(tag, 1),
    onclosetag: (tag) => meet(tag, -1),
    ontext: (text) => void (unseen <= 0 && parts.push(text)),
  });
  return (html) => {
    parts = [];
    unseen = 0;
    parser.parseComplete(html);
    // An entity can spell a control character.
    return cleanText(parts.join('')).replace(/\s+/g, ' ').trim();
  };
}
