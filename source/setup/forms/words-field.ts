import { baseLanguage } from '../../engine/letters.ts';
import { printable } from '../../engine/text.ts';
import { packName } from '../../messages/names.ts';
import { Problem } from '../../messages/problem.ts';
import { localDateOf } from '../../progress/dates.ts';
import type { Summary } from '../../progress/summary.ts';
import { builtInLanguageFor, builtInLanguages, STARTER, themeNames } from '../../storage/built-in.ts';
import { absolutePath, unquote } from '../../storage/paths.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import {
  isTypedList,
  keepTypedList,
  newListName,
  pathHere,
  readTypedList,
  typedListPath,
  typedLists,
  withoutTag,
} from '../../storage/typed-lists.ts';
import { spokenLanguageOf } from '../../voice/language.ts';
import { isDrawnGame, poolOf } from '../draw.ts';
import { type List, listIn, namesList, optionsFor, readList } from '../list.ts';
import { rememberedLists, rowNameFor, rowsFor, settingsIn, usedLists } from '../list-settings.ts';
import type { Machine } from '../machine.ts';
import { defaultName } from '../players.ts';
import type { Options } from '../request.ts';
import { hasVoice } from '../voices.ts';
import { usualLanguageOf } from '../words-language.ts';
import type { Field } from './field.ts';
import { FileRows, fileValues, findingsIn } from './file-rows.ts';
import { type ChoiceRow, choiceRow, type Findings, type Row, textRow, typedIn, type Values } from './form.ts';
import { onOff, switchRow } from './option-fields.ts';

/** The Words row holds one of these, or the tag of a built-in language. `TYPED` is followed by the list's name. */
const NO_LIST = 'built-in';
const DUE = 'due';
const FILE = 'file';
const TYPED = 'typed:';
const OFFERED = 8;

type PageDetails = {
  /** What to call the choice of no list, on a page that offers it. */
  readonly noList?: string;
  /** Which game the words are for, on a page that has several. */
  readonly gameIn?: (values: Values) => string;
};

/** The list and the player of a game that has been played. */
export function optionsOfGame(game: Summary): Options {
  const [name = ''] = game.players;
  const words = game.file ? optionsFor(game) : game.pack && optionsFor(game, game.language);
  return { ...words, player: [name === defaultName(0) ? '' : name] };
}

/** The rows of a page that say where its words come from. */
export class WordsField implements Field {
  /** These two are known once the words have been inspected. */
  size: number | undefined;
  #wantsVoice = false;
  readonly #machine: Machine;
  readonly #page: string;
  readonly #gameIn: (values: Values) => string;
  readonly #offersNoList: boolean;
  readonly #files: FileRows;
  readonly #wordsRow: ChoiceRow;
  readonly #typedLists: string[];
  readonly #newList: string;
  readonly #remembered: Values;

  constructor(machine: Machine, page: string, { noList, gameIn = () => page }: PageDetails) {
    const { root, folder, now, messages } = machine;
    this.#machine = machine;
    this.#page = page;
    this.#gameIn = gameIn;
    this.#offersNoList = noList !== undefined;
    this.#files = new FileRows(machine, page !== 'duel' && page !== 'solo');
    this.#typedLists = typedLists(folder)
      .slice(0, OFFERED)
      .filter((name) => readTypedList(folder, name) !== '');
    this.#newList = TYPED + newListName(folder, localDateOf(now()));
    this.#remembered = rememberedLists(folder);
    const text = messages.forms.words;
    const choices: [string, string][] = noList ? [[NO_LIST, noList]] : [];
    if (page === 'practice') choices.unshift([DUE, text.due]);
    for (const language of builtInLanguages(root)) choices.push([language.tag, text.builtIn(language)]);
    choices.push([FILE, text.file], [this.#newList, text.newList]);
    for (const name of this.#typedLists) choices.push([TYPED + name, text.typedList(this.#labelOf(name))]);
    this.#wordsRow = { ...choiceRow('words', text, choices), usual: NO_LIST, inspected: true };
  }

  /** Adds all that is remembered of files and lists to the page's own remembered values. */
  initial(own: Values): Values {
    const { root, folder } = this.#machine;
    const lists = this.#typedLists.map((name) => [TYPED + name, readTypedList(folder, name)]);
    const values = { ...own, ...this.#remembered, ...Object.fromEntries(lists) };
    if (own.words || this.#offersNoList) return values;
    const last = rememberedChoices(folder, 'words').language;
    return { ...values, words: (last && builtInLanguageFor(root, last)) || usualLanguageOf(this.#machine) };
  }

  rows(values: Values): Row[] {
    if (!this.hasList(values)) return [this.#wordsRow];
    const details = this.isOwn(values) ? this.#ownRows(values) : this.#builtInRows(values);
    return [this.#wordsRow, ...details.map((row) => ({ ...row, inspected: true }))];
  }

  read(values: Values, before?: Options): Options {
    return { ...this.#listOptions(values, before), due: this.isDue(values) };
  }

  #listOptions(values: Values, before?: Options): Options {
    if (!this.hasList(values)) return optionsFor({});
    if (this.isOwn(values)) return this.#files.options(this.#path(values), values);
    const [pack, clueColumn] = this.#builtInRows(values).map((row) => typedIn(row, values) || undefined);
    // Spelling has no usual words, so there the built-in words are the whole list.
    const usualPack = isDrawnGame(this.#gameIn(values)) ? undefined : 'all';
    return optionsFor({ pack: pack ?? usualPack, choice: { clueColumn } }, this.#languageIn(values, before));
  }

  write(options: Options): Values {
    const { root, folder } = this.#machine;
    const { argument, pack = '', language = 'en', 'clue-column': clues = '' } = options;
    if (this.#offersNoList && !namesList(options)) return { words: options.due ? DUE : NO_LIST };
    if (!argument)
      return { words: builtInLanguageFor(root, language) ?? 'en', pack, 'clue-column': clues.toLowerCase() };
    const file = pathHere(folder, absolutePath(argument));
    const typed = this.#typedLists.find((name) => typedListPath(folder, name) === file);
    return { ...(typed ? { words: TYPED + typed } : { words: FILE, file }), ...fileValues(file, options) };
  }

  /** Gives the values that go back to a list that was played before. Its settings may have changed since. */
  reopen(options: Options): Values {
    const values = this.write(options);
    if (!this.isOwn(values)) return values;
    const path = this.#path(values);
    return { ...values, ...rowsFor(path, settingsIn(this.#remembered, path)) };
  }

  /** Gives the values that choose the list that was typed last, or else one that has yet to be typed. */
  typedList(): Values {
    const [latest] = this.#typedLists;
    return { words: latest ? TYPED + latest : this.#newList };
  }

  /** The Speak row. A player's own list has one of its own. */
  readonly speakField: Field = {
    rows: (values) => [this.#speakRow(values)],
    read: (values) => ({ speak: typedIn(this.#speakRow(values), values) === 'on' }),
    write: ({ speak }, values) => ({ [this.#speakRow(values).name]: onOff(speak) }),
  };

  hasList(values: Values): boolean {
    return this.#choice(values) !== NO_LIST && !this.isDue(values);
  }

  isDue(values: Values): boolean {
    return this.#choice(values) === DUE;
  }

  /** Whether the words are the player's own: a file, or a typed list. */
  isOwn(values: Values): boolean {
    return this.#choice(values) === FILE || this.#choice(values).startsWith(TYPED);
  }

  waitText(values: Values): string | undefined {
    const { file } = values;
    if (this.#choice(values) !== FILE || !file || this.#files.hasRead(this.#path(values), values))
      return undefined;
    return this.#machine.messages.start.reading(printable(file));
  }

  /** Reads the words if they are the player's own. The page has shown their doubts already. */
  async ownList(values: Values): Promise<List | undefined> {
    if (!this.isOwn(values)) return undefined;
    const isFile = this.#choice(values) === FILE;
    const text = this.#ownText(values);
    if (!text) throw new Problem({ code: isFile ? 'noPathTyped' : 'noListTyped' });
    // A typed list is kept as soon as it is read, so that leaving the page loses nothing.
    if (!isFile) keepTypedList(this.#machine.folder, this.#listName(values), text);
    return { ...listIn(await this.#files.read(this.#path(values), values)), doubts: [] };
  }

  /** The words that the values choose, if they choose any yet. */
  async list(values: Values): Promise<List | undefined> {
    if (!this.hasList(values)) return undefined;
    if (this.isOwn(values)) return this.#ownText(values) ? this.ownList(values) : undefined;
    return readList(this.#machine.root, { command: 'words', ...this.read(values) });
  }

  async inspect(values: Values): Promise<Findings> {
    [this.size, this.#wantsVoice] = [undefined, false];
    const { messages } = this.#machine;
    const game = this.#gameIn(values);
    const list = await this.list(values);
    if (!list) return { lines: [] };
    this.size = list.entries.length;
    // A test cannot put a word that has no clue in any other way, and in practice showing it first would test copying.
    const bare = list.entries.filter(({ clue }) => !clue).length;
    const needsVoice = game === 'test' ? bare > 0 : game === 'practice' && bare >= list.entries.length / 2;
    this.#wantsVoice = needsVoice && (await hasVoice(spokenLanguageOf(list)));
    if (this.isOwn(values))
      return findingsIn(await this.#files.read(this.#path(values), values), this.#machine);
    const pool = isDrawnGame(game) ? poolOf(game, list) : list.entries;
    return { lines: [messages.forms.wordCount(pool.length)] };
  }

  /** A list's settings are kept apart from the page's own, and a typed list is in its file. */
  remember(values: Values, { speak }: Options): void {
    const { folder, records } = this.#machine;
    if (!records) return;
    const choice = this.#choice(values);
    const own = Object.fromEntries(Object.entries(values).filter(([name]) => !name.includes(':')));
    if (!this.isOwn(values)) {
      // The usual words are no choice, so they go on following the screens' language.
      const words = choice === usualLanguageOf(this.#machine) ? '' : choice;
      if (this.hasList(values)) rememberChoices(folder, 'words', { language: words });
      rememberChoices(folder, this.#page, this.#offersNoList ? own : { ...own, words });
      return;
    }
    // A voice that came on by itself stays on when a clue is added.
    this.#files.remember(
      this.#path(values),
      speak ? { ...values, [this.#speakRow(values).name]: 'on' } : values,
    );
    const { language: _, speak: __, ...pages } = own;
    rememberChoices(folder, this.#page, choice === FILE ? { ...pages, file: this.#path(values) } : pages);
  }

  #speakRow(values: Values): ChoiceRow {
    const { messages } = this.#machine;
    if (this.isDue(values))
      return choiceRow('speakDue', messages.options.speak, Object.entries(messages.forms.speakDue));
    const name = this.isOwn(values) ? rowNameFor('speak', this.#path(values)) : 'speak';
    return { ...switchRow(name, messages.options.speak, messages), usual: onOff(this.#wantsVoice) };
  }

  /** A list's tag is shown only where two computers have each made a list of the same name. */
  #labelOf(name: string): string {
    const hasTwin = this.#typedLists.some(
      (other) => other !== name && withoutTag(other) === withoutTag(name),
    );
    return printable(hasTwin ? name : withoutTag(name));
  }

  #choice(values: Values): string {
    return typedIn(this.#wordsRow, values);
  }

  #listName(values: Values): string {
    return this.#choice(values).slice(TYPED.length);
  }

  /** A file's path or a typed list's lines. Each is in the row that has the name of its choice. */
  #ownText(values: Values): string {
    return values[this.#choice(values)]?.trim() ?? '';
  }

  #path(values: Values): string {
    return this.#choice(values) === FILE
      ? absolutePath(unquote(values.file ?? ''))
      : typedListPath(this.#machine.folder, this.#listName(values));
  }

  /** A tag such as `es-MX` is kept while its words stay chosen, since it picks the voice. */
  #languageIn(values: Values, { argument, language }: Options = {}): string | undefined {
    const choice = this.#choice(values);
    if (!argument && language && builtInLanguageFor(this.#machine.root, language) === choice) return language;
    return choice === 'en' ? undefined : choice;
  }

  #ownRows(values: Values): Row[] {
    const { folder, messages } = this.#machine;
    const path = this.#path(values);
    const reading = this.#files.rows(path, values);
    if (this.#choice(values) === FILE) {
      const offers = (): string[] =>
        usedLists(this.#remembered)
          .filter((used) => !isTypedList(folder, used))
          .slice(0, OFFERED);
      return [{ ...textRow(FILE, messages.forms.file), kind: 'path', required: true, offers }, ...reading];
    }
    const name = this.#listName(values);
    const isColumnRow = (row: Row): boolean =>
      [rowNameFor('wordColumn', path), rowNameFor('clueColumn', path)].includes(row.name);
    return [
      {
        ...textRow(TYPED + name, messages.forms.list),
        kind: 'lines',
        keptAs: this.#labelOf(name),
        keep: (text) => keepTypedList(folder, name, text),
        required: true,
      },
      // A typed list is in Unicode, and in the order that its editor asks for.
      ...reading
        .filter((row) => row.name !== rowNameFor('encoding', path))
        .map((row) => (isColumnRow(row) ? { ...row, isRare: true } : row)),
    ];
  }

  /** The pack's row, and then the clues' row where there is a choice of clues. */
  #builtInRows(values: Values): ChoiceRow[] {
    const { root, messages } = this.#machine;
    const { pack, cluesIn, noClues } = messages.forms;
    const hasShortWords = this.#page === 'solo' || this.#page === 'host';
    const packs: [string, string][] = [['', pack.any]];
    if (hasShortWords) packs.push(['all', pack.all]);
    packs.push([STARTER, pack.starter]);
    for (const name of themeNames(root)) packs.push([name, pack.theme(packName(name, messages))]);

    const clues: [string, string][] = [['', cluesIn.own]];
    if (baseLanguage(this.#choice(values)) !== 'en') clues.push(['english', cluesIn.english]);
    // Only the command line offers built-in words with no clues.
    if (values['clue-column'] === 'none') clues.push(['none', noClues]);
    // Clues in English are for someone who is learning the words' language.
    const isRare = baseLanguage(this.#choice(values)) === messages.tag;
    const clueRows = clues.length > 1 ? [{ ...choiceRow('clue-column', cluesIn, clues), isRare }] : [];
    return [choiceRow('pack', pack, packs), ...clueRows];
  }
}
