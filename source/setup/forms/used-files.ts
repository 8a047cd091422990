import type { DataFolder } from '../../storage/data-folder.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import type { Values } from './form.ts';

const SETTINGS = 'files';
const FILES_REMEMBERED = 100;
const USED = 'used:';

/** The latest first. */
export function usedFiles(folder: DataFolder): string[] {
  return Object.keys(rememberedChoices(folder, SETTINGS))
    .filter((name) => name.startsWith(USED))
    .map(pathIn);
}

export function rememberFile(folder: DataFolder, path: string, values: Values): void {
  const kept = new Set(usedFiles(folder).slice(0, FILES_REMEMBERED - 1));
  kept.delete(path);
  const choices = [
    [USED + path, ''],
    ...Object.entries(values).filter(([name]) => pathIn(name) === path),
    ...Object.entries(rememberedChoices(folder, SETTINGS)).filter(([name]) => kept.has(pathIn(name))),
  ];
  rememberChoices(folder, SETTINGS, Object.fromEntries(choices));
}

function pathIn(rowName: string): string {
  return rowName.replace(/^[^:]*:?/, '');
}
