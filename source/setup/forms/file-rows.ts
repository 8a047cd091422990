import { en } from '../../messages/en/index.ts';
import { noteText, wordCountText } from '../../messages/notes.ts';
import { stampOf } from '../../storage/paths.ts';
import { type OpenFile, openWordFile, type WordFile } from '../../storage/word-file.ts';
import { COMMON_ENCODINGS } from '../../word-files/encodings.ts';
import type { WordChoice, WordOptions } from '../../word-files/read.ts';
import type { Destination, Form } from '../destination.ts';
import { type List, listIn } from '../list.ts';
import type { Given } from '../request.ts';
import { languageFrom } from '../values.ts';
import { FileChoices, isDoubtful, rowNameFor } from './file-choices.ts';
import { choiceRow, type Findings, type Row, textRow, ticksValue, type Values } from './form.ts';

const PREVIEW_LENGTH = 30;

export const LANGUAGE_ROW = {
  ...textRow('language', 'Language', 'Its alphabet and voice: es, sv, tr…', 'any'),
  isRare: true,
};

/** The rows that say how a file is read. It is read once, and again only if it or its encoding changes. */
export class FileRows {
  readonly #keepsCase: boolean;
  #open: { readonly key: string; readonly stamp?: string; readonly choices: FileChoices } | undefined;

  constructor(keepsCase: boolean) {
    this.#keepsCase = keepsCase;
  }

  /** For a file that has been opened already, and may be a pipe that cannot be opened again. */
  adopt(file: OpenFile, values: Values): void {
    this.#open = {
      key: keyOf(file.path, values),
      choices: new FileChoices(file, this.#optionsIn(file.path, values)),
    };
  }

  hasRead(path: string, values: Values): boolean {
    return this.#open?.key === keyOf(path, values);
  }

  rows(path: string, values: Values): Row[] {
    const choices = this.hasRead(path, values) ? this.#open?.choices : undefined;
    const name = rowNameFor('encoding', path);
    const guess = values[name] ? undefined : choices?.encoding;
    const options = new Map([['', guess ? `${guess} (guessed)` : 'Detect it']]);
    for (const encoding of COMMON_ENCODINGS) options.set(encoding, en.wordFiles.encodings[encoding]);
    if (values[name] && !options.has(values[name])) options.set(values[name], values[name]);
    const encoding = choiceRow(name, 'Encoding', 'Change it if the letters look wrong', [...options]);
    return [...(choices?.rows(values) ?? []), { ...encoding, isRare: !choices?.encoding }, LANGUAGE_ROW];
  }

  /** Throws a `Problem` if the file cannot be read, or the choices leave no words. */
  async read(path: string, values: Values): Promise<WordFile> {
    const stamp = stampOf(path);
    if (!this.#open || !this.hasRead(path, values) || (this.#open.stamp ?? stamp) !== stamp) {
      this.#open = undefined;
      const options = this.#optionsIn(path, values);
      this.#open = {
        key: keyOf(path, values),
        stamp,
        choices: new FileChoices(await openWordFile(path, options), options),
      };
    }
    return this.#open.choices.words(values);
  }

  /** The flags that would read it in the same way. */
  given(path: string, values: Values): Given {
    const choice = this.hasRead(path, values) ? this.#open?.choices.words(values).choice : undefined;
    const texts = (text: string | undefined): string[] => (text ? [text] : []);
    return {
      argument: [path],
      section: choice?.sections,
      'word-column': texts(choice?.wordColumn),
      'clue-column': texts(choice?.clueColumn),
      encoding: texts(choice?.encoding),
      language: texts(choice?.language),
    };
  }

  #optionsIn(path: string, values: Values): WordOptions {
    const language = values.language?.trim();
    const encoding = values[rowNameFor('encoding', path)] || undefined;
    return { language: language ? languageFrom(language) : undefined, encoding, keepsCase: this.#keepsCase };
  }
}

/** Only doubts are worth saying. The words themselves wait until they are asked for. */
export function findingsIn(file: WordFile): Findings {
  const doubts = file.notes.filter(({ isDoubtful }) => isDoubtful).map((note) => noteText(note, en));
  const preview = file.entries.slice(0, PREVIEW_LENGTH);
  return { lines: [wordCountText(file.entries, en), ...doubts], preview, isDoubtful: isDoubtful(file) };
}

export function fileValues(path: string, choice: WordChoice = {}): Values {
  const { sections = [], wordColumn = '', clueColumn = '', encoding = '', language = '' } = choice;
  return {
    language,
    [rowNameFor('sections', path)]: ticksValue(sections),
    [rowNameFor('wordColumn', path)]: wordColumn,
    [rowNameFor('clueColumn', path)]: clueColumn,
    [rowNameFor('encoding', path)]: encoding,
  };
}

/** Shows a doubtful reading of a file that was named on the command line, before its game begins. */
export function previewForm(
  file: OpenFile,
  options: WordOptions,
  start: (given: Given, list: List) => Promise<Destination>,
): Form {
  const { path } = file;
  const rows = new FileRows(!!options.keepsCase);
  const initial = fileValues(path, options);
  rows.adopt(file, initial);
  return {
    title: 'Check the words',
    initial,
    rows: (values) => rows.rows(path, values).map((row) => ({ ...row, inspected: true })),
    inspect: async (values) => ({ ...findingsIn(await rows.read(path, values)), isDoubtful: true }),
    async submit(values) {
      const list = listIn(await rows.read(path, values));
      return start(rows.given(path, values), { ...list, doubts: [] });
    },
  };
}

/** All that opening a file depends on. */
function keyOf(path: string, values: Values): string {
  return JSON.stringify([path, values.language || '', values[rowNameFor('encoding', path)] || '']);
}
