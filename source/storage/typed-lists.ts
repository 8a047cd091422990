import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { randomTag } from '../engine/random.ts';
import type { DataFolder } from './data-folder.ts';

const FOLDER = 'lists';
const EXTENSION = '.txt';

/** Names the lists that were typed in the game, the latest first. */
export function typedLists(folder: DataFolder): string[] {
  return folder.latestFirst(FOLDER, EXTENSION).map(({ id }) => id);
}

/** A list is named for its date, since its words may be a secret. The tag keeps two computers' lists apart. */
export function newListName(folder: DataFolder, date: string): string {
  const taken = typedLists(folder).map(withoutTag);
  let name = date;
  for (let count = 2; taken.includes(name); count++) name = `${date} no. ${count}`;
  return `${name}~${randomTag()}`;
}

/** Gives a list's name, or its file's, as people see it. */
export function withoutTag(name: string): string {
  return name.replace(/(?<=^\d{4}-\d\d-\d\d(?: no\. \d+)?)~\w+/, '');
}

/** A typed list's path changes when the record is moved to another computer. This gives its path here. */
export function pathHere(folder: DataFolder, path: string): string {
  const [, name] = /[/\\]lists[/\\]([^/\\]+)\.txt$/.exec(path) ?? [];
  return name && !existsSync(path) && folder.statsOf(fileOf(name)) ? typedListPath(folder, name) : path;
}

export function isTypedList(folder: DataFolder, path: string): boolean {
  return dirname(path) === folder.pathTo(FOLDER);
}

export function isEmptiedList(folder: DataFolder, path: string): boolean {
  return isTypedList(folder, path) && folder.read(fileOf(basename(path, EXTENSION)))?.trim() === '';
}

export function readTypedList(folder: DataFolder, name: string): string {
  return (folder.read(fileOf(name)) ?? '').replaceAll('\r', '').trimEnd();
}

export function keepTypedList(folder: DataFolder, name: string, text: string): void {
  if (readTypedList(folder, name) !== text.trimEnd())
    folder.attempt(() => folder.write(fileOf(name), `${text.trimEnd()}\n`));
}

export function typedListPath(folder: DataFolder, name: string): string {
  return folder.pathTo(fileOf(name));
}

function fileOf(name: string): string {
  return `${FOLDER}/${name}${EXTENSION}`;
}
