import type { AddRow, Blocks } from '../blocks.ts';
import { limit } from '../limits.ts';
import { isWordName, languageOf, namedColumns, roleOf } from '../names.ts';
import { refuse } from '../refusal.ts';
import { shareOf } from '../sample.ts';
import { scriptOf, wordCount } from '../text-patterns.ts';

type Fields = ReadonlyMap<string, unknown>;
type Path = readonly string[];
/** `key` is the one that holds the list, and may be the name itself. */
type NamedList = { readonly name: string; readonly key: string; readonly list?: unknown };
type Holding = 'items' | 'pairs' | 'records';

const MOST_KEYS = 100;
const LIST_KEY = /words$|^(?:list|items|entries|cards|terms|data|spellings|vocab\w*)$/i;
const TITLE_KEY = /^(?:name|title|label|id)$/i;

const isFields = (value: unknown): value is Fields => value instanceof Map;
const isNested = (value: unknown): boolean => Array.isArray(value) || isFields(value);
const holdsLists = (value: unknown): boolean =>
  Array.isArray(value) && value.some(isNested) && typeof value[0] !== 'string';
const keysOf = (fields: Fields, test: (value: unknown) => boolean = () => true): string[] =>
  [...fields.keys()].filter((key) => typeof key === 'string' && test(fields.get(key)));

/** `lines` are those of the items of an outermost array. */
export function parseValue(value: unknown, blocks: Blocks, lines?: readonly number[]): void {
  new ValueReader(blocks).read(value, [], lines);
  if (blocks.list.length === 0 && !Array.isArray(value)) refuse({ code: 'dataHasNoList' });
}

export class ValueReader {
  readonly #blocks: Blocks;
  readonly #isSpare: boolean;
  /** Lists under different keys share a table for as long as they are alike. */
  #table?: { readonly holds: Holding; readonly header: string[]; readonly addRow: AddRow };
  readonly #columns = new Map<string, number[]>();

  constructor(blocks: Blocks, isSpare = false) {
    this.#blocks = blocks;
    this.#isSpare = isSpare;
  }

  read(value: unknown, path: Path, lines: readonly number[] = []): void {
    limit('levels', path.length);
    if (Array.isArray(value)) this.#readItems(value, path, lines);
    else if (isFields(value)) this.#readKeys(value, path);
  }

  #readKeys(object: Fields, path: Path): void {
    const hasWords = Array.isArray(object.get('words'));
    const nested = hasWords ? ['words'] : keysOf(object, isNested);
    const named = nested.slice(0, MOST_KEYS).map((name) => ({ name, key: name, list: object.get(name) }));
    if (nested.length === 0 || (nested.length > 2 && areMeanings(named)))
      return void this.#readPairs(object, path);
    const hasLists = nested.some((key) => Array.isArray(object.get(key)));
    if (path.length === 0 && hasLists && !hasWords) this.#blocks.notes.add('arrays', 1);
    const isOnlyPart = path.length > 0 && nested.length === 1;
    for (const key of nested) {
      const value = object.get(key);
      const isSetting = isFields(value) && hasLists && keysOf(value, Array.isArray).length === 0;
      if (!isSetting) this.#readPart(key, value, path, isOnlyPart);
    }
  }

  #readPart(key: string, value: unknown, path: Path, isOnlyPart: boolean): void {
    if (isFields(value) && isRecordOfWord(value))
      this.#addRecord(keysOf(value).some(isWordName) ? value : new Map([['word', key], ...value]), path);
    else this.read(value, [...path, isOnlyPart && LIST_KEY.test(key) ? '' : key]);
  }

  #readPairs(object: Fields, path: Path): void {
    // Numbers under a few keys are settings; under many, they are the counts of words.
    if (object.size <= 2 && [...object.values()].some((value) => typeof value !== 'string')) return;
    if (path.length === 0) this.#blocks.notes.add('keys', 1);
    for (const [key, value] of object) this.#addPair(key, value, path);
  }

  #readItems(items: readonly unknown[], path: Path, lines: readonly number[]): void {
    const [first, second] = items.slice(0, 2).map((item) => (isFields(item) ? keysOf(item) : []));
    // YAML's `- maple: a tree` is an object for each word.
    const isKeyedByWord = first?.length === 1 && first[0] !== second?.[0] && !roleOf(first[0]);
    if (this.#table?.holds === 'records' && !this.#table.header.includes(first?.[0] ?? ''))
      this.#table = undefined;
    const areWords = areMeanings(items.slice(0, MOST_KEYS).map(namedListOf));
    for (const [index, item] of items.entries()) {
      if (areWords && isFields(item)) this.#addRecord(item, path, lines[index]);
      else this.#readItem(item, path, lines[index], isKeyedByWord ? 'pairs' : 'items');
    }
  }

  #readItem(item: unknown, path: Path, line: number | undefined, holds: Holding): void {
    if (typeof item === 'string') this.#add(holds, [item], path, line);
    else if (holdsLists(item)) this.read(item, [...path, '']);
    else if (Array.isArray(item)) this.#add('items', item.map(textOf), path, line);
    else if (!isFields(item)) this.#blocks.notes.add('notText', line);
    else if (isGroup(item)) this.read(item, [...path, titleOf(item)]);
    else if (holds === 'pairs') for (const [key, clue] of item) this.#addPair(key, clue, path);
    else this.#addRecord(item, path, line);
  }

  #addPair(key: unknown, value: unknown, path: Path): void {
    const clue = typeof value === 'number' ? '' : textOf(value);
    this.#add('pairs', /^\d+$/.test(textOf(key)) && clue ? [clue] : [textOf(key), clue], path);
  }

  #addRecord(record: Fields, path: Path, line?: number): void {
    const { header } = this.#tableOf('records');
    const keys = keysOf(record).slice(0, MOST_KEYS);
    const columns = this.#columns.get(keys.join()) ?? columnsFor(keys, header);
    this.#columns.set(keys.join(), columns);
    const cells = header.map(() => '');
    for (const [place, key] of keys.entries()) cells[columns[place] ?? 0] = textOf(record.get(key));
    this.#add('records', cells, path, line);
  }

  #tableOf(holds: Holding): { readonly header: string[]; readonly addRow: AddRow } {
    if (this.#table?.holds === holds) return this.#table;
    const header = holds === 'pairs' ? ['Word', 'Clue'] : [];
    const shape = holds === 'items' ? ({ source: 'array' } as const) : ({ source: 'cards', header } as const);
    this.#columns.clear();
    this.#table = { holds, header, addRow: this.#blocks.addTable({ ...shape, isSpare: this.#isSpare }) };
    return this.#table;
  }

  #add(holds: Holding, cells: string[], path: Path, line = 0): void {
    this.#tableOf(holds).addRow({ cells, line, path });
  }
}

/** Adds new keys to the header. Where one record says "term" and the next "word", the two share a column. */
function columnsFor(keys: readonly string[], header: string[]): number[] {
  const [own, known] = [namedColumns(keys), namedColumns(header)];
  return keys.map((key, place) => {
    if (header.includes(key)) return header.indexOf(key);
    const shared = place === own.word ? known.word : place === own.clue ? known.clue : undefined;
    return shared ?? (header.length < MOST_KEYS ? header.push(key) - 1 : MOST_KEYS);
  });
}

/** `{"hint": "a tree"}` under the key `maple` is a record. `{"maple": "a tree"}` under `Week 1` is not. */
function isRecordOfWord(object: Fields): boolean {
  if (object.size > MOST_KEYS || isGroup(object)) return false;
  return keysOf(object).filter(roleOf).length * 2 >= Math.max(object.size, 1);
}

/** `{"week": 1, "words": [...]}` is a group. A word that has a list of tags or hints is not. */
function isGroup(object: Fields): boolean {
  const lists = keysOf(object, Array.isArray);
  if (lists.length === 0 || lists.some((key) => LIST_KEY.test(key))) return lists.length > 0;
  const texts = keysOf(object, (value) => typeof value === 'string');
  return !lists.some(roleOf) && texts.every((key) => TITLE_KEY.test(key) || roleOf(key) === 'section');
}

/** Names with short lists may be words with their meanings, rather than sections with their words. */
function areMeanings(all: readonly NamedList[]): boolean {
  const lengths = all.map(({ list }) => (Array.isArray(list) ? list.length : Infinity));
  const singles = shareOf(lengths, (length) => length === 1);
  const fits = ({ name, key, list }: NamedList): boolean => {
    if (!Array.isArray(list) || list.length > 6 || /\d/.test(name) || LIST_KEY.test(key)) return false;
    const isOtherScript = scriptOf(textOf(list).slice(-3)) !== scriptOf(name);
    const isTranslation = key === name ? isOtherScript && singles > 0 : isOtherScript || languageOf(key);
    return !!isTranslation || (singles > 0.5 && key !== name) || wordCount(textOf(list[0])) > 2;
  };
  return shareOf(all, fits) > 0.6;
}

function namedListOf(item: unknown): NamedList {
  if (!isFields(item) || !isGroup(item)) return { name: '', key: '' };
  const [key = ''] = keysOf(item, Array.isArray);
  return { name: titleOf(item), key, list: item.get(key) };
}

function titleOf(group: Fields): string {
  const keys = keysOf(group, (value) => typeof value === 'string' || typeof value === 'number');
  const named = keys.find((name) => /^(?:name|title)$/i.test(name));
  const key = named ?? keys.find((name) => roleOf(name) === 'section') ?? keys[0] ?? '';
  const title = textOf(group.get(key));
  return /^\d+$/.test(title) ? `${key} ${title}` : title;
}

function textOf(value: unknown): string {
  if (!Array.isArray(value)) return typeof value === 'string' || typeof value === 'number' ? `${value}` : '';
  const texts = value.slice(0, 20).filter((item) => typeof item === 'string');
  return texts.join('; ');
}
