import type { DataFolder } from './data-folder.ts';

const FOLDER = 'lists';
const EXTENSION = '.txt';

/** Names the lists that were typed in the game, the latest first. */
export function typedLists(folder: DataFolder): string[] {
  return folder.latestFirst(FOLDER, EXTENSION).map(({ id }) => id);
}

/** A list is named for its date, since its words may be a secret. */
export function newListName(folder: DataFolder, date: string): string {
  const taken = typedLists(folder);
  let name = date;
  for (let count = 2; taken.includes(name); count++) name = `${date} no. ${count}`;
  return name;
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
