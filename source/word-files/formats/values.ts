import {
  isBaseFormName,
  isClueName,
  isLanguageName,
  isOtherName,
  isSectionName,
  isWordName,
  namedColumns,
} from '../columns/names.ts';
import { type Contents, DEEPEST_NESTING } from '../contents.ts';
import type { Section } from '../sections.ts';

type Fields = Record<string, unknown>;
type LineOf = (index: number) => number | undefined;

const MOST_KEYS = 100;
const LIST_KEY = /words$|^(?:list|items|entries|cards|terms|data|spellings|vocab\w*)$/i;
const TITLE_KEY = /^(?:name|title|label|id)$/i;

/**
 * Finds the lists in what JSON, YAML or a program holds. Keys become sections, or else the names of columns.
 * `lineOf` gives the lines of the items of an outermost array.
 */
export function readValue(value: unknown, contents: Contents, lineOf?: LineOf): void {
  const reader = new ValueReader(contents);
  if (Array.isArray(value)) reader.readItems(value, contents.root, 0, lineOf);
  else if (isFields(value)) reader.readKeys(value, contents.root, 0);
  if (contents.tables.length === 0 && !Array.isArray(value)) {
    contents.refuse('is not a list of words. Write the words as an array, like ["maple", "river"].');
  }
}

export class ValueReader {
  readonly #contents: Contents;
  readonly #isSpare: boolean;
  /** What the last table holds. Lists under different keys share it for as long as they are alike. */
  #holds: 'items' | 'pairs' | 'records' | undefined;
  #header: string[] = [];
  #columnsByKeys = new Map<string, number[]>();

  constructor(contents: Contents, isSpare = false) {
    this.#isSpare = isSpare;
    this.#contents = contents;
  }

  readKeys(object: Fields, section: Section, depth: number): void {
    if (depth > DEEPEST_NESTING) this.#contents.refuseNesting();
    const { notes } = this.#contents;
    const keys = Array.isArray(object.words) ? ['words'] : Object.keys(object);
    const nested = keys.filter((key) => Array.isArray(object[key]) || isFields(object[key]));
    if (nested.length === 0) {
      // Numbers under a few keys are settings; under many, they are the counts of words.
      if (keys.length <= 2 && !keys.every((key) => typeof object[key] === 'string')) return;
      if (depth === 0) notes.add('Read the keys of the object as words and its values as clues', 1);
      for (const key of keys) this.#addPair(key, object[key], section);
      return;
    }
    const hasLists = nested.some((key) => Array.isArray(object[key]));
    if (depth === 0 && hasLists && keys[0] !== 'words')
      notes.add('Took the words from the arrays in the object', 1);
    for (const key of nested) {
      const value = object[key];
      const part = LIST_KEY.test(key) && depth > 0 && nested.length === 1 ? section : section.part(key);
      if (Array.isArray(value)) this.readItems(value, part, depth + 1);
      else if (!isFields(value) || (hasLists && !Object.values(value).some(Array.isArray))) continue;
      else if (!isRecordOfWord(value)) this.readKeys(value, part, depth + 1);
      else this.#addRecord(Object.keys(value).some(isWordName) ? value : { word: key, ...value }, section);
    }
  }

  readItems(items: readonly unknown[], section: Section, depth: number, lineOf?: LineOf): void {
    if (depth > DEEPEST_NESTING) this.#contents.refuseNesting();
    const [first, second] = items.slice(0, 2).map((item) => (isFields(item) ? Object.keys(item) : []));
    // YAML's `- maple: a tree` is an object for each word.
    const isKeyedByWord = first?.length === 1 && first[0] !== second?.[0] && !first.some(isColumnName);
    if (this.#holds === 'records' && !this.#header.includes(first?.[0] ?? '')) this.#holds = undefined;
    items.forEach((item, index) => {
      const line = lineOf?.(index);
      if (typeof item === 'string') {
        if (isKeyedByWord) this.#addPair(item, '', section);
        else this.#add('items', [item], section, line);
      } else if (Array.isArray(item)) {
        if (item.some((inner) => Array.isArray(inner) || isFields(inner)) && typeof item[0] !== 'string')
          this.readItems(item, section, depth + 1);
        else this.#add('items', item.map(textOf), section, line);
      } else if (!isFields(item)) {
        this.#contents.notes.add('Skipped an item that is not a word', line);
      } else if (isGroup(item)) {
        this.readKeys(item, section.part(titleOf(item)), depth + 1);
      } else if (isKeyedByWord) {
        for (const [key, clue] of Object.entries(item)) this.#addPair(key, clue, section);
      } else this.#addRecord(item, section, line);
    });
  }

  #addPair(key: string, value: unknown, section: Section): void {
    const cells =
      /^\d+$/.test(key) && typeof value === 'string'
        ? [value]
        : [key, typeof value === 'number' ? '' : textOf(value)];
    this.#add('pairs', cells, section);
  }

  #addRecord(record: Fields, section: Section, line?: number): void {
    this.#start('records');
    const keys = Object.keys(record).slice(0, MOST_KEYS);
    const columns = this.#columnsByKeys.get(keys.join()) ?? this.#columnsFor(keys);
    const cells: string[] = [];
    keys.forEach((key, place) => {
      cells[columns[place] ?? 0] = textOf(record[key]);
    });
    this.#add('records', cells, section, line);
  }

  /** Where one record says "term" and the next "word", the two share a column. */
  #columnsFor(keys: readonly string[]): number[] {
    const [own, known] = [namedColumns(keys), namedColumns(this.#header)];
    const columns = keys.map((key, place) => {
      const column = this.#header.indexOf(key);
      const shared = place === own.word ? known.word : place === own.clue ? known.clue : undefined;
      if (column >= 0 || shared !== undefined) return column >= 0 ? column : (shared ?? 0);
      return this.#header.length < MOST_KEYS ? this.#header.push(this.#contents.rowOf([key])) - 1 : MOST_KEYS;
    });
    this.#columnsByKeys.set(keys.join(), columns);
    return columns;
  }

  #start(holds: 'items' | 'pairs' | 'records'): void {
    if (this.#holds === holds) return;
    this.#holds = holds;
    this.#header = holds === 'pairs' ? ['Word', 'Clue'] : [];
    this.#columnsByKeys = new Map();
    const header = holds === 'items' ? undefined : this.#header;
    this.#contents.startTable({ kind: header ? 'cards' : 'items', header, isSpare: this.#isSpare });
  }

  #add(
    holds: 'items' | 'pairs' | 'records',
    cells: readonly string[],
    section: Section,
    line?: number,
  ): void {
    this.#start(holds);
    this.#contents.section = section;
    this.#contents.addRow(this.#contents.rowOf(cells), line);
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isColumnName(key: string): boolean {
  return [isWordName, isClueName, isOtherName, isLanguageName, isBaseFormName].some((isName) => isName(key));
}

/** Such as `{"hint": "a tree"}` under the key `maple`, as against `{"maple": "a tree"}` under `Week 1`. */
function isRecordOfWord(object: Fields): boolean {
  const keys = Object.keys(object);
  return (
    keys.length <= MOST_KEYS &&
    !isGroup(object) &&
    keys.filter(isColumnName).length * 2 >= Math.max(keys.length, 1)
  );
}

/** Such as `{"week": 1, "words": [...]}`, as against a word that has a list of tags or hints. */
function isGroup(object: Fields): boolean {
  const keys = Object.keys(object);
  const lists = keys.filter((key) => Array.isArray(object[key]));
  if (lists.length === 0) return false;
  if (lists.some((key) => LIST_KEY.test(key))) return true;
  const texts = keys.filter((key) => typeof object[key] === 'string');
  return !lists.some(isColumnName) && texts.every((key) => TITLE_KEY.test(key) || isSectionName(key));
}

function titleOf(group: Fields): string {
  const keys = Object.keys(group).filter((key) => ['string', 'number'].includes(typeof group[key]));
  const key =
    keys.find((name) => /^(?:name|title)$/i.test(name)) ?? keys.find(isSectionName) ?? keys[0] ?? '';
  const title = textOf(group[key]);
  return /^\d+$/.test(title) ? `${key} ${title}` : title;
}

function textOf(value: unknown): string {
  if (Array.isArray(value))
    return value
      .slice(0, 20)
      .filter((item) => typeof item === 'string')
      .join('; ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
