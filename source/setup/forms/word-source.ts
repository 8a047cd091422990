import { printable } from '../../engine/text.ts';
import { capitalised, plural } from '../../messages/phrasing.ts';
import { Problem } from '../../messages/problem.ts';
import { localDateOf } from '../../progress/dates.ts';
import type { ListSource } from '../../progress/origin.ts';
import {
  builtInLanguageFor,
  builtInLanguages,
  packNames,
  STARTER,
  themeNames,
} from '../../storage/built-in.ts';
import { absolutePath, unquote } from '../../storage/paths.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import {
  keepTypedList,
  newListName,
  readTypedList,
  typedListPath,
  typedLists,
} from '../../storage/typed-lists.ts';
import { spokenLanguageOf } from '../../voice/language.ts';
import { poolOf } from '../draw.ts';
import { type List, listIn, readList } from '../list.ts';
import type { Machine } from '../machine.ts';
import { voiceFor } from '../plans.ts';
import { type Given, requestFrom } from '../request.ts';
import { rowNameFor } from './file-choices.ts';
import { FileRows, fileValues, findingsIn } from './file-rows.ts';
import {
  type ChoiceRow,
  choiceRow,
  chosenOption,
  type Findings,
  type Row,
  settled,
  textRow,
  type Values,
} from './form.ts';
import { rememberFile, usedFiles } from './used-files.ts';

/** On the pages of practice and the report, it stands for no list. Elsewhere it is English. */
const USUAL = 'built-in';
const TYPED = 'typed:';
const OFFERED = 8;
const ENGLISH = /^en(-|$)/;

/** The rows of a page that say where its words come from. */
export class WordSource {
  /** These two are known once the words have been inspected. */
  size: number | undefined;
  wantsVoice = false;
  readonly #machine: Machine;
  readonly #page: string;
  readonly #files: FileRows;
  readonly #wordsRow: ChoiceRow;
  readonly #lists: string[];
  readonly #offersNoList: boolean;

  /** `noList` is what to call the choice of no list, on a page that has one. */
  constructor(machine: Machine, page: string, noList?: string) {
    const { root, folder, now } = machine;
    this.#machine = machine;
    this.#page = page;
    this.#offersNoList = noList !== undefined;
    this.#files = new FileRows(page !== 'duel' && page !== 'solo');
    this.#lists = typedLists(folder)
      .slice(0, OFFERED)
      .filter((name) => readTypedList(folder, name) !== '');
    const languages = builtInLanguages(root).map(({ tag, name }): [string, string] => [tag, `${name} words`]);
    const options: [string, string][] = [
      ...(noList ? [[USUAL, noList] satisfies [string, string]] : []),
      ...languages,
      ['file', 'Your own file'],
      [TYPED + newListName(folder, localDateOf(now())), 'Type a list'],
      ...this.#lists.map((name): [string, string] => [TYPED + name, `Your list of ${printable(name)}`]),
    ];
    this.#wordsRow = { ...choiceRow('words', 'Words', 'Built in, or your own', options), inspected: true };
  }

  /** The page's own remembered values, with all that is remembered of files and lists. */
  initial(own: Values): Values {
    const { root, folder, locale } = this.#machine;
    const lists = this.#lists.map((name) => [TYPED + name, readTypedList(folder, name)]);
    const values = { ...rememberedChoices(folder, 'files'), ...Object.fromEntries(lists), ...own };
    // Settings used to name a pack in the Words row itself.
    if ([...packNames(root), 'all'].includes(own.words ?? ''))
      return { ...values, words: 'en', pack: own.words ?? '' };
    if (own.words || this.#offersNoList) return values;
    const last = rememberedChoices(folder, 'words').language;
    return { ...values, words: builtInLanguageFor(root, last ?? locale()) ?? 'en' };
  }

  /** The values that choose a list which has been played before. */
  valuesFor({ file, pack, choice }: ListSource, language: string | undefined): Values {
    const { root, folder } = this.#machine;
    if (!file && !pack && this.#offersNoList) return { words: USUAL };
    const words = builtInLanguageFor(root, language ?? 'en') ?? 'en';
    if (!file) return { words, pack: pack ?? '', 'clue-column': choice?.clueColumn?.toLowerCase() ?? '' };
    const typed = this.#lists.find((name) => typedListPath(folder, name) === file);
    return { ...(typed ? { words: TYPED + typed } : { words: 'file', file }), ...fileValues(file, choice) };
  }

  hasList(values: Values): boolean {
    return this.#choice(values) !== USUAL;
  }

  isOwn(values: Values): boolean {
    return this.#choice(values) === 'file' || this.#choice(values).startsWith(TYPED);
  }

  rows(values: Values): Row[] {
    const choice = this.#choice(values);
    if (choice === USUAL) return [this.#wordsRow];
    const own = this.isOwn(values)
      ? [this.#placeRow(choice), ...this.#readingRows(choice, values)]
      : this.#packRows(choice);
    return [this.#wordsRow, ...own.map((row) => ({ ...row, inspected: true }))];
  }

  /** How a file is read is in the list that `read` gives, and is repeated here only for a room to remember. */
  given(values: Values): Given {
    const choice = this.#choice(values);
    if (choice === USUAL) return {};
    if (this.isOwn(values)) return this.#files.given(this.#path(values), values);
    const { pack, 'clue-column': clues } = settled(this.#packRows(choice), values);
    return {
      language: choice === 'en' ? [] : [choice],
      pack: pack ? [pack] : [],
      'clue-column': clues ? [clues] : [],
    };
  }

  /** Spelling has no usual words, so there the built-in ones are the whole list. */
  withWholeList(given: Given): Given {
    return given.argument?.length || given.pack?.length ? given : { ...given, pack: ['all'] };
  }

  waitText(values: Values): string | undefined {
    const isUnread =
      this.#choice(values) === 'file' && values.file && !this.#files.hasRead(this.#path(values), values);
    return isUnread ? `Reading ${printable(values.file ?? '')}…` : undefined;
  }

  /** Gives nothing unless the words are the player's own. The page has shown its doubts already. */
  async read(values: Values): Promise<List | undefined> {
    if (!this.isOwn(values)) return undefined;
    const list = listIn(await this.#files.read(this.#keptPath(values), values));
    return this.#machine.frontEnd === 'plain' ? list : { ...list, doubts: [] };
  }

  /** The words that the values choose, if they choose any yet. */
  async list(values: Values, game: string): Promise<List | undefined> {
    const choice = this.#choice(values);
    if (choice === USUAL || (this.isOwn(values) && !values[choice === 'file' ? 'file' : choice]?.trim()))
      return undefined;
    const { root } = this.#machine;
    const given = /duel|solo|race/.test(game) ? this.given(values) : this.withWholeList(this.given(values));
    return (await this.read(values)) ?? readList(root, requestFrom('words', given, root));
  }

  async inspect(values: Values, game: string): Promise<Findings> {
    [this.size, this.wantsVoice] = [undefined, false];
    const list = await this.list(values, game);
    if (!list) return { lines: [] };
    this.size = list.entries.length;
    // To show a bare word just before it is typed would test copying.
    const isBare = (game === 'practice' || game === 'test') && !list.entries.some(({ clue }) => clue);
    this.wantsVoice = isBare && (await voiceFor(spokenLanguageOf(list)).then(Boolean, () => false));
    if (this.isOwn(values)) return findingsIn(await this.#files.read(this.#path(values), values));
    return {
      lines: [plural(poolOf(game === 'solo' || game === 'race' ? game : 'duel', list).length, 'word')],
    };
  }

  /** Each file's choices are kept apart from the page's own, and a typed list is in its file. */
  remember(values: Values): void {
    const { folder, records } = this.#machine;
    if (!records) return;
    const choice = this.#choice(values);
    const own = Object.fromEntries(Object.entries(values).filter(([name]) => !name.includes(':')));
    if (choice === 'file') rememberFile(folder, this.#path(values), values);
    else if (this.hasList(values) && !this.isOwn(values))
      rememberChoices(folder, 'words', { language: choice });
    rememberChoices(folder, this.#page, choice === 'file' ? { ...own, file: this.#path(values) } : own);
  }

  #choice(values: Values): string {
    return chosenOption(this.#wordsRow, values).value;
  }

  #path(values: Values): string {
    const choice = this.#choice(values);
    return choice === 'file'
      ? absolutePath(unquote(values.file ?? ''))
      : typedListPath(this.#machine.folder, choice.slice(TYPED.length));
  }

  /** A typed list is kept as soon as it is read, so that leaving the page loses nothing. */
  #keptPath(values: Values): string {
    const choice = this.#choice(values);
    const text = values[choice === 'file' ? 'file' : choice]?.trim();
    if (!text)
      throw new Problem(
        `Type ${choice === 'file' ? 'the path of your word file' : 'some words'}, or choose other words.`,
      );
    if (choice !== 'file') keepTypedList(this.#machine.folder, choice.slice(TYPED.length), text);
    return this.#path(values);
  }

  /** A typed list is in Unicode, and in the order that its editor asks for. */
  #readingRows(choice: string, values: Values): Row[] {
    const path = this.#path(values);
    const rows = this.#files.rows(path, values);
    if (choice === 'file') return rows;
    return rows
      .filter(({ name }) => name !== rowNameFor('encoding', path))
      .map((row) => ({ ...row, isRare: row.kind !== 'ticks' }));
  }

  #placeRow(choice: string): Row {
    if (choice !== 'file')
      return {
        ...textRow(choice, 'List', 'A word to a line, with " - clue" if you like', 'type the words'),
        kind: 'lines',
        keptAs: printable(choice.slice(TYPED.length)),
        keep: (text) => keepTypedList(this.#machine.folder, choice.slice(TYPED.length), text),
        required: true,
      };
    const offers = (): string[] => usedFiles(this.#machine.folder).slice(0, OFFERED);
    return {
      ...textRow('file', 'File', 'Type the path of a word list', 'type a path'),
      kind: 'path',
      required: true,
      offers,
    };
  }

  #packRows(language: string): ChoiceRow[] {
    const hasShortWords = this.#page === 'solo' || this.#page === 'host';
    const pack = choiceRow('pack', 'Pack', 'Words on a theme', [
      ['', 'Any theme'],
      ...(hasShortWords ? [['all', 'Long words too'] satisfies [string, string]] : []),
      [STARTER, 'Starter, age 4-7'],
      ...themeNames(this.#machine.root).map((name): [string, string] => [name, capitalised(name)]),
    ]);
    const clues = choiceRow('clue-column', 'Clues in', 'For speakers, or for learners', [
      ['', 'That language'],
      ['english', 'English'],
    ]);
    return ENGLISH.test(language) ? [pack] : [pack, clues];
  }
}
