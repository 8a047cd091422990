import { cleanText } from '../clean.ts';
import type { Reading } from '../reading.ts';
import { namedColumns } from '../table/column-names.ts';
import { wordCount } from '../table/row.ts';
import { isRecord, itemStarts, lineFinder } from './parsed.ts';

const EXAMPLE = 'Write the words as an array, like ["maple", "river"].';
const FENCE_OR_COMMENT = /^[ \t]*(?:```|\/\/).*/gm;

export function readJson(source: string, reading: Reading): void {
  const lineOfAside = lineFinder(source);
  const text = source.replace(FENCE_OR_COMMENT, (_, offset: number) => {
    reading.notes.add('Skipped a comment or a code fence', lineOfAside(offset));
    return '';
  });
  const value = parse(text, reading);
  const addItem = itemAdder(reading);
  if (Array.isArray(value)) {
    const lineAt = lineFinder(text);
    const starts = itemStarts(text);
    for (const [index, item] of value.entries()) addItem(item, lineAt(starts[index]));
  } else {
    for (const item of itemsOf(isRecord(value) ? value : {}, reading)) addItem(item);
  }
}

function parse(text: string, reading: Reading): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, so only the place is taken from it.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const place = position ? ` near line ${lineFinder(text)(Number(position))}` : '';
    reading.refuse(`is not valid JSON${place}: check its quotes, commas and brackets. ${EXAMPLE}`);
  }
}

function itemsOf(object: Record<string, unknown>, reading: Reading): unknown[] {
  if (Array.isArray(object.words)) return object.words;
  const values = Object.values(object);
  if (values.some(Array.isArray)) {
    reading.notes.add('Took the words from the arrays in the JSON object', 1);
    return values.filter(Array.isArray).flat();
  }
  if (!values.every((value) => typeof value === 'string')) {
    reading.refuse(`is JSON, but not a list of words. ${EXAMPLE}`);
  }
  reading.notes.add('Read the keys of the JSON object as words and its values as clues', 1);
  return Object.entries(object);
}

/** An item is a word, `[word, clue]`, or an object whose keys are named like a table's columns. */
function itemAdder(reading: Reading): (item: unknown, line?: number) => void {
  const columnsByKeys = new Map<string, ReturnType<typeof namedColumns>>();
  const fieldsOf = (item: unknown): unknown[] => {
    if (!isRecord(item)) return Array.isArray(item) ? item : [item];
    const keys = Object.keys(item);
    const columns = columnsByKeys.get(keys.join()) ?? namedColumns(keys);
    columnsByKeys.set(keys.join(), columns);
    const values = Object.values(item);
    if (columns.word !== undefined) return [values[columns.word], values[columns.clue ?? -1]];
    const others = values.filter((value, index) => typeof value === 'string' && index !== columns.clue);
    return [others[0], columns.clue === undefined ? others[1] : values[columns.clue]];
  };
  return (item, line) => {
    const fields = fieldsOf(item);
    if (fields.length > 2 && fields.every(isShortText)) {
      reading.notes.add('Read every item of an inner array as a word', line);
      for (const field of fields) reading.add(line, cleanText(field));
      return;
    }
    if (fields.length > 2) reading.notes.add('Left out all but the first two items of an inner array', line);
    const [word, clue] = fields;
    if (typeof word !== 'string') return reading.notes.add('Skipped an item that is not a word', line);
    reading.add(line, cleanText(word), typeof clue === 'string' ? cleanText(clue) : '');
  };
}

function isShortText(value: unknown): value is string {
  return typeof value === 'string' && wordCount(value) <= 2;
}
