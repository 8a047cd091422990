import { answersOf, formsOf, withoutRemarks } from '../engine/answers.ts';
import { type Alphabet, alphabetFor } from '../engine/letters.ts';
import type { Entry } from '../engine/setup.ts';
import { singleSpaced } from './clean.ts';
import { type Contents, MOST_ROWS } from './contents.ts';
import { type Flaw, flawOf, isFarTooLong, MAX_ENTRY_LENGTH, wordOf } from './entry.ts';
import type { Notes } from './notes.ts';
import { SAMPLE_LINES, shareOf, wordCount } from './sample.ts';

const MAX_CLUE_LENGTH = 300;
/** A bare list needs no rows, which leaves room for more words. */
const MOST_BARE_WORDS = 3_700_000;
const CARRIAGE_RETURN = 0x0d;

const LETTERS = 'A-Za-zÀ-ÖØ-öø-ɏΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁҊ-ԯ';
/** Forty characters stay within an entry's length even if each has a capital of two, as ß does. */
const BARE_WORD = new RegExp(`^[${LETTERS}]{1,40}$`);
const NOT_IN_BARE_LIST = new RegExp(String.raw`[^\r\n\d${LETTERS}'’-]`);
const ODD_START_OR_LONG_LINE = /[\r\n](?:[\d'’-]|.{41})/;
const NO_CLUE = /^[-–— ]*$/;
const TIDY_CLUE = /^[!-z]+(?: [!-z]+)*$/;

const ADDRESS = /^(?:https?:\/\/|www\.)\S+$|^\S+@\S+\.\w+$|^\S+\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav)$/i;
const SEPARATORS = /[|;=<>{}]|\/\/|::|[^\s,],[^\s\d]|[^/]\/[^/]+\/./;
/** Anki's way to write a reading, with a space before each group of kanji: `日本[にほん] 語[ご]`. */
const FURIGANA = / ?(\p{sc=Han}+)\[[^[\]]*\]/gu;
const CLOZE = /\{\{c[\d,]+::((?:(?!\{\{|\}\}|::).)*)(?:::([^{}]*))?\}\}/g;
const OUTER_CLOZE = /\{\{c[\d,]+::|(?:::[^{}:]*)?\}\}/g;
const LONGEST_CLOZE = 2000;

const SKIPPED: Record<Flaw, string> = {
  'too-long': `Skipped an entry of more than ${MAX_ENTRY_LENGTH} characters`,
  'no-letter': 'Skipped an entry with no letters',
  damaged: 'Skipped an entry with a character that could not be read',
};

/** The commonest file, and the largest: it has no layout to work out and no entry that could have a flaw. */
export function isBareList(text: string): boolean {
  return !NOT_IN_BARE_LIST.test(text) && !ODD_START_OR_LONG_LINE.test(`\n${text}`);
}

/** The cells of a row that give a word other answers. */
export type Beside = { readonly article?: string; readonly reading?: string };

export type EntryOptions = {
  readonly language?: string;
  readonly keepsCase?: boolean;
  readonly clueColumn?: string;
};

/** Turns the chosen cells into entries, so that those of every format meet the same rules. */
export class Entries {
  readonly #list: Entry[] = [];
  readonly #contents: Contents;
  readonly #notes: Notes;
  readonly #alphabet: Alphabet;
  readonly #options: EntryOptions;

  constructor(contents: Contents, notes: Notes, options: EntryOptions) {
    this.#contents = contents;
    this.#notes = notes;
    this.#alphabet = alphabetFor(options.language);
    this.#options = options;
  }

  add(cell: string, clue: string, line: number | undefined, beside?: Beside): void {
    if (this.#list.length === MOST_ROWS) this.#contents.refuseOver(MOST_ROWS, 'words');
    if (!beside && BARE_WORD.test(cell))
      this.#push(this.#alphabet.capitals(cell), cell, this.#clueOf(clue, line));
    else if (cell.length < LONGEST_CLOZE && cell.search(CLOZE) >= 0) this.#addCloze(cell, clue, line);
    else this.#addPhrase(singleSpaced(cell), clue, line, beside);
  }

  /** Takes text that `isBareList` has passed, and puts it in capitals all at once. */
  addBareList(text: string): void {
    const { keepsCase } = this.#options;
    const most = keepsCase ? MOST_ROWS : MOST_BARE_WORDS;
    const source = keepsCase ? text : this.#alphabet.capitals(text);
    // Unlike `split`, this makes no array of a million lines that would only be thrown away.
    for (let start = 0, end = 0; end <= source.length; end++) {
      if (end < source.length && source.charCodeAt(end) > CARRIAGE_RETURN) continue;
      if (end > start) {
        if (this.#list.length === most) this.#contents.refuseOver(most, 'words');
        if (keepsCase) this.add(source.slice(start, end), '', undefined);
        else this.#list.push({ word: source.slice(start, end) });
      }
      start = end + 1;
    }
  }

  finish(): Entry[] {
    const tooLong = this.#notes.count(SKIPPED['too-long']);
    if (this.#list.length === 0) {
      const length = tooLong > 0 ? ` of ${MAX_ENTRY_LENGTH} characters or fewer` : '';
      this.#contents.refuse(`has no words${length}. Put one word or phrase on each line.`);
    }
    const cure = 'put one word on each line, or choose a column with --word-column';
    if (tooLong > 2 && tooLong >= this.#list.length / 2)
      this.#notes.doubt(`Many entries were too long; ${cure}`);
    if (shareOf(this.#list.slice(0, SAMPLE_LINES), ({ word }) => SEPARATORS.test(word)) > 0.4) {
      this.#notes.doubt(`Many entries have separators in them; ${cure}`);
    }
    return this.#list;
  }

  #addPhrase(text: string, cell: string, line: number | undefined, beside: Beside = {}): void {
    if (ADDRESS.test(text)) {
      this.#notes.doubt('Skipped an address or a file name; choose the words with --word-column', line);
      return;
    }
    const bare = isFarTooLong(text) ? text : text.replace(FURIGANA, '$1');
    const clue = this.#clueOf(cell, line);
    const cards = isFarTooLong(text)
      ? [[text]]
      : clue
        ? [answersOf(bare)]
        : formsOf(bare).map((form) => [form]);
    for (const [written = '', ...also] of cards) {
      const word = wordOf(written, this.#alphabet);
      const flaw = flawOf(word);
      if (flaw) {
        this.#notes.add(SKIPPED[flaw], line);
        continue;
      }
      if (withoutRemarks(bare) !== text) this.#notes.add('Removed a remark beside a word', line);
      if (beside.article?.trim()) also.push(`${beside.article.trim()} ${written}`);
      if (beside.reading?.trim() && beside.reading.trim() !== written) also.push(beside.reading.trim());
      this.#push(word, written, clue, also);
    }
  }

  /** What an Anki card hides is the word, and the sentence around it is the clue. */
  #addCloze(cell: string, clue: string, line: number | undefined): void {
    this.#notes.add('Removed formatting', line);
    if (wordCount(cell.replace(CLOZE, 'x')) <= 2) {
      const [[, , hint = ''] = []] = cell.matchAll(CLOZE);
      this.add(withoutCloze(cell), this.#options.clueColumn === 'none' ? '' : clue.trim() || hint, line);
      return;
    }
    for (const { 0: mark, 1: answer = '', 2: hint, index } of cell.matchAll(CLOZE)) {
      const sentence = `${cell.slice(0, index)}___${hint ? ` (${hint})` : ''}${cell.slice(index + mark.length)}`;
      this.add(answer, this.#options.clueColumn === 'none' ? '' : sentence, line);
    }
  }

  #push(word: string, written: string, clue: string, also: readonly string[] = []): void {
    const plain = clue ? { word, clue } : { word };
    const entry = this.#options.keepsCase ? withWritten(plain, written.normalize()) : plain;
    this.#list.push(also.length > 0 ? { ...entry, also: also.map((form) => form.normalize()) } : entry);
  }

  #clueOf(cell: string, line: number | undefined): string {
    if (cell.length < 4 && NO_CLUE.test(cell)) return '';
    if (cell.length <= MAX_CLUE_LENGTH && TIDY_CLUE.test(cell)) return cell;
    const plain = cell.includes('{{c') && cell.length < LONGEST_CLOZE ? withoutCloze(cell) : cell;
    const clue = singleSpaced(plain);
    if (clue.length <= MAX_CLUE_LENGTH) return clue.normalize();
    this.#notes.add(`Shortened a clue of more than ${MAX_CLUE_LENGTH} characters`, line);
    const start = clue.slice(0, MAX_CLUE_LENGTH - 1).replace(/[\uD800-\uDBFF]$/, '');
    return `${start.trimEnd().normalize()}…`;
  }
}

function withWritten({ word, clue }: Entry, written: string): Entry {
  return clue ? { word, clue, written } : { word, written };
}

function withoutCloze(text: string): string {
  return text.replace(CLOZE, '$1').replace(OUTER_CLOZE, '');
}
