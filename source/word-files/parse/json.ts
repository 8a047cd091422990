import { type JSONVisitor, visit } from 'jsonc-parser';
import type { Blocks } from '../blocks.ts';
import { limit } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { parseValue } from './values.ts';

/** Builds the value as the parser goes, so that the limits hold before memory is spent. */
export function parseJson(text: string, blocks: Blocks): void {
  const outermost: unknown[] = [];
  const open: (unknown[] | Map<string, unknown>)[] = [outermost];
  const lines: number[] = [];
  let [key, keys, values] = ['', 0, 0];
  const add = (value: unknown, line: number): void => {
    const parent = open.at(-1);
    if (parent instanceof Map) parent.set(key, value);
    else parent?.push(value);
    if (open.length === 2) lines.push(line + 1);
    limit('values', values++);
  };
  const begin = (value: unknown[] | Map<string, unknown>, line: number): void => {
    add(value, line);
    limit('levels', open.push(value) - 1);
  };
  const visitor: JSONVisitor = {
    onArrayBegin: (_offset, _length, line) => begin([], line),
    onObjectBegin: (_offset, _length, line) => begin(new Map(), line),
    onArrayEnd: () => open.pop(),
    onObjectEnd: () => open.pop(),
    onLiteralValue: (value, _offset, _length, line) => add(value, line),
    onObjectProperty(name) {
      key = name;
      limit('keys', ++keys);
    },
    onError: (_code, _offset, _length, line) => refuse({ code: 'invalidJson', line: line + 1 }),
  };
  visit(text.replace(/^```.*/gm, ''), visitor, { allowTrailingComma: true });
  parseValue(outermost[0], blocks, lines);
}
