import { linesOf } from '../clean.ts';
import type { Reading } from '../reading.ts';

/** Affix flags follow a slash that is not escaped; fields such as `po:noun` follow white space. */
const END_OF_STEM = /(?<!\\)\/|\t| [a-z]{2}:| #/;
const COMMENT = /^(?:\t| *[#/])/;

/** Gives the stems alone: the forms that their flags stand for are in another file. */
export function readHunspell(text: string, reading: Reading): void {
  const lines = linesOf(text);
  const countIndex = lines.findIndex((line) => line.trim() !== '');
  reading.notes.add('Read as a Hunspell dictionary, without its word count and flags', countIndex + 1);
  lines.forEach((line, index) => {
    if (index <= countIndex || line.trim() === '') return;
    if (COMMENT.test(line)) reading.notes.add('Skipped a comment', index + 1);
    else reading.add(index + 1, stemOf(line));
  });
}

function stemOf(line: string): string {
  const end = line.search(END_OF_STEM);
  return (end < 0 ? line : line.slice(0, end)).replaceAll('\\/', '/');
}
