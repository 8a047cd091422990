import { lineFinder } from '../clean.ts';
import { type Contents, DEEPEST_NESTING, MOST_ROWS } from '../contents.ts';
import { readValue } from './values.ts';

/** A key takes more memory than an item of an array. */
const MOST_KEYS = 700_000;
const FENCE_OR_COMMENT = /^[ \t]*(?:```|\/\/).*/gm;
/** Passes over what is sound, and captures a stray character or a comma with no value beside it. */
const SOUND_OR_STRAY =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|true|false|null|-?\d[\d.eE+-]*|(,(?=\s*[\]},])|[[:](?=\s*,)|:(?=\s*[\]}])|[^\s[\]{},:])/g;

export function readJson(source: string, contents: Contents): void {
  const lineOfAside = lineFinder(source);
  const text = source.replace(FENCE_OR_COMMENT, (_, offset: number) => {
    contents.notes.add('Skipped a comment or a code fence', lineOfAside(offset));
    return '';
  });
  const lines = itemLines(text, contents);
  readValue(parse(text, contents), contents, (index) => lines[index]);
}

function parse(text: string, contents: Contents): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, so only the place is taken from it.
    const position = Number(/at position (\d+)/.exec(String(error))?.[1] ?? strayPosition(text));
    contents.refuse(
      `is not valid JSON near line ${lineFinder(text)(Math.min(position, text.trimEnd().length))}: check its quotes, commas and brackets. ` +
        'Write the words as an array, like ["maple", "river"].',
    );
  }
}

/** Node gives no position for an unexpected token, nor for an unexpected end. */
function strayPosition(text: string): number {
  for (const match of text.matchAll(SOUND_OR_STRAY)) if (match[1]) return match.index;
  return text.trimEnd().length - 1;
}

/** The line of each item of the outermost array. The limits are kept here, before `JSON.parse` spends memory. */
function itemLines(text: string, contents: Contents): number[] {
  const lines: number[] = [];
  let [line, depth, values, keys] = [1, 0, 0, 0];
  let [isInString, awaitsItem] = [false, false];
  for (let offset = 0; offset < text.length; offset++) {
    const character = text.charAt(offset);
    if (character === '\n') line++;
    if (isInString) {
      if (character === '\\') offset++;
      else isInString = character !== '"';
    } else if (character > ' ') {
      if (awaitsItem) lines.push(line);
      const opens = character === '[' || character === '{';
      if (opens && ++depth > DEEPEST_NESTING) contents.refuseNesting();
      if (character === ']' || character === '}') depth--;
      if ((opens || character === ',') && ++values > MOST_ROWS) contents.refuseOver(MOST_ROWS, 'values');
      if (character === ':' && ++keys > MOST_KEYS) contents.refuseOver(MOST_KEYS, 'keys');
      isInString = character === '"';
      awaitsItem = depth === 1 && (character === '[' || character === ',');
    }
  }
  return lines;
}
