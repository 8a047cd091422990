import * as v from 'valibot';
import type { DataFolder } from './data-folder.ts';
import { typedListPath } from './typed-lists.ts';
import { isNewerThan, parseJson, SafeText } from './versioned.ts';

const VERSION = 1;
const OLDER_PACKS = 'all animals arts body clothes food home nature people school sport starter travel'.split(
  ' ',
);

export type Choices = Readonly<Record<string, string>>;

const Settings = v.object({ version: v.literal(VERSION), choices: v.record(v.string(), SafeText) });

/** Each form has its own file, so that two windows on different forms cannot overwrite each other. */
function fileOf(form: string): string {
  return `settings/${form}.json`;
}

export function rememberedChoices(folder: DataFolder, form: string): Choices {
  const text = folder.read(fileOf(form));
  if (text === undefined) return {};
  if (isNewerThan(VERSION, text)) {
    folder.warn({ code: 'newerSavedData' });
    return {};
  }
  const settings = v.safeParse(Settings, parseJson(text));
  if (settings.success) return withListRows(folder, withPackRow(settings.output.choices));
  folder.setAside(fileOf(form));
  return {};
}

/** The Words row once named an English pack. It now names a language, and the pack has a row of its own. */
function withPackRow(choices: Choices): Choices {
  const { words = '' } = choices;
  return OLDER_PACKS.includes(words) ? { ...choices, words: 'en', pack: words } : choices;
}

/** A page once had one Language row and one Speak row for every list. They now belong to the list that it was on. */
function withListRows(folder: DataFolder, choices: Choices): Choices {
  const { words = '', file, language, speak } = choices;
  const typed = /^typed:(.+)/.exec(words)?.[1];
  const path = typed ? typedListPath(folder, typed) : words === 'file' && file;
  if (!path) return choices;
  return {
    ...choices,
    ...(language && { [`language:${path}`]: language }),
    ...(speak && { [`speak:${path}`]: speak }),
  };
}

export function rememberChoices(folder: DataFolder, form: string, choices: Choices): void {
  if (isNewerThan(VERSION, folder.read(fileOf(form)) ?? '')) return;
  const text = `${JSON.stringify({ version: VERSION, choices }, undefined, 2)}\n`;
  folder.attempt(() => folder.write(fileOf(form), text));
}

/** The rows for names are called `player1`, `player2` and so on. */
export function forgetInSettings(folder: DataFolder, isErased: (name: string) => boolean): void {
  for (const { id } of folder.latestFirst('settings', '.json')) {
    const all = Object.entries(rememberedChoices(folder, id));
    const kept = all.filter(([row, text]) => !(row.startsWith('player') && isErased(text)));
    if (kept.length < all.length) rememberChoices(folder, id, Object.fromEntries(kept));
  }
}
