import { answersOf, formsOf, withoutRemarks } from '../../engine/answers.ts';
import { type Alphabet, alphabetFor } from '../../engine/letters.ts';
import type { Entry } from '../../engine/setup.ts';
import { singleSpaced } from '../clean.ts';
import { flawOf, isFarTooLong, MAX_ENTRY_LENGTH, wordOf } from '../entry.ts';
import { limit } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { type Reason, refuse } from '../refusal.ts';
import { wordCount } from '../text-patterns.ts';
import { clozesIn, hasClozes, withoutClozes, withReading } from './anki.ts';
import { checkEntries, type Reading } from './check.ts';
import type { WordChoice } from './layout.ts';

export type RawEntry = {
  readonly text: string;
  readonly clue: string;
  readonly line: number;
  readonly articles?: readonly string[];
  readonly readings?: readonly string[];
};

type EntryOptions = Pick<WordChoice, 'language' | 'clueColumn'> & { readonly keepsCase?: boolean };

const MAX_CLUE_LENGTH = 300;
const CARRIAGE_RETURN = 0x0d;
/** These spare most words and clues of a long list a closer look. */
const A_TO_Z = /^[A-Za-z]{1,20}$/;
const BARE_WORD = /^[A-Za-zÀ-ÖØ-öø-ɏЀ-ҁ]{1,20}(?:[ '-][A-Za-zÀ-ÖØ-öø-ɏЀ-ҁ]{1,19})?$/;
const TIDY_CLUE = /^[!-z]+(?: [!-z]+)*$/;
const NO_CLUE = /^[-–— ]*$/;
const ADDRESS = /^(?:https?:\/\/|www\.)\S+$|^\S+@\S+\.\w+$|^\S+\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav)$/i;
/** The check sees this many entries, and after them only those that are more than a bare word. */
const FIRST_CHECKED = 5000;
const MOST_CHECKED = 30_000;

/** Turns the chosen cells into entries, so that those of every format meet the same rules. */
export class Entries {
  readonly #list: Entry[] = [];
  readonly #readings: Reading[] = [];
  readonly #notes: Notes;
  readonly #alphabet: Alphabet;
  readonly #options: EntryOptions;
  readonly #hasEnglishCapitals: boolean;
  #whyEmpty: Reason = { code: 'fileHasNoWords' };

  constructor(notes: Notes, options: EntryOptions) {
    this.#notes = notes;
    this.#alphabet = alphabetFor(options.language);
    this.#hasEnglishCapitals = this.#alphabet.capitals('i') === 'I';
    this.#options = options;
  }

  add(card: RawEntry): void {
    const { text, line } = card;
    const isAlone = !card.articles && !card.readings;
    const isEnglish = isAlone && this.#hasEnglishCapitals && A_TO_Z.test(text);
    if (isEnglish || (isAlone && BARE_WORD.test(text))) {
      const word = isEnglish ? text.toUpperCase() : this.#alphabet.capitals(text);
      const entry = this.#push(word, text, this.#clueOf(card));
      if (this.#list.length <= FIRST_CHECKED) this.#keepForCheck(entry, card, [text]);
    } else if (text.includes('::image-occlusion:')) this.#notes.add('picture', line);
    else if (hasClozes(text)) this.#addClozes(card);
    else if (isFarTooLong(text)) this.#addAnswers([text], '', line);
    else if (ADDRESS.test(text)) this.#notes.doubt('address', line);
    else this.#addPhrase(card);
  }

  /** Takes a list with one flawless word on each line, and puts it in capitals all at once. */
  addBareWords(text: string): void {
    const { keepsCase } = this.#options;
    const source = keepsCase ? text : this.#alphabet.capitals(text);
    // Unlike `split`, this makes no array of a million lines that would only be thrown away.
    for (let start = 0, end = 0; end <= source.length; end++) {
      if (end < source.length && source.charCodeAt(end) > CARRIAGE_RETURN) continue;
      const word = source.slice(start, end);
      if (word && keepsCase) this.#push(this.#alphabet.capitals(word), word, '');
      else if (word) limit('bareWords', this.#list.push({ word }));
      start = end + 1;
    }
  }

  finish(): { entries: Entry[]; doubted: Reading[] } {
    if (this.#list.length === 0) refuse(this.#whyEmpty);
    return { entries: this.#list, doubted: checkEntries(this.#readings, this.#notes) };
  }

  #keepForCheck(entry: Entry, { text, ...card }: RawEntry, forms: readonly string[]): void {
    if (this.#readings.length === MOST_CHECKED) return;
    const line = this.#notes.namesLines ? card.line : 0;
    // The lines of a cell were joined, though each may be a word.
    this.#readings.push({ entry, cell: singleSpaced(text), forms, line, isGuess: text.includes('\n') });
  }

  #addPhrase(card: RawEntry): void {
    const { line, articles = [], readings = [] } = card;
    const [text, reading] = withReading(singleSpaced(card.text));
    const clue = this.#clueOf(card);
    const forms = clue ? answersOf(text) : formsOf(text);
    if (forms.length > 1 && !clue) this.#notes.add('forms', line);
    else if (reading || (clue ? withoutRemarks(text) : forms[0]) !== text) this.#notes.add('remark', line);
    const read = [reading ?? [], readings].flat().flatMap(answersOf);
    for (const answers of clue ? [forms] : forms.map((form) => [form])) {
      const phrases = articles.flatMap((article) =>
        answers.map((form) => `${article} ${form}`.replace(/(?<=['’]) /, '')),
      );
      const entry = this.#addAnswers([...new Set([...answers, ...phrases, ...read])], clue, line);
      if (entry) this.#keepForCheck(entry, card, forms);
    }
  }

  #addAnswers([written = '', ...also]: readonly string[], clue: string, line: number): Entry | undefined {
    const word = wordOf(written, this.#alphabet);
    const flaw = flawOf(word);
    if (!flaw) return this.#push(word, written.normalize(), clue, also);
    if (flaw !== 'tooLong') return void this.#notes.add(flaw, line, flaw === 'damaged');
    this.#whyEmpty = { code: 'fileHasNoShortWords', most: MAX_ENTRY_LENGTH };
    return void this.#notes.add({ code: flaw, most: MAX_ENTRY_LENGTH }, line, written.includes(' '));
  }

  /** What an Anki card hides is the word, and the sentence around it is the clue. */
  #addClozes({ text, clue, line }: RawEntry): void {
    this.#notes.add('formatting', line);
    const clozes = clozesIn(text);
    const [first] = clozes;
    const add = (word: string, own = ''): void =>
      this.add({ text: word, clue: this.#options.clueColumn === 'none' ? '' : own, line });
    // With no sentence around it, a cloze is only a part of its word.
    if (wordCount(first?.sentence.replace(/ \(.*\)/, '') ?? '') <= 2)
      add(withoutClozes(text), clue.trim() || first?.hint);
    else for (const { answer, sentence } of clozes) add(answer, sentence);
  }

  #push(word: string, written: string, clue: string, also?: readonly string[]): Entry {
    const entry = clue ? { word, clue } : { word };
    if (this.#options.keepsCase) Object.assign(entry, { written });
    if (also?.length) Object.assign(entry, { also: also.map((form) => form.normalize()) });
    limit('words', this.#list.push(entry));
    return entry;
  }

  #clueOf({ clue: cell, line }: RawEntry): string {
    if (cell.length < 4 && NO_CLUE.test(cell)) return '';
    if (cell.length <= MAX_CLUE_LENGTH && TIDY_CLUE.test(cell)) return cell;
    const clue = singleSpaced(hasClozes(cell) ? withoutClozes(cell) : cell);
    if (clue.length <= MAX_CLUE_LENGTH) return clue.normalize();
    this.#notes.add({ code: 'longClue', most: MAX_CLUE_LENGTH }, line);
    const start = clue.slice(0, MAX_CLUE_LENGTH - 1).replace(/[\uD800-\uDBFF]$/, '');
    return `${start.trimEnd().normalize()}…`;
  }
}
