import { baseLanguage } from '../engine/letters.ts';
import { Problem } from '../messages/problem.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { absolutePath } from '../storage/paths.ts';
import { type Choices, rememberChoices, rememberedChoices } from '../storage/settings.ts';
import { pathHere } from '../storage/typed-lists.ts';
import { type OpenFile, openWordFile, wordsIn } from '../storage/word-file.ts';
import { spokenLanguageOf } from '../voice/language.ts';
import { withoutAcceptedDoubts } from './doubts.ts';
import { ticksValue } from './forms/form.ts';
import { type List, listIn, wordOptionsOf } from './list.ts';
import type { Machine } from './machine.ts';
import type { Use } from './options.ts';
import { type Request, useOf } from './request.ts';
import { hasVoice } from './voices.ts';

/**
 * What is remembered of each word file and typed list. `swappedLanguage` is the language of the words when they come
 * from a column that the player chose, and `used` is the time when the list was last played.
 */
export type ListSettings = {
  readonly [Name in
    | 'sections'
    | 'wordColumn'
    | 'clueColumn'
    | 'encoding'
    | 'language'
    | 'swappedLanguage'
    | 'speak'
    | 'used']?: string;
};

const SETTINGS = 'files';
const LISTS_REMEMBERED = 300;
const KEEP_SETTINGS: Request['command'][] = ['practice', 'test', 'host', 'report'];
const SPOKEN: (Use | undefined)[] = ['practice', 'test', 'host test'];

/** A row's name ends with its list's path, so that each list has settings of its own. */
export function rowNameFor(setting: keyof ListSettings, path: string): string {
  return `${setting}:${path}`;
}

export function rowsFor(path: string, settings: ListSettings): Choices {
  return Object.fromEntries(Object.entries(settings).map(([setting, text]) => [`${setting}:${path}`, text]));
}

/** Picks one list's settings out of the values of many rows. */
export function settingsIn(rows: Choices, path: string): ListSettings {
  const own = Object.entries(rows).filter(([name]) => pathIn(name) === path);
  return Object.fromEntries(own.map(([name, text]) => [settingIn(name), text]));
}

/** Gives the settings of every list by their rows' names, the list that was used last first. */
export function rememberedLists(folder: DataFolder): Choices {
  const rows = Object.entries(rememberedChoices(folder, SETTINGS));
  return Object.fromEntries(
    rows.map(([name, text]) => [`${settingIn(name)}:${pathHere(folder, pathIn(name))}`, text]),
  );
}

export function usedLists(rows: Choices): string[] {
  return Object.keys(rows).flatMap((name) => (settingIn(name) === 'used' ? pathIn(name) : []));
}

/** A setting that is not given keeps its value. */
export function rememberList({ folder, now, records }: Machine, path: string, settings: ListSettings): void {
  if (!records) return;
  const before = rememberedLists(folder);
  const others = new Set(usedLists(before).slice(0, LISTS_REMEMBERED - 1));
  others.delete(path);
  rememberChoices(folder, SETTINGS, {
    ...rowsFor(path, { ...settingsIn(before, path), ...settings, used: now().toISOString() }),
    ...Object.fromEntries(Object.entries(before).filter(([name]) => others.has(pathIn(name)))),
  });
}

export function computersLanguage({ locale }: Machine): string {
  return baseLanguage(locale());
}

/**
 * Opens the file that a command names. The list's settings fill in what the flags leave out, and the flags become its
 * settings. A script gets only what it asks for.
 */
export async function openNamedList(
  machine: Machine,
  asked: Request,
  argument: string,
): Promise<{ request: Request; open: OpenFile; list: List }> {
  const keepsSettings = machine.records && KEEP_SETTINGS.includes(asked.command);
  const settings = keepsSettings ? settingsIn(rememberedLists(machine.folder), absolutePath(argument)) : {};
  const { encoding = settings.encoding || undefined, language = settings.language || undefined } = asked;
  const open = await openWordFile(argument, { encoding, language, allowPipe: true });
  const read = (request: Request): List =>
    listIn(withoutAcceptedDoubts(machine.folder, wordsIn(open, wordOptionsOf(request))));
  if (!keepsSettings) return { request: asked, open, list: read(asked) };

  const inColumns = withColumns({ ...asked, encoding }, settings, open);
  const isSwapped = swapsColumns(inColumns, open);
  const languageSetting = isSwapped ? 'swappedLanguage' : 'language';
  const request = { ...inColumns, language: asked.language ?? (settings[languageSetting] || undefined) };
  const list = read(request);
  if (asked.command !== 'report') rememberList(machine, open.path, settingsOf(request, list, isSwapped));
  const maySpeak = settings.speak === 'on' && SPOKEN.includes(useOf(asked));
  const speak = asked.speak ?? (maySpeak && (await hasVoice(spokenLanguageOf(list))));
  return { request: { ...request, speak }, open, list };
}

function settingsOf({ speak }: Request, { source: { choice = {} } }: List, isSwapped: boolean): ListSettings {
  const { sections = [], wordColumn, clueColumn = '', encoding = '', language = '' } = choice;
  return {
    sections: ticksValue(sections),
    clueColumn,
    encoding,
    ...(isSwapped ? { wordColumn, swappedLanguage: language } : { wordColumn: '', language }),
    ...(speak !== undefined && { speak: speak ? 'on' : 'off' }),
  };
}

/** The remembered columns count only if the command names none, and the file still has them. */
function withColumns(request: Request, { wordColumn, clueColumn }: ListSettings, open: OpenFile): Request {
  if (request['word-column'] || request['clue-column'] || !(wordColumn || clueColumn)) return request;
  const remembered = {
    ...request,
    'word-column': wordColumn || undefined,
    'clue-column': clueColumn || undefined,
  };
  try {
    wordsIn(open, wordOptionsOf(remembered));
    return remembered;
  } catch (error) {
    if (error instanceof Problem) return request;
    throw error;
  }
}

function swapsColumns(request: Request, open: OpenFile): boolean {
  const { sections, wordColumn } = wordOptionsOf(request);
  return (
    !!wordColumn &&
    wordsIn(open, { sections, wordColumn }).wordColumn !== wordsIn(open, { sections }).wordColumn
  );
}

function settingIn(rowName: string): string {
  return rowName.replace(/:.*/s, '');
}

function pathIn(rowName: string): string {
  return rowName.replace(/^[^:]*:?/, '');
}
