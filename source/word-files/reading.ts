import { type Alphabet, alphabetFor } from '../engine/letters.ts';
import { Problem } from '../engine/problem.ts';
import type { Entry } from '../engine/setup.ts';
import { forEachBareWord } from './bare-list.ts';
import { singleSpaced } from './clean.ts';
import { type Flaw, flawOf, MAX_ENTRY_LENGTH, wordOf } from './entry.ts';
import { withoutMarkup } from './markup.ts';
import { type Note, Notes } from './notes.ts';

export type WordList = {
  readonly entries: readonly Entry[];
  readonly notes: readonly Note[];
  readonly language?: string;
  /** Every title, chosen or not. */
  readonly sections: readonly string[];
  /** The header's names: '' for a column with none, and no columns in a plain list. */
  readonly columns: readonly string[];
  /** As used, from 1. */
  readonly wordColumn?: number;
  readonly clueColumn?: number;
};

const MAX_CLUE_LENGTH = 300;

const SKIPPED: Record<Flaw, string> = {
  'too-long': `Skipped an entry of more than ${MAX_ENTRY_LENGTH} characters`,
  'no-letter': 'Skipped an entry with no letters',
  damaged: 'Skipped an entry with a character that could not be read',
};

/** One file being read. Every format hands its words to `add`, so all entries meet the same rules. */
export class Reading {
  readonly notes = new Notes();
  readonly extension: string;
  readonly #name: string;
  readonly #entries: Entry[] = [];
  #language: string | undefined;
  #alphabet: Alphabet;

  constructor(name: string, language: string | undefined) {
    this.#name = name;
    this.extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
    this.#language = language;
    this.#alphabet = alphabetFor(language);
  }

  /** Named as a spreadsheet's export, so that even one column may have a header. */
  get isTable(): boolean {
    return this.extension === 'csv' || this.extension === 'tsv';
  }

  get language(): string | undefined {
    return this.#language;
  }

  /** The file's own language, which gives way to the player's. Comes before the first `add`. */
  suggestLanguage(language: string | undefined): void {
    this.#language ??= language;
    this.#alphabet = alphabetFor(this.#language);
  }

  /** Takes text that has been through `cleanText`. */
  add(line: number | undefined, text: string, clueText = ''): void {
    const word = wordOf(this.#plain(text, line), this.#alphabet);
    const flaw = flawOf(word);
    if (flaw) {
      this.notes.add(SKIPPED[flaw], line);
      return;
    }
    const clue = clueText && this.#shortened(this.#plain(clueText, line), line).normalize();
    this.#entries.push(clue ? { word, clue } : { word });
  }

  /** Takes text that `isBareList` has passed, and puts it in capitals all at once. */
  addBareList(text: string): void {
    forEachBareWord(this.#alphabet.capitals(text), (word) => this.#entries.push({ word }));
  }

  /** `reason` follows the file's name, and gives the cause and the cure. */
  refuse(reason: string): never {
    throw new Problem(`${this.#name} ${reason}`);
  }

  finish(): WordList {
    if (this.#entries.length === 0) {
      const length = this.notes.has(SKIPPED['too-long']) ? ` of ${MAX_ENTRY_LENGTH} characters or fewer` : '';
      this.refuse(`has no words${length}. Put one word or phrase on each line.`);
    }
    const list = { entries: this.#entries, notes: this.notes.list(), sections: [], columns: [] };
    return this.#language === undefined ? list : { ...list, language: this.#language };
  }

  #plain(text: string, line: number | undefined): string {
    const plain = withoutMarkup(text);
    if (plain !== text) this.notes.add('Removed formatting', line);
    return singleSpaced(plain);
  }

  #shortened(clue: string, line: number | undefined): string {
    if (clue.length <= MAX_CLUE_LENGTH) return clue;
    this.notes.add(`Shortened a clue of more than ${MAX_CLUE_LENGTH} characters`, line);
    const start = clue.slice(0, MAX_CLUE_LENGTH - 1);
    return `${start.replace(/[\uD800-\uDBFF]$/, '').trimEnd()}…`;
  }
}
