import { answersOf, formsOf, withoutRemarks } from '../../engine/answers.ts';
import { type Alphabet, alphabetFor } from '../../engine/letters.ts';
import type { Entry } from '../../engine/setup.ts';
import { singleSpaced } from '../clean.ts';
import { flawOf, isFarTooLong, MAX_ENTRY_LENGTH, wordOf } from '../entry.ts';
import { limit } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { refuse } from '../refusal.ts';
import { commonest, SAMPLE_LINES, shareOf } from '../sample.ts';
import { wordCount } from '../text-patterns.ts';
import { clozesIn, hasClozes, withoutClozes, withReading } from './anki.ts';

/** A card is a word's cell, with what its row says of it. */
export type Card = {
  readonly text: string;
  readonly clue: string;
  readonly line: number;
  readonly articles?: readonly string[];
  readonly readings?: readonly string[];
};

type EntryOptions = {
  readonly language?: string;
  readonly keepsCase?: boolean;
  readonly clueColumn?: string;
};

const MAX_CLUE_LENGTH = 300;
const CARRIAGE_RETURN = 0x0d;
/** These spare most words and clues of a long list a closer look. */
const A_TO_Z = /^[A-Za-z]{1,20}$/;
const BARE_WORD = /^[A-Za-zÀ-ÖØ-öø-ɏЀ-ҁ]{1,20}(?:[ '-][A-Za-zÀ-ÖØ-öø-ɏЀ-ҁ]{1,19})?$/;
const TIDY_CLUE = /^[!-z]+(?: [!-z]+)*$/;
const NO_CLUE = /^[-–— ]*$/;
const ADDRESS = /^(?:https?:\/\/|www\.)\S+$|^\S+@\S+\.\w+$|^\S+\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav)$/i;
/** Separators, or a second script after the first. */
const UNPARTED =
  /[|;:=<>{}]|\/\/|[^\s,],[^\s\d]|[A-Z]{2}.*[\u0400-\u06FF\u3040-\uD7AF]|[\u3040-\uD7AF].*[A-Z]{2}/;

/** Turns the chosen cells into entries, so that those of every format meet the same rules. */
export class Entries {
  readonly #list: Entry[] = [];
  readonly #notes: Notes;
  readonly #alphabet: Alphabet;
  readonly #options: EntryOptions;
  readonly #hasEnglishCapitals: boolean;
  #hasLongOnes = false;

  constructor(notes: Notes, options: EntryOptions) {
    this.#notes = notes;
    this.#alphabet = alphabetFor(options.language);
    this.#hasEnglishCapitals = this.#alphabet.capitals('i') === 'I';
    this.#options = options;
  }

  add(card: Card): void {
    const { text, line } = card;
    const isAlone = !card.articles && !card.readings;
    if (isAlone && this.#hasEnglishCapitals && A_TO_Z.test(text))
      this.#push(text.toUpperCase(), text, this.#clueOf(card));
    else if (isAlone && BARE_WORD.test(text))
      this.#push(this.#alphabet.capitals(text), text, this.#clueOf(card));
    else if (text.includes('::image-occlusion:')) this.#notes.add('picture', line);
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

  finish(): Entry[] {
    if (this.#list.length === 0)
      refuse(
        this.#hasLongOnes
          ? { code: 'fileHasNoShortWords', most: MAX_ENTRY_LENGTH }
          : { code: 'fileHasNoWords' },
      );
    const words = this.#list.slice(0, SAMPLE_LINES).map(({ word }) => word);
    if (shareOf(words, (word) => UNPARTED.test(word)) > 0.25) this.#notes.doubt('unparted');
    const usual = commonest(words);
    const isLabel = shareOf(words, (word) => word === usual) > 0.2 && words.length > 8 && this.#list[0]?.clue;
    if (isLabel) this.#notes.doubt('label');
    return this.#list;
  }

  #addPhrase(card: Card): void {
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
      this.#addAnswers([...new Set([...answers, ...phrases, ...read])], clue, line);
    }
  }

  #addAnswers([written = '', ...also]: readonly string[], clue: string, line: number): void {
    const word = wordOf(written, this.#alphabet);
    const flaw = flawOf(word);
    this.#hasLongOnes ||= flaw === 'tooLong';
    if (flaw === 'tooLong')
      this.#notes.add({ code: flaw, most: MAX_ENTRY_LENGTH }, line, written.includes(' '));
    else if (flaw) this.#notes.add(flaw, line, flaw === 'damaged');
    else this.#push(word, written.normalize(), clue, also);
  }

  /** What an Anki card hides is the word, and the sentence around it is the clue. */
  #addClozes({ text, clue, line }: Card): void {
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

  #push(word: string, written: string, clue: string, also?: readonly string[]): void {
    const bare = clue ? { word, clue } : { word };
    const entry = this.#options.keepsCase ? Object.assign(bare, { written }) : bare;
    limit(
      'words',
      this.#list.push(also?.length ? { ...entry, also: also.map((form) => form.normalize()) } : entry),
    );
  }

  #clueOf({ clue: cell, line }: Card): string {
    if (cell.length < 4 && NO_CLUE.test(cell)) return '';
    if (cell.length <= MAX_CLUE_LENGTH && TIDY_CLUE.test(cell)) return cell;
    const clue = singleSpaced(hasClozes(cell) ? withoutClozes(cell) : cell);
    if (clue.length <= MAX_CLUE_LENGTH) return clue.normalize();
    this.#notes.add({ code: 'longClue', most: MAX_CLUE_LENGTH }, line);
    const start = clue.slice(0, MAX_CLUE_LENGTH - 1).replace(/[\uD800-\uDBFF]$/, '');
    return `${start.trimEnd().normalize()}…`;
  }
}
