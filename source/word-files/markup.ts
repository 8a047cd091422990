import { cleanText } from './clean.ts';
import type { Contents } from './contents.ts';

export const MAY_BE_MARKUP = /[<&*`[_]/;
/** Tags are known by name, so that a clue such as "a < b > c" or "<noun>" is left alone. */
const BLOCK_TAGS =
  'br|div|p|li|ul|ol|hr|img|h[1-6]|table|tbody|tr|td|th|dl|dt|dd|blockquote|pre|center|audio|video';
const INLINE_TAGS = 'a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|del|ins|strike|ruby|rb';
const UNSEEN_TAGS = 'rt|rp|style|script';
const HTML = new RegExp(
  String.raw`</?(?:${BLOCK_TAGS}|${INLINE_TAGS}|${UNSEEN_TAGS})(?:\s[^<>]*)?/?>|<!--|&#?\w+;`,
  'i',
);
const BLOCK_TAG = new RegExp(`^(?:${BLOCK_TAGS})$`);
const UNSEEN_TAG = new RegExp(`^(?:${UNSEEN_TAGS})$`);
const ANKI_SOUND = /\[sound:[^[\]]*\]|\[\/?anki:[^[\]]*\]/g;
const LINK = /!?\[([^[\]]+)\]\((?:https?:|[/.#])[^()\s]*\)/g;
const EMPHASIS = /(?<![^\s(])(\*{1,3}|_{1,2}|`)(?=[^\s*_`])([^*_`]+)(?<=\S)\1(?![^\s.,:;!?)])/g;
/** Far more than any flashcard holds. Bounds the patterns' backtracking. */
const LONGEST_MARKED_UP = 10_000;

/** Takes out the HTML that flashcard programs export, and Markdown's emphasis and links. */
export async function removeMarkup({ tables, notes }: Contents): Promise<void> {
  const hasHtml = tables.some(({ rows }) => rows.some((row) => /[<&]/.test(row) && HTML.test(row)));
  const textOf = hasHtml ? await htmlReader() : undefined;
  const plain = (cell: string, isLiteral = false): string => {
    if (!MAY_BE_MARKUP.test(cell) || cell.length > LONGEST_MARKED_UP) return cell;
    const text = textOf && !isLiteral && HTML.test(cell) ? textOf(cell) : cell;
    return text.replace(ANKI_SOUND, '').replace(LINK, '$1').replace(EMPHASIS, '$2');
  };
  for (const { rows, lines, isLiteral } of tables) {
    rows.forEach((row, index) => {
      if (!MAY_BE_MARKUP.test(row)) return;
      rows[index] = row
        .split('\t')
        .map((cell) => plain(cell, isLiteral))
        .join('\t');
      if (rows[index] !== row) notes.add('Removed formatting', lines[index]);
    });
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
    // An entity can spell a control character, or the tab that parts cells.
    return cleanText(parts.join('')).replace(/\s+/g, ' ').trim();
  };
}
