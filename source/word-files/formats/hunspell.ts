import type { Contents } from '../contents.ts';
import { hasContent } from '../sample.ts';

/** Affix flags follow a slash that is not escaped; fields such as `po:noun` follow white space. */
const END_OF_STEM = /(?<!\\)\/|\t| [a-z]{2}:| #/;
const COMMENT = /^(?:\t| *[#/])/;

/** Gives the stems alone: the forms that their flags stand for are in another file. */
export function readHunspell(text: string, contents: Contents): void {
  const lines = contents.linesOf(text);
  const first = lines.findIndex(hasContent);
  const hasCount = /^\s*\d+(?:\s|$)/.test(lines[first] ?? '');
  contents.notes.add(
    `Read as a Hunspell dictionary, without its ${hasCount ? 'word count and ' : ''}flags`,
    first + 1,
  );
  contents.startTable({ kind: 'list' });
  lines.forEach((line, index) => {
    if ((hasCount && index === first) || !hasContent(line)) return;
    if (COMMENT.test(line)) contents.notes.add('Skipped a comment', index + 1);
    else contents.addRow(stemOf(line), index + 1);
  });
}

function stemOf(line: string): string {
  const end = line.search(END_OF_STEM);
  return (end < 0 ? line : line.slice(0, end)).replaceAll('\\/', '/');
}
