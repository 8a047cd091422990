import { noteText, wordCountText } from '../../messages/notes.ts';
import { Problem } from '../../messages/problem.ts';
import { stampOf } from '../../storage/paths.ts';
import { isTypedList } from '../../storage/typed-lists.ts';
import { type OpenFile, openWordFile, type WordFile } from '../../storage/word-file.ts';
import { spokenLanguageOf } from '../../voice/language.ts';
import { COMMON_ENCODINGS } from '../../word-files/encodings.ts';
import type { WordOptions } from '../../word-files/read.ts';
import type { Form } from '../destination.ts';
import { acceptDoubts, withoutAcceptedDoubts } from '../doubts.ts';
import { choiceIn, listIn, optionsFor, wordOptionsOf } from '../list.ts';
import { computersLanguage, rememberList, rowNameFor, rowsFor, settingsIn } from '../list-settings.ts';
import type { Machine } from '../machine.ts';
import type { Options, Request } from '../request.ts';
import type { Start } from './field.ts';
import { FileChoices, isDoubtful } from './file-choices.ts';
import { choiceRow, type Findings, type PreviewEntry, type Row, ticksValue, type Values } from './form.ts';
import { languageIn, languageRows, tagRowName } from './language-rows.ts';

const PREVIEW_LENGTH = 30;

/** The rows that say how a file is read. It is read once, and again only if it or its encoding changes. */
export class FileRows {
  readonly #machine: Machine;
  readonly #isForSpelling: boolean;
  #open: { readonly key: string; readonly stamp?: string; readonly choices: FileChoices } | undefined;

  constructor(machine: Machine, isForSpelling: boolean) {
    this.#machine = machine;
    this.#isForSpelling = isForSpelling;
  }

  /** Takes a file that has been opened already, since it may be a pipe that cannot be opened again. */
  adopt(file: OpenFile, values: Values): void {
    this.#open = {
      key: keyOf(file.path, values),
      choices: new FileChoices(file, this.#optionsIn(file.path, values), this.#machine.messages),
    };
  }

  hasRead(path: string, values: Values): boolean {
    return this.#open?.key === keyOf(path, values);
  }

  rows(path: string, values: Values): Row[] {
    const choices = this.hasRead(path, values) ? this.#open?.choices : undefined;
    const { forms, wordFiles } = this.#machine.messages;
    const name = rowNameFor('encoding', path);
    const guess = values[name] ? undefined : choices?.encoding;
    const options = new Map([['', guess ? forms.encoding.guessed(guess) : forms.encoding.detect]]);
    for (const encoding of COMMON_ENCODINGS) options.set(encoding, wordFiles.encodings[encoding]);
    if (values[name] && !options.has(values[name])) options.set(values[name], values[name]);
    const encoding = choiceRow(name, forms.encoding, [...options]);
    const language = languageRows(
      languageRowName(path, values),
      values,
      this.#usualLanguage(path, values),
      this.#machine.messages,
    );
    return [
      ...(choices?.rows(values) ?? []),
      { ...encoding, isRare: !choices?.encoding },
      ...language.map((row) => ({ ...row, isRare: !this.#isForSpelling })),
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
        choices: new FileChoices(await openWordFile(path, options), options, this.#machine.messages),
      };
    }
    return this.#words(this.#open.choices, values);
  }

  /** The options that would read the file in the same way. */
  options(path: string, values: Values): Options {
    const choices = this.hasRead(path, values) ? this.#open?.choices : undefined;
    return optionsFor({ file: path, choice: choices && this.#words(choices, values).choice });
  }

  /** Keeps what the rows say with the list, for every page and command. To go on accepts its doubts. */
  remember(path: string, values: Values): void {
    const { language = '' } = this.options(path, values);
    const settings = settingsIn({ ...values, [languageRowName(path, values)]: language }, path);
    rememberList(this.#machine, path, settings);
    const choices = this.#machine.records && this.hasRead(path, values) && this.#open?.choices;
    if (choices) acceptDoubts(this.#machine.folder, this.#words(choices, values));
  }

  /** A typed list that shows no sign of its language is in the computer's. */
  #words(choices: FileChoices, values: Values): WordFile {
    const file = choices.words(values);
    if (file.language || !isTypedList(this.#machine.folder, file.path)) return file;
    return choices.words(values, spokenLanguageOf(file) ?? computersLanguage(this.#machine));
  }

  #usualLanguage(path: string, values: Values): string | undefined {
    const choices = this.hasRead(path, values) ? this.#open?.choices : undefined;
    if (!choices)
      return isTypedList(this.#machine.folder, path) ? computersLanguage(this.#machine) : undefined;
    try {
      return values[languageRowName(path, values)] ? undefined : this.#words(choices, values).language;
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  #optionsIn(path: string, values: Values): WordOptions {
    const language = languageIn(languageRowName(path, values), values);
    const encoding = values[rowNameFor('encoding', path)] || undefined;
    return { language, encoding, keepsCase: this.#isForSpelling };
  }
}

/** Each direction of a deck has its own language. */
function languageRowName(path: string, values: Values): string {
  return rowNameFor(values[rowNameFor('wordColumn', path)] ? 'swappedLanguage' : 'language', path);
}

/** Only doubts are worth saying. The words themselves wait until they are asked for. */
export function findingsIn(read: WordFile, { folder, messages }: Machine): Findings {
  const file = withoutAcceptedDoubts(folder, read);
  const doubts = file.notes.filter(({ isDoubtful }) => isDoubtful).map((note) => noteText(note, messages));
  const lines = [wordCountText(file.entries, messages), ...doubts];
  return { lines, preview: previewOf(file), isDoubtful: isDoubtful(file) };
}

/** The entries in doubt come first, with their other answers, since those may be what was misread. */
function previewOf({ entries, doubted }: WordFile): PreviewEntry[] {
  const first = doubted.slice(0, PREVIEW_LENGTH).map(({ entry }) => entry);
  const marked = first.map(({ word, also = [], clue }) => ({
    word: [word, ...also].join(' / '),
    clue,
    isDoubted: true,
  }));
  const rest = entries.slice(0, PREVIEW_LENGTH).filter((entry) => !first.includes(entry));
  return [...marked, ...rest].slice(0, PREVIEW_LENGTH);
}

export function fileValues(path: string, options: Options): Values {
  const { sections = [], wordColumn = '', clueColumn = '', encoding = '', language = '' } = choiceIn(options);
  const languageSetting = wordColumn ? 'swappedLanguage' : 'language';
  return rowsFor(path, {
    sections: ticksValue(sections),
    wordColumn,
    clueColumn,
    encoding,
    [languageSetting]: language,
  });
}

/** Shows a doubtful reading of a file that was named on the command line, before its game begins. */
export function previewForm(machine: Machine, file: OpenFile, request: Request, start: Start): Form {
  const { path } = file;
  const { messages } = machine;
  const rows = new FileRows(machine, !!wordOptionsOf(request).keepsCase);
  const initial = fileValues(path, request);
  rows.adopt(file, initial);
  return {
    title: messages.forms.checkWords,
    action: messages.forms.actions.start,
    initial,
    rows: (values) => rows.rows(path, values).map((row) => ({ ...row, inspected: true })),
    inspect: async (values) => ({ ...findingsIn(await rows.read(path, values), machine), isDoubtful: true }),
    async submit(values) {
      const list = listIn(await rows.read(path, values));
      rows.remember(path, values);
      return start({ ...request, ...rows.options(path, values) }, { ...list, doubts: [] });
    },
  };
}

/** A file is opened again when this changes. */
function keyOf(path: string, values: Values): string {
  const language = languageRowName(path, values);
  return JSON.stringify([
    path,
    values[language] || '',
    values[tagRowName(language)],
    values[rowNameFor('encoding', path)] || '',
  ]);
}
