import { Problem } from '../../messages/problem.ts';
import { type OpenFile, type WordFile, wordsIn } from '../../storage/word-file.ts';
import type { WordChoice, WordOptions } from '../../word-files/read.ts';
import {
  type ChoiceRow,
  choiceRow,
  chosenOption,
  type Row,
  type TicksRow,
  ticked,
  type Values,
} from './form.ts';

/** As many as one look at the form needs: the whole file, its ticked sections, and their chosen columns. */
const READINGS_KEPT = 3;

/** A row's name ends with its file's path, so that each file has choices of its own. */
export function rowNameFor(choice: keyof WordChoice, path: string): string {
  return `${choice}:${path}`;
}

export function isDoubtful({ notes }: WordFile): boolean {
  return notes.some((note) => note.isDoubtful);
}

/** The rows that overrule how an open file is read: its sections and its columns. */
export class FileChoices {
  /** Where it is not Unicode. */
  readonly encoding: string | undefined;
  readonly #file: OpenFile;
  readonly #options: WordOptions;
  readonly #readings = new Map<string, WordFile>();

  /** Throws if the file has no words. */
  constructor(file: OpenFile, options: WordOptions) {
    this.#file = file;
    this.#options = options;
    this.encoding = this.#reading({}).encoding;
  }

  /** Throws a `Problem` if the choices leave no words. */
  words(values: Values): WordFile {
    const [wordColumn, clueColumn] = this.#columnRows(values).map((row) => chosenOption(row, values).value);
    return this.#reading({
      sections: this.#sections(values),
      ...(wordColumn && { wordColumn }),
      ...(clueColumn && { clueColumn }),
    });
  }

  rows(values: Values): Row[] {
    const sections = this.#sectionsRow();
    return [...(sections.titles.length > 1 ? [sections] : []), ...this.#columnRows(values)];
  }

  #sectionsRow(): TicksRow {
    const name = rowNameFor('sections', this.#file.path);
    const titles = this.#reading({}).sections;
    return { kind: 'ticks', name, label: 'Sections', about: 'Which sheets, decks or weeks', titles };
  }

  #sections(values: Values): string[] | undefined {
    const sections = ticked(this.#sectionsRow(), values);
    return sections.length > 0 ? sections : undefined;
  }

  #columnRows(values: Values): ChoiceRow[] {
    const suggested = this.#readingOr(this.#sections(values));
    const { columns, path } = suggested;
    if (columns.length < 2) return [];
    // A name still finds its column after the file is edited, but only a number tells twins apart.
    const given = [values[rowNameFor('wordColumn', path)], values[rowNameFor('clueColumn', path)]];
    const options = columns.map((name, index): [string, string] => {
      const number = `${index + 1}`;
      const isNamed = name && !/^\d+$/.test(name) && columns.indexOf(name) === columns.lastIndexOf(name);
      // A choice from the command line may be a number, or in another letter case.
      const own = given.find(
        (text) => text === number || (isNamed && text?.toLowerCase() === name.toLowerCase()),
      );
      return [own ?? (isNamed ? name : number), isNamed ? name : `Column ${number}`];
    });
    const word = choiceRow(rowNameFor('wordColumn', path), 'Word from', 'Pick the other column to swap', [
      ['', `${options[(suggested.wordColumn ?? 0) - 1]?.[1] ?? 'Every column'} (suggested)`],
      ...options.filter((_, index) => index + 1 !== suggested.wordColumn),
    ]);
    const clue = choiceRow(rowNameFor('clueColumn', path), 'Clue from', 'The column that has the clues', [
      ['', 'The best fit'],
      ...options.filter(([value]) => value !== chosenOption(word, values).value),
      ['none', 'No clues'],
    ]);
    return [word, { ...clue, isRare: columns.length === 2 && !isDoubtful(suggested) }];
  }

  /** The rows stay on offer even while the ticked sections have no words. */
  #readingOr(sections: string[] | undefined): WordFile {
    try {
      return this.#reading({ sections });
    } catch (error) {
      if (error instanceof Problem) return this.#reading({});
      throw error;
    }
  }

  #reading(choice: WordChoice): WordFile {
    const key = JSON.stringify(choice);
    const reading = this.#readings.get(key) ?? wordsIn(this.#file, { ...this.#options, ...choice });
    // A map keeps its keys in the order of insertion, so the first is the one used longest ago.
    this.#readings.delete(key);
    this.#readings.set(key, reading);
    for (const old of [...this.#readings.keys()].slice(0, -READINGS_KEPT)) this.#readings.delete(old);
    return reading;
  }
}
