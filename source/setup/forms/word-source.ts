import { Problem } from '../../engine/problem.ts';
import { printable } from '../../engine/text.ts';
import { capitalised } from '../../messages/phrasing.ts';
import { STARTER, themeNames } from '../../storage/built-in.ts';
import type { Machine } from '../../storage/machine.ts';
import { absolutePath, stampOf, unquote } from '../../storage/paths.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import { openWordFile, type WordFile } from '../../storage/word-file.ts';
import { ifGiven, languageFrom } from '../values.ts';
import { FileChoices, rowNameFor } from './file-choices.ts';
import { choiceRow, type Row, textRow, type Values } from './form.ts';

type Options = {
  /** What the first option of the Words row is called. It stands for no file and no pack. */
  readonly usual: string;
  /** Whether the whole built-in list differs from the usual words. */
  readonly offersAll?: boolean;
  readonly keepsCase?: boolean;
};

const SETTINGS = 'files';
const FILES_REMEMBERED = 100;
const FILES_OFFERED = 8;
const USED = 'used:';

/** The rows of a form that say where its words come from. A file is read once, and again only if it changes. */
export class WordSource {
  /** The choices last made for each file. */
  readonly remembered: Values;
  readonly #machine: Machine;
  readonly #options: Options;
  readonly #packs: [string, string][];
  #open: { readonly key: string; readonly stamp: string; readonly choices: FileChoices } | undefined;

  constructor(machine: Machine, options: Options) {
    this.#machine = machine;
    this.#options = options;
    this.remembered = rememberedChoices(machine.folder, SETTINGS);
    this.#packs = themeNames(machine.root).map((pack) => [pack, `${capitalised(pack)} pack`]);
    if (options.offersAll) this.#packs.push(['all', 'Long words too']);
    this.#packs.push([STARTER, 'Starter pack, age 4-7']);
  }

  rows(values: Values): Row[] {
    const words = choiceRow('words', 'Words', 'Built in, on a theme, or your own', [
      ['built-in', this.#options.usual],
      ['file', 'Your own file'],
      ...this.#packs,
    ]);
    if (values.words !== 'file') return [{ ...words, inspected: true }];
    const file: Row = {
      ...textRow('file', 'File', 'Type the path of a word list', 'type a path'),
      kind: 'path',
      required: true,
      offers: () => usedFiles(this.remembered).slice(0, FILES_OFFERED),
    };
    const encoding: Row = {
      ...textRow(encodingRowName(values), 'Encoding', 'If letters look wrong: koi8-r…', 'detect it'),
      isRare: true,
      isListedLast: true,
    };
    const choices = this.#choicesFor(values)?.rows(values) ?? [];
    return [words, file, ...choices, encoding].map((row) => ({ ...row, inspected: true }));
  }

  pack({ words }: Values): string | undefined {
    return this.#packs.find(([pack]) => pack === words)?.[0];
  }

  waitText(values: Values): string | undefined {
    const isUnread = values.words === 'file' && values.file && !this.#choicesFor(values);
    return isUnread ? `Reading ${printable(values.file ?? '')}…` : undefined;
  }

  /** Gives nothing for built-in words. */
  async read(values: Values): Promise<WordFile | undefined> {
    if (values.words !== 'file') return undefined;
    const typed = unquote(values.file ?? '');
    if (typed === '') throw new Problem('Type the path of your word file, or choose other words.');
    const stamp = stampOf(typed);
    if (!this.#choicesFor(values) || this.#open?.stamp !== stamp) this.#open = undefined;
    if (!this.#open) {
      const options = {
        language: ifGiven(values.language?.trim(), languageFrom),
        encoding: values[encodingRowName(values)]?.trim() || undefined,
        keepsCase: this.#options.keepsCase,
      };
      const choices = new FileChoices(await openWordFile(typed, options), options);
      this.#open = { key: keyOf(values), stamp, choices };
    }
    return this.#open.choices.words(values);
  }

  /** Keeps this file's choices, and gives the values that belong to the form itself. */
  remember(values: Values, file: WordFile | undefined): Values {
    const own = Object.entries(values).filter(([name]) => !pathIn(name));
    if (!file) return Object.fromEntries(own);
    const others = rememberedChoices(this.#machine.folder, SETTINGS);
    const kept = new Set(usedFiles(others).slice(0, FILES_REMEMBERED - 1));
    kept.delete(file.path);
    const choices = [
      [USED + file.path, ''],
      ...Object.entries(values).filter(([name]) => pathIn(name) === file.path),
      ...Object.entries(others).filter(([name]) => kept.has(pathIn(name))),
    ];
    rememberChoices(this.#machine.folder, SETTINGS, Object.fromEntries(choices));
    return { ...Object.fromEntries(own), file: file.path };
  }

  #choicesFor(values: Values): FileChoices | undefined {
    return this.#open?.key === keyOf(values) ? this.#open.choices : undefined;
  }
}

/** The latest first. */
function usedFiles(remembered: Values): string[] {
  return Object.keys(remembered)
    .filter((name) => name.startsWith(USED))
    .map(pathIn);
}

function pathIn(rowName: string): string {
  return rowName.replace(/^[^:]*:?/, '');
}

function encodingRowName({ file = '' }: Values): string {
  return rowNameFor('encoding', absolutePath(unquote(file)));
}

/** All that opening a file depends on. */
function keyOf(values: Values): string {
  return JSON.stringify([values.file, values.language || '', values[encodingRowName(values)] || '']);
}
