import type { Blocks } from '../blocks.ts';
import { hasContent } from '../sample.ts';

/** Affix flags follow a slash that is not escaped; fields such as `po:noun` follow white space. */
const END_OF_STEM = /(?<!\\)\/|\t| [a-z]{2}:| #/;
const COMMENT = /^(?:\t| *[#/])/;

/** Gives the stems alone: the forms that their flags stand for are in another file. */
export function parseHunspell(lines: readonly string[], blocks: Blocks): void {
  const first = lines.findIndex(hasContent);
  const addRow = blocks.addTable({ source: 'cards' });
  blocks.notes.add('hunspell', first + 1);
  lines.forEach((text, index) => {
    if (index === first && /^\s*\d+(?:\s|$)/.test(text)) return;
    const [stem = ''] = text.split(END_OF_STEM, 1);
    if (COMMENT.test(text)) blocks.notes.add('comment', index + 1);
    else addRow({ cells: [stem.replaceAll('\\/', '/')], line: index + 1 });
  });
}
