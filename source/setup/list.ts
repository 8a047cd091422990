import { basename } from 'node:path';
import type { Played } from '../engine/played.ts';
import type { Entry } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';
import type { Plan } from '../match/plan.ts';
import type { Messages } from '../messages/catalog.ts';
import { packName } from '../messages/names.ts';
import { type Note, noteText } from '../messages/notes.ts';
import { sectionsText } from '../messages/play.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import type { ListSource } from '../progress/origin.ts';
import { builtInLanguageFor, builtInList } from '../storage/built-in.ts';
import { withoutTag } from '../storage/typed-lists.ts';
import { readWordFile, type WordFile } from '../storage/word-file.ts';
import type { WordChoice, WordOptions } from '../word-files/read.ts';
import { lacksFile, type Options, type Request, useOf } from './request.ts';

/** The words that a request names, read and ready. */
export type List = {
  readonly entries: readonly Entry[];
  readonly source: ListSource;
  readonly language?: string;
  readonly clueLanguage?: string;
  /** This is the header of the column that holds the words, if it has one. */
  readonly wordHeader?: string;
  /** Of all that the reader noted, only its doubts are worth a player's attention. */
  readonly doubts: readonly Note[];
};

/** How the options say that a file is to be read. */
export function choiceIn(options: Options): WordChoice {
  return {
    language: options.language,
    sections: options.section,
    wordColumn: options['word-column'],
    clueColumn: options['clue-column'],
    encoding: options.encoding,
  };
}

/** The options that choose a list. Each of them is given, even if unset, so that they replace another list's. */
export function optionsFor({ file, pack, choice = {} }: ListSource, language = choice.language): Options {
  return {
    argument: file,
    pack,
    language,
    section: choice.sections,
    'word-column': choice.wordColumn,
    'clue-column': choice.clueColumn,
    encoding: choice.encoding,
  };
}

export function wordOptionsOf(request: Request): WordOptions {
  return { ...choiceIn(request), keepsCase: /practice|test|report/.test(useOf(request) ?? '') };
}

export function doubtLines({ doubts }: List, messages: Messages): string[] {
  return doubts.map((note) => noteText(note, messages));
}

export function listIn(file: WordFile): List {
  const { entries, path, choice, language, clueLanguage, notes, columns } = file;
  const { wordColumn = 0, clueColumn = Number.POSITIVE_INFINITY } = file;
  return {
    entries,
    source: { file: path, choice, isReversed: wordColumn > clueColumn || undefined },
    language,
    clueLanguage,
    wordHeader: columns[wordColumn - 1],
    doubts: notes.filter(({ isDoubtful }) => isDoubtful),
  };
}

export async function readList(root: URL, request: Request): Promise<List> {
  const { argument, pack, language, 'clue-column': clueColumn } = request;
  if (argument !== undefined) return listIn(await readWordFile(argument, wordOptionsOf(request)));
  const problem = lacksFile(request);
  if (problem) throw new UsageProblem(problem);
  const entries = builtInList(root, pack, language, clueColumn);
  const source = { pack, choice: clueColumn ? { clueColumn } : undefined };
  const clueLanguage = clueColumn?.toLowerCase() === 'english' ? 'en' : (language ?? 'en');
  return { entries, source, language, clueLanguage, doubts: [] };
}

/** Practice, a test and a report are on no list unless one is named, if only by its language. */
export function namesList({ argument, pack, language, 'clue-column': clueColumn }: Options): boolean {
  return !!(argument || pack || language || clueColumn);
}

/** Built-in words that are named without a pack are the whole list. */
export function withNamedList(request: Request): Request | undefined {
  if (!namesList(request)) return undefined;
  return request.argument || request.pack ? request : { ...request, pack: 'all' };
}

/** Does the same for a game that cannot do without a list. */
export function withNeededList(request: Request, game: 'practice' | 'test'): Request {
  const named = withNamedList(request);
  if (named) return named;
  throw new UsageProblem({ code: `${game}NeedsList` });
}

/** The options that chose a game's words. */
export function wordsRequested({ origin, game }: Plan<Played>, root: URL): Options {
  const { language } = game.setup;
  const isChosen = origin.file || (language && builtInLanguageFor(root, language));
  return { ...optionsFor(origin), language: isChosen ? language : undefined };
}

/** A resumed game reads its list again, and makes do with its own words if the file has gone. */
export async function listOf(root: URL, plan: Plan<Played>, request: Request): Promise<List> {
  const { file, choice, pack, isReversed } = plan.origin;
  const { entries, language } = plan.game.setup;
  const own = {
    entries: plan.list ?? entries,
    source: { file, choice, pack, isReversed },
    language,
    doubts: [],
  };
  try {
    return plan.list ? own : { ...(await readList(root, request)), doubts: [] };
  } catch (error) {
    if (error instanceof Problem) return own;
    throw error;
  }
}

/** `wordHeader` names a column that was chosen by its number. */
export function listTitle(
  { file, pack, choice = {} }: ListSource,
  messages: Messages,
  wordHeader?: string,
): string {
  const { learning } = messages;
  if (!file)
    return pack && pack !== 'all' ? learning.packTitle(packName(pack, messages)) : learning.builtInTitle;
  const { sections = [], wordColumn } = choice;
  const column = wordColumn && (wordHeader || (/^\d+$/.test(wordColumn) ? Number(wordColumn) : wordColumn));
  return printable(
    learning.fileTitle({ file: withoutTag(basename(file)), sections: sectionsText(sections), column }),
  );
}
