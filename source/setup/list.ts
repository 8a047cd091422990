import { basename } from 'node:path';
import type { Played } from '../engine/played.ts';
import type { Entry } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';
import type { Plan } from '../match/plan.ts';
import { en } from '../messages/en/index.ts';
import { noteText, sectionsText } from '../messages/notes.ts';
import { capitalised } from '../messages/phrasing.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import type { ListSource } from '../progress/origin.ts';
import { builtInLanguageFor, builtInList } from '../storage/built-in.ts';
import { readWordFile, type WordFile } from '../storage/word-file.ts';
import type { WordOptions } from '../word-files/read.ts';
import { type Request, useOf } from './request.ts';

/** The words that a request names, read and ready. */
export type List = {
  readonly entries: readonly Entry[];
  readonly source: ListSource;
  readonly language?: string;
  /** Of all that the reader noted, only its doubts are worth a player's attention. */
  readonly doubts: readonly string[];
};

export function wordOptionsOf(request: Request): WordOptions {
  return {
    language: request.language,
    sections: request.section,
    wordColumn: request['word-column'],
    clueColumn: request['clue-column'],
    encoding: request.encoding,
    keepsCase: /practice|test|report/.test(useOf(request) ?? ''),
  };
}

export function listIn(file: WordFile): List {
  const {
    entries,
    path,
    choice,
    language,
    notes,
    wordColumn = 0,
    clueColumn = Number.POSITIVE_INFINITY,
  } = file;
  const source = { file: path, choice, isReversed: wordColumn > clueColumn || undefined };
  return {
    entries,
    source,
    language,
    doubts: notes.filter(({ isDoubtful }) => isDoubtful).map((note) => noteText(note, en)),
  };
}

export async function readList(root: URL, request: Request, allowPipe = false): Promise<List> {
  const { argument, pack, language, 'clue-column': clueColumn } = request;
  if (argument !== undefined)
    return listIn(await readWordFile(argument, { ...wordOptionsOf(request), allowPipe }));
  if (request.section || request['word-column'] || request.encoding)
    throw new UsageProblem(
      '--section, --word-column and --encoding say how to read a word file. Name the file too.',
    );
  const entries = builtInList(root, pack, language, clueColumn);
  return { entries, source: { pack, choice: clueColumn ? { clueColumn } : undefined }, language, doubts: [] };
}

/** Practice, a test and a report are on no list unless one is named, if only by its language. */
export function withNamedList(request: Request): Request | undefined {
  const { argument, pack, language } = request;
  if (argument || pack) return request;
  return language || request['clue-column'] ? { ...request, pack: 'all' } : undefined;
}

/** The same, for what cannot do without a list. */
export function withNeededList(request: Request, what: string): Request {
  const named = withNamedList(request);
  if (named) return named;
  throw new UsageProblem(`${what} needs a list. Name a word file, or a pack with --pack.`);
}

/** The options that chose a game's words. */
export function wordsRequested({ origin, game }: Plan<Played>, root: URL): Omit<Request, 'command'> {
  const { file, pack, choice = {} } = origin;
  const { language } = game.setup;
  return {
    argument: file,
    pack,
    language: file || (language && builtInLanguageFor(root, language)) ? language : undefined,
    section: choice.sections,
    'word-column': choice.wordColumn,
    'clue-column': choice.clueColumn,
    encoding: choice.encoding,
  };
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

export function listTitle({ file, pack, choice = {} }: ListSource): string {
  const { sections = [], wordColumn } = choice;
  if (!file) return pack && pack !== 'all' ? `${capitalised(pack)} pack` : 'The built-in words';
  const parts = [basename(file), sectionsText(sections), wordColumn && `words from ${wordColumn}`];
  return printable(parts.filter(Boolean).join(', '));
}
