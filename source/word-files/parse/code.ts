import type { Blocks } from '../blocks.ts';
import { linesOf } from '../clean.ts';
import { shareOf } from '../sample.ts';
import { wordCount } from '../text-patterns.ts';
import { Literals } from './literals.ts';
import { ValueReader } from './values.ts';

const HAS_WORD = /\p{L}\p{M}*\p{L}|\p{Lo}/u;
const NAMED_FOR_WORDS = /word|vocab|spelling/i;

/** Reads the lists that a program assigns, exports or returns, each as a section. Says whether it found any. */
export function parseCode(text: string, extension: string, blocks: Blocks): boolean {
  const isScript = /^[cm]?[jt]sx?$/.test(extension) || /^(?:export|const|let|var) /m.test(text);
  const source = new Literals(text.replace(/^```.*/gm, ''), extension === 'py' || !isScript);
  const found = source.assignments().filter(([, value]) => holdsWords(value));
  // A string of many lines is a list only where the program has no other.
  const literals = found.filter(([, value]) => typeof value !== 'string');
  const lists = literals.length > 0 ? literals : found;
  const named = lists.filter(([name]) => NAMED_FOR_WORDS.test(name));
  if (lists.length > 1 && named.length === 0) blocks.notes.doubt('everyList');
  for (const [name, value] of lists) {
    const reader = new ValueReader(blocks, named.length > 0 && !NAMED_FOR_WORDS.test(name));
    reader.read(typeof value === 'string' ? linesOf(value.trim()) : value, [name]);
  }
  return lists.length > 0;
}

/** The drawings of a gallows, an alphabet, a message and a table of numbers hold no words. */
function holdsWords(value: unknown): boolean {
  if (typeof value === 'string') {
    const lines = value.trim().split('\n', 100);
    return lines.length > 1 && shareOf(lines, (line) => wordCount(line) < 3) > 0.7 && holdsWords(lines);
  }
  const items = Array.isArray(value) ? value : value instanceof Map ? [...value.values()] : [];
  const isText = (item: string): boolean => HAS_WORD.test(item) && !/\n.*[|+]/.test(item.slice(0, 200));
  const isWord = (item: unknown): boolean => (typeof item === 'string' ? isText(item) : holdsWords(item));
  return shareOf(items.slice(0, 100), isWord) > (Array.isArray(value) && items.length > 4 ? 0.4 : 0);
}
