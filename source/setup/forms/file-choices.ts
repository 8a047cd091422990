import type { Messages } from '../../messages/catalog.ts';
import { Problem } from '../../messages/problem.ts';
import { type OpenFile, type WordFile, wordsIn } from '../../storage/word-file.ts';
import type { WordChoice, WordOptions } from '../../word-files/read.ts';
import { rowNameFor } from '../list-settings.ts';
import {
  type ChoiceRow,
  choiceRow,
  chosenOption,
  type Row,
  type TicksRow,
  ticked,
  type Values,
} from './form.ts';

/** One look at the form needs four readings: the whole file, its ticked sections, their chosen columns, and a language. */
const READINGS_KEPT = 4;

export function isDoubtful({ notes }: WordFile): boolean {
  return notes.some((note) => note.isDoubtful);
}

/** The rows that overrule how an open file is read: its sections and its columns. */
export class FileChoices {
  /** It is unset for a file in Unicode. */
  readonly encoding: string | undefined;
  readonly #file: OpenFile;
  readonly #options: WordOptions;
  readonly #text: Messages['forms'];
  readonly #readings = new Map<string, WordFile>();

  /** Throws if the file has no words. */
  constructor(file: OpenFile, options: WordOptions, { forms }: Messages) {
    this.#text = forms;
    this.#file = file;
    this.#options = options;
    this.encoding = this.#reading({}).encoding;
  }

  /** Throws a `Problem` if the choices leave no words. */
  words(values: Values, language?: string): WordFile {
    const [wordColumn, clueColumn] = this.#columnRows(values).map((row) => chosenOption(row, values).value);
    return this.#reading({
      sections: this.#sections(values),
      ...(wordColumn && { wordColumn }),
      ...(clueColumn && { clueColumn }),
      ...(language && { language }),
    });
  }

  rows(values: Values): Row[] {
    const sections = this.#sectionsRow();
    return [...(sections.titles.length > 1 ? [sections] : []), ...this.#columnRows(values)];
  }

  #sectionsRow(): TicksRow {
    const name = rowNameFor('sections', this.#file.path);
    const titles = this.#reading({}).sections;
    const { label, about, all } = this.#text.sections;
    return { kind: 'ticks', name, label, about, titles, all: all(titles.length) };
  }

  #sections(values: Values): string[] | undefined {
    const sections = ticked(this.#sectionsRow(), values);
    return sections.length > 0 ? sections : undefined;
  }

  #columnRows(values: Values): ChoiceRow[] {
    const suggested = this.#readingOr(this.#sections(values));
    const { columns, path } = suggested;
    const given = [values[rowNameFor('wordColumn', path)], values[rowNameFor('clueColumn', path)]];
    if (columns.length < 2 || (isOneColumn(suggested) && !given.some(Boolean))) return [];
    // A name still finds its column after the file is edited, but only a number tells twins apart.
    const options = columns.map((name, index): [string, string] => {
      const number = `${index + 1}`;
      const isNamed = name && !/^\d+$/.test(name) && columns.indexOf(name) === columns.lastIndexOf(name);
      // A choice from the command line may be a number, or in another letter case.
      const own = given.find(
        (text) => text === number || (isNamed && text?.toLowerCase() === name.toLowerCase()),
      );
      return [own ?? (isNamed ? name : number), isNamed ? name : this.#text.column(index + 1)];
    });
    const { wordColumn, clueColumn, noClues } = this.#text;
    const [, best] = options[(suggested.wordColumn ?? 0) - 1] ?? [];
    const word = choiceRow(rowNameFor('wordColumn', path), wordColumn, [
      ['', best ? wordColumn.suggested(best) : wordColumn.every],
      ...options.filter((_, index) => index + 1 !== suggested.wordColumn),
    ]);
    const clue = choiceRow(rowNameFor('clueColumn', path), clueColumn, [
      ['', clueColumn.best],
      ...options.filter(([value]) => value !== chosenOption(word, values).value),
      ['none', noClues],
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

/** A list of words is not a table just because a few of them have a clue, or each has a number. */
function isOneColumn(file: WordFile): boolean {
  const { columns, entries } = file;
  if (columns.length > 2 || columns.some(Boolean) || isDoubtful(file)) return false;
  return entries.filter(({ clue }) => clue).length < entries.length / 2;
}
