import type { Messages } from '../../messages/catalog.ts';
import { noteText, wordCountText } from '../../messages/notes.ts';
import { stampOf } from '../../storage/paths.ts';
import { type OpenFile, openWordFile, type WordFile } from '../../storage/word-file.ts';
import { COMMON_ENCODINGS } from '../../word-files/encodings.ts';
import type { WordOptions } from '../../word-files/read.ts';
import type { Form } from '../destination.ts';
import { choiceIn, listIn, optionsFor, wordOptionsOf } from '../list.ts';
import type { Options, Request } from '../request.ts';
import { languageFrom } from '../values.ts';
import type { Start } from './field.ts';
import { FileChoices, isDoubtful, rowNameFor } from './file-choices.ts';
import { choiceRow, type Findings, type Row, textRow, ticksValue, type Values } from './form.ts';

const PREVIEW_LENGTH = 30;

export function languageRow({ forms }: Messages): Row {
  return { ...textRow('language', forms.language), isRare: true };
}

/** The rows that say how a file is read. It is read once, and again only if it or its encoding changes. */
export class FileRows {
  readonly #messages: Messages;
  readonly #keepsCase: boolean;
  #open: { readonly key: string; readonly stamp?: string; readonly choices: FileChoices } | undefined;

  constructor(messages: Messages, keepsCase: boolean) {
    this.#messages = messages;
    this.#keepsCase = keepsCase;
  }

  /** Takes a file that has been opened already, since it may be a pipe that cannot be opened again. */
  adopt(file: OpenFile, values: Values): void {
    this.#open = {
      key: keyOf(file.path, values),
      choices: new FileChoices(file, this.#optionsIn(file.path, values), this.#messages),
    };
  }

  hasRead(path: string, values: Values): boolean {
    return this.#open?.key === keyOf(path, values);
  }

  rows(path: string, values: Values): Row[] {
    const choices = this.hasRead(path, values) ? this.#open?.choices : undefined;
    const { forms, wordFiles } = this.#messages;
    const name = rowNameFor('encoding', path);
    const guess = values[name] ? undefined : choices?.encoding;
    const options = new Map([['', guess ? forms.encoding.guessed(guess) : forms.encoding.detect]]);
    for (const encoding of COMMON_ENCODINGS) options.set(encoding, wordFiles.encodings[encoding]);
    if (values[name] && !options.has(values[name])) options.set(values[name], values[name]);
    const encoding = choiceRow(name, forms.encoding, [...options]);
    return [
      ...(choices?.rows(values) ?? []),
      { ...encoding, isRare: !choices?.encoding },
      languageRow(this.#messages),
    ];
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
        choices: new FileChoices(await openWordFile(path, options), options, this.#messages),
      };
    }
    return this.#open.choices.words(values);
  }

  /** The options that would read the file in the same way. */
  options(path: string, values: Values): Options {
    const choice = this.hasRead(path, values) ? this.#open?.choices.words(values).choice : undefined;
    return optionsFor({ file: path, choice });
  }

  #optionsIn(path: string, values: Values): WordOptions {
    const language = values.language?.trim();
    const encoding = values[rowNameFor('encoding', path)] || undefined;
    return { language: language ? languageFrom(language) : undefined, encoding, keepsCase: this.#keepsCase };
  }
}

/** Only doubts are worth saying. The words themselves wait until they are asked for. */
export function findingsIn(file: WordFile, messages: Messages): Findings {
  const doubts = file.notes.filter(({ isDoubtful }) => isDoubtful).map((note) => noteText(note, messages));
  const preview = file.entries.slice(0, PREVIEW_LENGTH);
  return { lines: [wordCountText(file.entries, messages), ...doubts], preview, isDoubtful: isDoubtful(file) };
}

export function fileValues(path: string, options: Options): Values {
  const { sections = [], wordColumn = '', clueColumn = '', encoding = '', language = '' } = choiceIn(options);
  return {
    language,
    [rowNameFor('sections', path)]: ticksValue(sections),
    [rowNameFor('wordColumn', path)]: wordColumn,
    [rowNameFor('clueColumn', path)]: clueColumn,
    [rowNameFor('encoding', path)]: encoding,
  };
}

/** Shows a doubtful reading of a file that was named on the command line, before its game begins. */
export function previewForm(messages: Messages, file: OpenFile, request: Request, start: Start): Form {
  const { path } = file;
  const rows = new FileRows(messages, !!wordOptionsOf(request).keepsCase);
  const initial = fileValues(path, request);
  rows.adopt(file, initial);
  return {
    title: messages.forms.checkWords,
    action: messages.forms.actions.start,
    initial,
    rows: (values) => rows.rows(path, values).map((row) => ({ ...row, inspected: true })),
    inspect: async (values) => ({ ...findingsIn(await rows.read(path, values), messages), isDoubtful: true }),
    async submit(values) {
      const list = listIn(await rows.read(path, values));
      return start({ ...request, ...rows.options(path, values) }, { ...list, doubts: [] });
    },
  };
}

/** A file is opened again when this changes. */
function keyOf(path: string, values: Values): string {
  return JSON.stringify([path, values.language || '', values[rowNameFor('encoding', path)] || '']);
}
