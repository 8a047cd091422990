import type { Reading } from '../reading.ts';
import { stripOutline } from '../text/outline.ts';
import { sampleOf, shareOf } from '../text/sample.ts';
import { SPACED_DASH, TYPED_SEPARATOR } from '../text/separators.ts';
import { readTable } from './read-table.ts';

/** Lines such as `maple - a tree with sweet sap`. All that follows the first separator is the clue. */
export function readTyped(lines: string[], reading: Reading): void {
  stripOutline(lines, reading.notes, (text) => TYPED_SEPARATOR.test(text.slice(0, -1)));
  // Where the list keeps to dashes, a colon before one is part of the word.
  const keepsToDashes = shareOf(sampleOf(lines), ({ text }) => SPACED_DASH.test(text)) > 0.7;
  const cellsOf = (line: string): string[] => {
    const text = line.trim().replace(/^\*\*([^*]+):\*\*/, '**$1**:');
    const match = (keepsToDashes && SPACED_DASH.exec(text)) || TYPED_SEPARATOR.exec(text);
    if (!match || match.index === 0) return [text];
    return [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  };
  readTable({ lines, cellsOf, mayGuessHeader: false }, reading);
}
